import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";

// `npm run` puts this checkout's programs on the path, where they would stand in for missing ones.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !/node_modules.\.bin$/.test(folder))
  .join(delimiter);

/** Runs a program and gives its output. If it fails, the error holds all that it said. */
export function run(program, args, cwd) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, PATH },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) throw error;
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

export const node = (args, cwd) => run(process.execPath, args, cwd);
export const npm = (args, cwd) => run("npm", args, cwd);
