import type { DarksideCatalogue } from "./catalogue.js";
import type { Encounter } from "./encounter.js";

/** What a game is played with: a catalogue for a campaign, or one encounter. */
export type DarksideContent = DarksideCatalogue | Encounter;

export function catalogueOf(content: DarksideContent): DarksideCatalogue {
  return content.kind === "encounter" ? content.catalogue : content;
}
