// Installs what is missing, then has Turborepo run the tasks that are named, so that a fresh clone
// needs one command. `--installed` says that npm is installing already.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

const args = process.argv.slice(2).filter((arg) => arg !== "--installed");
// A build's progress goes to standard error, to leave standard output to the command that follows.
const out = args[0].startsWith("build") ? 2 : 1;

function run(program, args, shell) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const { status } = spawnSync(program, args, { shell, stdio: ["ignore", out, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

function installed() {
  if (!existsSync("node_modules/.package-lock.json")) return false;
  const packages = (file) => JSON.parse(readFileSync(file, "utf8")).packages;
  const present = packages("node_modules/.package-lock.json");
  return Object.entries(packages("package-lock.json")).every(
    ([path, wanted]) =>
      !path.includes("node_modules") ||
      wanted.optional ||
      (path in present && present[path].version === wanted.version),
  );
}

if (!process.argv.includes("--installed") && !installed()) {
  run("npm ci --include=dev --ignore-scripts", [], true);
}
const turbo = "node_modules/turbo/bin/turbo";
run(process.execPath, [turbo, "run", "--continue=dependencies-successful", ...args]);
