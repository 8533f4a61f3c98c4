import { defineConfig } from "vitest/config";

// As in the soak itself, Node runs the built packages. Through vitest's loader they are far slower.
export default defineConfig({
  test: { server: { deps: { external: [/\/dist\//] } }, testTimeout: 120_000 },
});
