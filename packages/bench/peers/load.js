import { fileURLToPath } from "node:url";
import { installApart } from "../../scripts/apart.js";

installApart(fileURLToPath(new URL(".", import.meta.url)));

/** A module of one of the packages in this folder's manifest. */
export const loadPeer = (name) => import(name);
