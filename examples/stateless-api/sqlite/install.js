// Installs better-sqlite3 here, unless it already loads under this version of Node.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL(".", import.meta.url));
const trial = 'new (require("better-sqlite3"))(":memory:")';

if (spawnSync(process.execPath, ["-e", trial], { cwd }).status !== 0) {
  console.error("Installing better-sqlite3. If it has to be compiled, that takes a minute or two.");
  const stdio = ["ignore", 2, 2];
  const { status } = spawnSync("npm ci --ignore-scripts=false", { cwd, shell: true, stdio });
  process.exitCode = status ?? 1;
}
