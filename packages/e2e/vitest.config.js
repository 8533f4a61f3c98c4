import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// No aliases: these tests use the built packages, as the examples' readers will.
export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  test: {
    include: ["packages/e2e/*.e2e.ts", "examples/**/*.e2e.ts"],
    fileParallelism: false,
    // Generous on purpose: no test measures time, and CI machines are shared.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
