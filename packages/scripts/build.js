// Installs what is missing, then builds what has changed, so that a fresh clone needs one command.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

function run(command) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  // Progress goes to standard error, to leave standard output to the command that follows.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], env });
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
  run("npm ci --include=dev --ignore-scripts");
}
run("npx turbo run build --output-logs=errors-only");
