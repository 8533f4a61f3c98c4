import type { Contents, Kind } from "./contents.js";
import { catalogue, character, encounter } from "./darkside.js";
import { adventure, chapter } from "./df16.js";
import type { ContentKind } from "./kind.js";
import { campaign, crew, market, npcs, scenario } from "./skirmish.js";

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
export const CONTENT_KINDS = Object.freeze(Object.keys(KINDS)) as readonly Kind[];
