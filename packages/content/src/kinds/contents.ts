import type { CharacterFile, DarksideCatalogue, Encounter } from "@pirate/darkside";
import type { Adventure } from "@pirate/df16";
import type { Campaign, Crew, Market, NpcList, Scenario } from "@pirate/skirmish";

/** What each kind of file is read as. The files that it names stand in it in full. */
export interface Contents {
  adventure: Adventure;
  /** It has a meaning only within its adventure. */
  chapter: null;
  catalogue: DarksideCatalogue;
  character: CharacterFile & { readonly catalogue: DarksideCatalogue };
  encounter: Encounter;
  scenario: Scenario;
  campaign: Campaign;
  market: Market;
  npcs: NpcList;
  crew: Crew;
}

/** What a file's `kind:` may say. */
export type Kind = keyof Contents;

/** The checked content of a kind. */
export type ContentOf<K extends Kind> = Contents[K];
