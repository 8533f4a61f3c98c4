// Turborepo replays a task whose inputs have not changed. This fails where that would hide a fault:
// a test that no task runs, or one that reads a file or a variable which is not among its inputs.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./packages.js";

const args = ["node_modules/turbo/bin/turbo", "run", "test", "--dry=json"];
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
const plan = JSON.parse(execFileSync(process.execPath, args, { cwd: root, env, maxBuffer: 1e8 }));
const tasks = new Map(plan.tasks.map((task) => [task.taskId, task]));

const folderOf = ({ directory }) => directory.replaceAll("\\", "/");
const inputsOf = (task) => Object.keys(task.inputs).map((file) => posix.join(folderOf(task), file));
const hashedBy = (task) => [...inputsOf(task), ...task.dependencies.flatMap(hashedBelow)];
const below = new Map();
function hashedBelow(id) {
  if (!below.has(id)) below.set(id, [...new Set(hashedBy(tasks.get(id)))]);
  return below.get(id);
}

/** The files of the repository that a file names, by a relative path or from the root. */
function namedBy(file, code) {
  const paths = [...code.matchAll(/["`]((?:\.\.|docs|examples|packages)\/[\w./-]+\.\w+)["`]/g)];
  return paths
    .map(([, path]) => (path.startsWith("..") ? posix.join(file, "..", path) : path))
    .flatMap((path) => [path, path.replace(/\.js$/, ".ts")])
    .filter((path) => !path.includes("/dist/") && existsSync(join(root, path)));
}

/** What a test may read without its hash: where programs are. */
const AMBIENT = /^(PATH|CHROMIUM)$/;

function faultsOf(task) {
  const hashed = new Set([...hashedBy(task), ...Object.keys(plan.globalCacheInputs.files)]);
  const own = inputsOf(task).filter((file) => file.startsWith(`${folderOf(task)}/`));
  const tests = own.filter((file) => /\.test\.[jt]sx?$/.test(file));
  if (task.command === "<NONEXISTENT>") return tests.map((file) => `No test script runs ${file}.`);
  const variables = task.resolvedTaskDefinition.env.map((name) => name.replace("*", ".*"));
  const isHashed = new RegExp(`^(${variables.join("|")})$`);
  return [...tests, ...own.filter((file) => /\.fixture\.[jt]s$/.test(file))].flatMap((file) => {
    const code = readFileSync(join(root, file), "utf8");
    const read = [...code.matchAll(/process\.env\.(\w+)/g)].map(([, name]) => name);
    return [
      ...namedBy(file, code).filter((path) => !hashed.has(path)),
      ...read.filter((name) => !isHashed.test(name) && !AMBIENT.test(name)),
    ].map((input) => `${file} reads ${input}: add it to the test task in turbo.json.`);
  });
}

const faults = plan.tasks.filter(({ task }) => task === "test").flatMap(faultsOf);
for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
