// Writes dist/<id>.zip and dist/module.json. With --url, the folder on the web where both will be.
import { build } from "esbuild";
import { zipSync } from "fflate";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { notices } from "../../packages/scripts/notices.js";
import { checkManifest } from "./manifest.js";

const { url } = parseArgs({ options: { url: { type: "string" } } }).values;
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const manifest = JSON.parse(readFileSync("module.json", "utf8"));
const zip = `${manifest.id}.zip`;
if (url) {
  const folder = url.replace(/\/?$/, "/");
  Object.assign(manifest, { manifest: `${folder}module.json`, download: folder + zip });
}

// Foundry gives modules to the browser as they are, so no bare import may be left.
const { outputFiles, metafile } = await build({
  absWorkingDir: process.cwd(),
  entryPoints: ["src/main.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  write: false,
});

const files = {
  "module.json": Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`),
  "main.js": Buffer.from(notices(manifest.id, metafile) + outputFiles[0].text),
};
for (const name of readdirSync("lang")) files[`lang/${name}`] = readFileSync(`lang/${name}`);
checkManifest(manifest, Object.keys(files));

mkdirSync("dist", { recursive: true });
writeFileSync("dist/module.json", files["module.json"]);
writeFileSync(`dist/${zip}`, zipSync(files));
console.log(`Unzip ${resolve("dist", zip)} into Foundry's Data/modules/${manifest.id}/`);
