import { join } from "node:path";
import { packages, root } from "../packages.js";
import { npm } from "./shell.js";

/** Packs the published packages, and gives their files. `npm pack -w` would take private ones too. */
export async function packInto(destination) {
  const folders = packages.map(({ folder }) => folder);
  const packed = await npm(["pack", "--json", "--pack-destination", destination, ...folders], root);
  return JSON.parse(packed).map(({ filename }) => join(destination, filename));
}
