// Installs the packages outside the checkout, from tarballs and from Git, and uses them there.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packages, root } from "../packages.js";
import { checkManifests, checkTarball } from "./check.js";
import { npm, run } from "./shell.js";
import { useCommand, useLibraries } from "./use.js";

const scratch = mkdtempSync(join(tmpdir(), "pirate-install-"));

// An install from Git builds. Where its files are the same as ours, it may take our build.
process.env.TURBO_CACHE_DIR ??= join(root, ".turbo", "cache");

async function step(name, action) {
  console.log(name);
  try {
    return await action();
  } catch (error) {
    console.error(`${error.message}\n\nFailed: ${name}. The files are in ${scratch}.`);
    process.exit(1);
  }
}

function pack() {
  const folders = packages.map(({ folder }) => folder);
  const packed = JSON.parse(
    npm(["pack", "--json", "--pack-destination", scratch, ...folders], root),
  );
  return packed.map(({ filename }) => join(scratch, filename));
}

/** A repository of the working tree as it is, committed or not. */
function snapshot() {
  const repository = join(scratch, "pirate.git");
  const git = (...args) =>
    run("git", ["--git-dir", repository, "--work-tree", root, ...args], root);
  run("git", ["init", "--bare", repository], scratch);
  git("add", "--all");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  git(...author, "commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

function install(name, specs) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}\n");
  npm(["install", "--prefer-offline", "--no-audit", ...specs], project);
  return project;
}

await step("Check the manifests", checkManifests);
const tarballs = await step("Pack", pack);
await step("Run publint and are-the-types-wrong", async () => {
  for (const tarball of tarballs) await checkTarball(tarball);
});

for (const [route, specs, resolutions] of [
  ["tarballs", () => tarballs, ["node16", "bundler"]],
  ["git", () => [snapshot()], ["node16"]],
]) {
  const project = await step(`Install from ${route}`, () => install(route, specs()));
  const games = await step("  use the libraries", () => useLibraries(project, resolutions));
  await step("  use the command", () => useCommand(project, games));
}
rmSync(scratch, { recursive: true });
