// The `build:types` of a package, run in its folder.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { entryPoints } from "../packages.js";
import { writeDeclarations } from "./emit.js";

const here = process.cwd();
const dist = join(here, "dist");
const old = existsSync(dist) ? readdirSync(dist, { recursive: true, encoding: "utf8" }) : [];
for (const file of old.filter((name) => /\.d\.c?ts$/.test(name))) rmSync(join(dist, file));

await writeDeclarations(here, [
  ...entryPoints
    .filter(({ folder }) => folder === here)
    .map(({ source, internal }) => ({ source, internal })),
  ...entryPoints.filter(({ folder }) => folder !== here),
]);
