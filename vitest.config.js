import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { contentSource } from "./packages/content/scripts/vite-plugin.js";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  plugins: [contentSource],
  resolve: {
    // Tests run on the source of other packages, so that a watch needs no rebuild.
    alias: [
      { find: /^@pirate\/(\w+)((?:\/[\w-]+)?)$/, replacement: `${packages}/$1/src$2/index.ts` },
    ],
  },
  test: {
    include: [
      "packages/*/src/**/*.test.ts",
      "examples/ci-replay/*.test.js",
      "packages/content/golden/*.test.js",
      "packages/e2e/*.test.ts",
      "packages/soak/*.test.js",
    ],
    // Generous on purpose: no test measures time, and CI machines are shared.
    testTimeout: 120_000,
  },
});
