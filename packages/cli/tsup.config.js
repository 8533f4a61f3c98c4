import { existsSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { defineConfig } from "tsup";

const common = { tsconfig: "../../tsconfig.base.json", platform: "node" };

/**
 * Commander loads `child_process` for a kind of subcommand that we do not have, and requires
 * `process`, which opens all three standard streams.
 */
const leanCommander = {
  name: "lean-commander",
  setup({ onLoad }) {
    onLoad({ filter: /commander.lib.command\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace("require('node:child_process')", "undefined")
        .replace("require('node:process')", "globalThis.process"),
    }));
  },
};

/** A bundled library's licence, as a comment. `user` is the package that depends on it. */
function licence(library, user) {
  const folders = createRequire(new URL(`../${user}/`, import.meta.url)).resolve.paths(library);
  const file = folders.map((folder) => join(folder, library, "LICENSE")).find(existsSync);
  return `/*! ${library}\n${readFileSync(file, "utf8")}*/\n`;
}

// The two builds run at once, so neither may clean for itself.
rmSync(new URL("dist", import.meta.url), { recursive: true, force: true });

export default defineConfig([
  // Splitting lets each command load only what it uses.
  {
    ...common,
    entry: { main: "src/main.ts", worker: "src/jobs/worker.ts" },
    format: "esm",
    splitting: true,
  },
  // `pirate roll` is all start-up, so it is one file with all that it needs.
  {
    ...common,
    entry: ["src/main-roll.ts"],
    format: "cjs",
    noExternal: [/^(?!node:)/],
    minify: true,
    esbuildPlugins: [leanCommander],
    banner: { js: licence("commander", "cli") + licence("pure-rand", "dice") },
  },
]);
