import type { CharacterFile, DarksideCatalogue, Encounter } from "@pirate/darkside";
import type { Adventure } from "@pirate/df16";
import type { Campaign, Crew, Market, NpcList, Scenario } from "@pirate/skirmish";
import { catalogue, character, encounter } from "./darkside.js";
import { adventure, chapter } from "./df16.js";
import type { ContentKind } from "./kind.js";
import { campaign, crew, market, npcs, scenario } from "./skirmish.js";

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

export const KINDS: { readonly [K in Kind]: ContentKind<Contents[K]> } = {
  adventure,
  chapter,
  catalogue,
  character,
  encounter,
  scenario,
  campaign,
  market,
  npcs,
  crew,
};

/** Every kind of content. */
export const CONTENT_KINDS = Object.keys(KINDS) as readonly Kind[];
