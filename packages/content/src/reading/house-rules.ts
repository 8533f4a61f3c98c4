import { copyJson, isMapping } from "@pirate/core";
import type { Kind } from "../kinds/contents.js";
import { starter } from "../kinds/starter.js";

const WITH_OPTIONS: readonly Kind[] = ["adventure", "scenario", "encounter", "catalogue"];

/** Lays options over those of some unchecked content, in place, so that its own keep their lines. */
export function layOptions(kind: Kind, data: unknown, options: object): void {
  if (!isMapping(data) || Object.keys(options).length === 0) return;
  if (kind === "campaign" && Array.isArray(data.scenarios)) {
    for (const scenario of data.scenarios) layOptions("scenario", scenario, options);
  }
  if (kind === "character") {
    // A character's own options say how it was made. The table's are its catalogue's.
    data.catalogue ??= copyJson(starter());
    layOptions("catalogue", data.catalogue, options);
  }
  if (!WITH_OPTIONS.includes(kind)) return;
  data.options ??= {};
  if (isMapping(data.options)) Object.assign(data.options, options);
}
