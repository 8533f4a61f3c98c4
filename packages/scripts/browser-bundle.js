// A rule set as one file for a script tag. tsup.config.js runs this in the package's folder.
import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { notices } from "./notices.js";

/** What a page needs to play, tell, save and replay a game. Writing a rule set needs the rest. */
const CORE = `
  actions advance contextOf createGame createHost createNarrator createStore describe dispatch
  dispatchAsync dispatchOrThrow eventsFor linesSince loadRecord message outcomeOf PirateError
  publicContent rebaseRecord redo SPECTATOR stepsOf undo verifyRecord view waitingOn whyNot
  writeRecord`;
const DICE = "cryptoDice DiceError formatRoll roll scriptedDice seededDice";

const reexport = (names, from) => `export { ${names.trim().split(/\s+/)} } from "${from}";`;

/** zod keeps its settings in globals, which it would share with the page. Here they stay private. */
const privateZod = {
  name: "private-zod",
  setup({ onLoad }) {
    onLoad({ filter: /zod.v4.core.(core|registries)\.js$/ }, ({ path }) => ({
      contents: `const globalThis = {};\n${readFileSync(path, "utf8")}`,
    }));
  },
};

/** Bundles the package's built entry into `file`. The global of `@pirate/df16` is `PirateDf16`. */
export async function bundleForBrowsers(name, file) {
  const globalName = name.replace(/[@/](.)/g, (_, first) => first.toUpperCase());
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export * from "./dist/index.js";
        ${reexport(CORE, "@pirate/core")} ${reexport(DICE, "@pirate/dice")}`,
      resolveDir: process.cwd(),
    },
    bundle: true,
    minify: true,
    format: "iife",
    globalName,
    // A `var` alone would stay private where the file is loaded as a module.
    footer: { js: `globalThis.${globalName}=${globalName};` },
    target: "es2022",
    // The repository's own settings would resolve our packages to their source, not to what ships.
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    plugins: [privateZod],
    metafile: true,
    write: false,
  });
  writeFileSync(file, notices(name, metafile) + outputFiles[0].text);
}
