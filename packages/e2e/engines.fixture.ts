import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { getQuickJS } from "quickjs-emscripten";
import { launch } from "./browser.fixture.js";

/**
 * The `bun` command is only a placeholder until its install script has run, which npm need not
 * allow. The program itself comes in a package for each platform, and the script moves it.
 */
function bunPath() {
  const manifest = createRequire(import.meta.url).resolve("bun/package.json");
  const { optionalDependencies, bin } = JSON.parse(readFileSync(manifest, "utf8"));
  const installed = Object.keys(optionalDependencies)
    .flatMap((name) => ["bun", "bun.exe"].map((file) => join(manifest, "../..", name, "bin", file)))
    .find(existsSync);
  return installed ?? join(dirname(manifest), bin.bun);
}

async function inProcess(program: string, script: string) {
  const folder = await mkdtemp(join(tmpdir(), "pirate-engine-"));
  try {
    const [file, answer] = [join(folder, "script.cjs"), join(folder, "answer")];
    const source = `require("fs").writeFileSync(process.argv[2], (0, eval)(${JSON.stringify(script)}));`;
    await writeFile(file, source);
    const env = { ...process.env, DO_NOT_TRACK: "1", BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0" };
    await promisify(execFile)(program, [file, answer], { env });
    return readFileSync(answer, "utf8");
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Each runs a script, and gives the text that it ends with. An engine that is missing throws. */
export const ENGINES = {
  Node: (script: string) => inProcess(process.execPath, script),
  bun: (script: string) => inProcess(bunPath(), script),
  async Chromium(script: string) {
    const browser = await launch();
    try {
      return await (await browser.newPage()).evaluate((source) => (0, eval)(source), script);
    } finally {
      await browser.close();
    }
  },
  QuickJS: async (script: string) => (await getQuickJS()).evalCode(script),
};
