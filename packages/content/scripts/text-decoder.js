// Node 20's own TextDecoder reads Windows-1252 as Latin-1, and so loses œ, ’ and €. The build and
// the tests both put this one in its place, for ensure-string alone.
export const DECODING_LIBRARY = /ensure-string.lib.index\.js$/;

export const withTextDecoder = (code) =>
  `import { TextDecoder } from "@exodus/bytes/encoding-lite.js";${code}`;
