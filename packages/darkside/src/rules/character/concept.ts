import type { Refusal } from "@pirate/core";
import { SHARED_PIPS, TYPES } from "../../formulas/attributes.js";
import { refuse, unknownEntry } from "../../messages/refuse.js";
import { blank, bodyOf, byAttribute, idFor, pipsOf, sum } from "../../model/index.js";
import type { Character, CharacterFile, DarksideCatalogue } from "../../model/index.js";
import type { Terms, Violation } from "./appraisal.js";

/** The first choices, from a command or a file. */
export type Concept = Pick<CharacterFile, "id" | "name" | "notes" | "type" | "species" | "model">;

/** DS-3, DS-4: an alien names its species and a droid its model; no one else names either. */
export function bodyRefusals(concept: Concept, catalogue: DarksideCatalogue): Violation[] {
  const kinds = [
    ["species", "alien", catalogue.species],
    ["model", "droid", catalogue.models],
  ] as const;
  return kinds.flatMap(([key, type, entries]) => {
    const [id, known, { rule }] = [concept[key], Object.keys(entries), TYPES[type]];
    const at = (reason: Refusal): Violation[] => [{ path: [key], reason }];
    if (concept.type !== type) return id === undefined ? [] : at(refuse(`needless-${key}`, rule));
    if (id === undefined) return at(refuse(`missing-${key}`, rule, { known }));
    return entries[id] ? [] : at(unknownEntry(key, id, catalogue, rule));
  });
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
