export { formatDiagnostic, type Diagnostic } from "./diagnostics.js";
export { CONTENT_KINDS, type ContentOf, type Contents, type Kind } from "./kinds/kinds.js";
export { ContentError, loadContent, loadShipped, readContent, readShipped } from "./read.js";
export type { ReadOptions, ReadResult } from "./read.js";
export { decodeText } from "./reading/decode.js";
export { CONTENT_LIMITS } from "./reading/limits.js";
export type { Open } from "./reading/link.js";
export { shipped, shippedSource, type Shipped } from "./shipped.js";
