import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { notices } from "../scripts/notices.js";
import common from "../../tsup.config.js";
import { SHIPPED_MODULE, shippedModule } from "./scripts/shipped.js";
import { DECODING_LIBRARY, withTextDecoder } from "./scripts/text-decoder.js";

const shipped = {
  name: "shipped",
  setup(build) {
    build.onResolve({ filter: SHIPPED_MODULE }, ({ path }) => ({ path, namespace: "shipped" }));
    build.onLoad({ filter: /./, namespace: "shipped" }, () => ({ contents: shippedModule() }));
  },
};

/**
 * The decoder is bundled, and so is jsonc-parser, whose UMD build fails inside a user's bundle for
 * Node. Each file that holds a library carries its licence.
 */
const libraries = {
  name: "libraries",
  setup({ initialOptions, onLoad, onEnd }) {
    initialOptions.metafile = true;
    onLoad({ filter: DECODING_LIBRARY }, ({ path }) => ({
      contents: withTextDecoder(readFileSync(path, "utf8")),
    }));
    onEnd(({ outputFiles = [], metafile }) => {
      for (const [name, output] of Object.entries(metafile?.outputs ?? {})) {
        if (!Object.keys(output.inputs).some((input) => input.includes("node_modules"))) continue;
        const file = outputFiles.find(({ path }) => path === resolve(name));
        file.contents = Buffer.from(notices("@pirate/content", { outputs: [output] }) + file.text);
      }
    });
  },
};

export default { ...common, esbuildPlugins: [shipped, libraries] };
