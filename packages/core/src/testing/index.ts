export { conformance, type ConformanceCheck, type ConformanceOptions } from "./conformance.js";
export type { Secrets } from "./secrets.js";
export { given, type Pattern, type Scene, type WhenOptions } from "./given.js";
