// Types and lookups. Nothing here imports a rule, so any file may import this one.
export * from "./bounds.js";
export * from "./catalogue.js";
export * from "./character-file.js";
export * from "./character.js";
export * from "./codes.js";
export * from "./encounter.js";
export * from "./fields.js";
export * from "./ledger.js";
export * from "./levels.js";
export * from "./limits.js";
export * from "./names.js";
export * from "./state.js";
export * from "./steps.js";
export * from "./terms.js";
export * from "./trial.js";
export * from "./view.js";
