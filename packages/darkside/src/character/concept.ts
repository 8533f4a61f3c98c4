import type { Refusal, Text } from "@pirate/core";
import type { DarksideCatalogue } from "../content/catalogue.js";
import { unknownEntry } from "../content/unknown-entry.js";
import { refuse } from "../messages/refuse.js";
import { byAttribute, SHARED_PIPS, sum, TYPES } from "../rules/attributes.js";
import { pipsOf } from "../rules/codes.js";
import type { Terms } from "./appraisal.js";
import { bodyOf, type Character } from "./character.js";
import { blank } from "./ledger.js";
import { idFor } from "./npcs.js";

/** The first choices, from a command or a file. */
export interface Concept {
  readonly id: string;
  readonly name: Text;
  readonly notes?: Text | undefined;
  readonly type: Character["type"];
  readonly species?: string | undefined;
  readonly model?: string | undefined;
}

/** DS-3, DS-4: an alien names its species and a droid its model; no one else names either. */
export function bodyRefusals(
  concept: Concept,
  key: "species" | "model",
  catalogue: DarksideCatalogue,
): Refusal[] {
  const [type, entries] =
    key === "species"
      ? (["alien", catalogue.species] as const)
      : (["droid", catalogue.models] as const);
  const [id, known, { rule }] = [concept[key], Object.keys(entries), TYPES[type]];
  if (concept.type !== type) return id === undefined ? [] : [refuse(`needless-${key}`, rule)];
  if (id === undefined) return [refuse(`missing-${key}`, rule, { known })];
  return entries[id] ? [] : [unknownEntry(key, id, catalogue, rule)];
}

/** DS-1 to DS-4: every attribute at its minimum, with the rest of the dice to place. */
export function conceive(concept: Concept, player: string, terms: Terms): Character {
  const { name, notes, type } = concept;
  const body = concept.species ?? concept.model ?? null;
  const { baseDice, attributes: ranges } = bodyOf({ type, body }, terms.catalogue);
  const attributes = byAttribute((attribute) => pipsOf(ranges[attribute].min));
  const unplaced = pipsOf(baseDice) + SHARED_PIPS - sum(Object.values(attributes));
  const origin = { attributes, unplaced, xp: TYPES[type].xp };
  const [id, { options }] = [idFor(concept.id, player), terms];
  return blank({ id, name, notes, player, type, body, options, origin, weapons: [], damage: 0 });
}
