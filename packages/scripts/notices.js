// A bundle is copied about alone, so it must carry the licences of all that is inside it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readManifest, root } from "./packages.js";

function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} is bundled, but has no licence file.`);
  return readFileSync(join(folder, file), "utf8").trim();
}

/** Our licence and those of the libraries in an esbuild bundle, in full, as a comment. */
export function notices(name, { outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const libraries = [...new Set(folders)].sort().map((folder) => {
    const library = readManifest(folder);
    return `It includes ${library.name} ${library.version}:\n\n${licenceIn(folder)}`;
  });
  const text = [name, licenceIn(root), ...libraries].join("\n\n");
  return `/*!\n${text.replaceAll("*/", "* /")}\n*/\n`;
}
