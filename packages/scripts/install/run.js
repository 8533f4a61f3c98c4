// Installs the packages outside the checkout, from tarballs and from Git, and uses them there.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../packages.js";
import { checkManifests, checkTarball } from "./check.js";
import { npm, run } from "./shell.js";
import { packInto } from "./tarballs.js";
import { useCommand, useLibraries } from "./use.js";

checkManifests();

const scratch = mkdtempSync(join(tmpdir(), "pirate-install-"));

// An install from Git builds. Where its files are the same as ours, it may take our build.
process.env.TURBO_CACHE_DIR ??= join(root, "node_modules", ".cache", "turbo");

async function pack() {
  const tarballs = await packInto(scratch);
  for (const tarball of tarballs) await checkTarball(tarball);
  console.log("tarballs: pass publint and are-the-types-wrong");
  return tarballs;
}

/** A repository of the working tree as it is, committed or not. */
async function snapshot() {
  const repository = join(scratch, "pirate.git");
  const git = (...args) =>
    run("git", ["--git-dir", repository, "--work-tree", root, ...args], root);
  await run("git", ["init", "--bare", repository], scratch);
  await git("add", "--all");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  await git(...author, "commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot");
  return [`git+${pathToFileURL(repository)}`];
}

async function installAndUse(route, prepare, resolutions) {
  const project = join(scratch, route);
  try {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}\n");
    await npm(["install", "--prefer-offline", "--no-audit", ...(await prepare())], project);
    await useCommand(project, await useLibraries(project, resolutions));
    console.log(`${route}: ESM, CommonJS, TypeScript and the command work`);
  } catch (error) {
    console.error(`${route}: FAILED, in ${project}\n`, error);
    process.exitCode = 1;
  }
}

await Promise.all([
  installAndUse("git", snapshot, ["node16"]),
  installAndUse("tarballs", pack, ["node16", "bundler"]),
]);
if (!process.exitCode) rmSync(scratch, { recursive: true });
