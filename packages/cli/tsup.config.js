import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "tsup";
import { notices } from "../scripts/notices.js";

const INTERNAL = /^@pirate\/core\/internal$/;

const common = { tsconfig: "../../tsconfig.base.json", platform: "node" };

/**
 * Commander loads `child_process` for a kind of subcommand that we do not have, and requires
 * `process`, which opens all three standard streams. With them, the cli benchmark's `pirate roll`
 * takes 1.7 times as long as `node -e 0`, which is over its target.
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

/**
 * Every run prints, and core's internal entry loads zod, so printing gets its escaper alone.
 * Without this, `pirate --help` takes 2.2 times as long.
 */
const escaperAlone = {
  name: "escaper-alone",
  setup({ onResolve }) {
    onResolve({ filter: INTERNAL }, ({ importer }) =>
      /src.terminal./.test(importer)
        ? { path: fileURLToPath(new URL("../core/src/escaping.ts", import.meta.url)) }
        : { external: true },
    );
  },
};

const withNotices = {
  name: "notices",
  setup({ initialOptions, onEnd }) {
    initialOptions.metafile = true;
    onEnd(({ outputFiles: [file] = [], metafile }) => {
      if (file) file.contents = Buffer.from(notices("@pirate/cli", metafile) + file.text);
    });
  },
};

// The two builds run at once, so neither may clean for itself.
rmSync(new URL("dist", import.meta.url), { recursive: true, force: true });

export default defineConfig([
  // Splitting lets each command load only what it uses.
  {
    ...common,
    entry: { main: "src/main.ts", worker: "src/jobs/worker.ts" },
    format: "esm",
    splitting: true,
    noExternal: [INTERNAL],
    esbuildPlugins: [escaperAlone],
  },
  // `pirate roll` is all start-up, so it is one file with all that it needs. Through the
  // modules above, it takes 1.8 times as long in the cli benchmark.
  {
    ...common,
    entry: ["src/main-roll.ts"],
    format: "cjs",
    noExternal: [/^(?!node:)/],
    esbuildPlugins: [leanCommander, escaperAlone, withNotices],
  },
]);
