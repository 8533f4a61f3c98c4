import { defineConfig } from "tsup";
import { bundleForBrowsers } from "./packages/scripts/browser-bundle.js";
import { entryPointsOf, readManifest } from "./packages/scripts/packages.js";

// One build for every package, from the entry points that its manifest declares.
const { name, exports } = readManifest(".");
const entries = entryPointsOf(".").map(({ path }) => [path, `src/${path}.ts`]);

export default defineConfig({
  entry: Object.fromEntries(entries),
  tsconfig: "../../tsconfig.base.json",
  format: ["esm", "cjs"],
  platform: "neutral",
  // A package's entries must share their modules, or its error classes and caches would be doubled.
  splitting: true,
  // The declarations are another task's, which may be running.
  clean: ["!**/*.d.{ts,cts}"],
  async onSuccess() {
    if (exports["./browser"]) await bundleForBrowsers(name, exports["./browser"]);
  },
});
