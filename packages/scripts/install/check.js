// What can be told of a package without installing it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { packages, readManifest, root } from "../packages.js";
import { loadTool } from "../tools/load.js";

const { checkPackage, createPackageFromTarballData } = await loadTool("@arethetypeswrong/core");

export function checkManifests() {
  const licence = (folder) => readFileSync(join(folder, "LICENSE"), "utf8");
  for (const { id, folder } of packages) {
    assert.equal(licence(folder), licence(root), `packages/${id}/LICENSE is not the root's.`);
  }

  // From Git, npm installs the root. It links the root's peers into the user's node_modules, but
  // does not install what they depend on. As plain dependencies they would be linked too, but turbo
  // would then rebuild every package at every change.
  const { dependencies, peerDependencies } = readManifest(root);
  const links = packages.map(({ id, manifest }) => [manifest.name, `file:packages/${id}`]);
  assert.deepEqual(peerDependencies, Object.fromEntries(links));
  const needed = packages
    .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
    .filter(([name]) => !(name in peerDependencies));
  for (const [name, range] of needed) {
    assert.equal(dependencies[name], range, `The root must depend on ${name} ${range} too.`);
  }
  assert.deepEqual(dependencies, Object.fromEntries(needed));
}

export async function checkTarball(file) {
  const bytes = new Uint8Array(readFileSync(file));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const faults = messages.map((message) => formatMessage(message, pkg));

  // The browser bundle is a script, not a module. A package with no types has no problems.
  const contents = createPackageFromTarballData(bytes);
  const { problems = [] } = await checkPackage(contents, { excludeEntrypoints: ["browser"] });
  faults.push(...problems.map((problem) => JSON.stringify(problem)));

  for (const name of ["LICENSE", "README.md"]) {
    if (!contents.fileExists(`/node_modules/${pkg.name}/${name}`)) faults.push(`No ${name}.`);
  }
  if (faults.length > 0) throw new Error([basename(file), ...faults].join("\n  "));
}
