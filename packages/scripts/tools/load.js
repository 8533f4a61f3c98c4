import { fileURLToPath } from "node:url";
import { installApart } from "../apart.js";

installApart(fileURLToPath(new URL(".", import.meta.url)));

/** A module of one of the packages in this folder's manifest. */
export const loadTool = (name) => import(name);
