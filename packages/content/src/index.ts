export { formatDiagnostic, type Diagnostic } from "./diagnostics.js";
export type { ContentOf, Contents, Kind } from "./kinds/contents.js";
export { CONTENT_KINDS } from "./kinds/kinds.js";
export { ContentError, loadContent, loadShipped, readContent, readShipped } from "./read.js";
export type { ReadOptions, ReadResult } from "./read.js";
export { decodeText } from "./reading/decode.js";
export { CONTENT_LIMITS } from "./reading/limits.js";
export type { Open } from "./reading/link.js";
export { shipped, shippedSource, type Shipped } from "./shipped.js";
