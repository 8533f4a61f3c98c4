import { isMapping } from "@pirate/core";
import type { Kind } from "../kinds/contents.js";

const WITH_OPTIONS: readonly Kind[] = [
  "adventure",
  "scenario",
  "encounter",
  "catalogue",
  "character",
];

/** Lays options over those of some unchecked content, in place, so that its own keep their lines. */
export function layOptions(kind: Kind, data: unknown, options: object): void {
  if (!isMapping(data) || Object.keys(options).length === 0) return;
  if (kind === "campaign" && Array.isArray(data.scenarios)) {
    for (const scenario of data.scenarios) layOptions("scenario", scenario, options);
  }
  if (!WITH_OPTIONS.includes(kind)) return;
  data.options ??= {};
  if (isMapping(data.options)) Object.assign(data.options, options);
}
