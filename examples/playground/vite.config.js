import react from "@vitejs/plugin-react";
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** Vite lists the licences of the page's scripts, but not those of its workers or its typefaces. */
const otherLicences = {
  name: "other-licences",
  generateBundle() {
    for (const name of [
      "yaml",
      "ensure-string",
      "@exodus/bytes",
      "@fontsource/im-fell-english",
      "@fontsource-variable/source-serif-4",
    ]) {
      const source = readFileSync(new URL(`../../node_modules/${name}/LICENSE`, import.meta.url));
      this.emitFile({ type: "asset", fileName: `licences/${name.split("/").at(-1)}.txt`, source });
    }
  },
};

export default defineConfig({
  // Relative addresses, so that the built site works from any folder of any static host.
  base: "./",
  plugins: [react(), otherLicences],
  worker: { format: "es" },
  build: { license: { fileName: "licences/scripts.md" } },
  // Found late, what only a worker imports would make the development server reload the page.
  optimizeDeps: { entries: ["index.html", "src/**/*worker.ts"] },
});
