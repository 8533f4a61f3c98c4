// Writes the tarball of each published package, in the folder that is named or else the current one.
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { packInto } from "./install/tarballs.js";

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? ".");
mkdirSync(folder, { recursive: true });
for (const tarball of await packInto(folder)) console.log(tarball);
