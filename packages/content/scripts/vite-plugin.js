// What the build does to this package's source, for tests that run on the source.
import { SHIPPED_MODULE, shippedModule } from "./shipped.js";
import { DECODING_LIBRARY, withTextDecoder } from "./text-decoder.js";

export const contentSource = {
  name: "content-source",
  config: () => ({ test: { server: { deps: { inline: [DECODING_LIBRARY] } } } }),
  resolveId: (id) => (SHIPPED_MODULE.test(id) ? "\0shipped" : undefined),
  load: (id) => (id === "\0shipped" ? shippedModule() : undefined),
  transform: (code, id) => (DECODING_LIBRARY.test(id) ? withTextDecoder(code) : undefined),
};
