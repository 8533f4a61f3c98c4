import { build } from "esbuild";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** What a page pays for this module text, in kB (1,000 bytes), minified and gzipped. */
export async function bundleSize(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    // The repository's own settings would resolve our packages to their source, not to what ships.
    tsconfigRaw: {},
  });
  return gzipSync(outputFiles[0].contents).length / 1000;
}
