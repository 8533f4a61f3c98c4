import type { Refusal } from "@pirate/core";
import { mostAtCreation, startingXp, TYPES } from "../../formulas/attributes.js";
import { refuse, unknownEntry } from "../../messages/refuse.js";
import { blank, bodyOf, byAttribute, houseNumbers, idFor } from "../../model/index.js";
import { PIPS, pipsOf, pricedAt, sum } from "../../model/index.js";
import type {
  Character,
  CharacterFile,
  DarksideCatalogue,
  Pricing,
  Table,
} from "../../model/index.js";
import type { Violation } from "./appraisal.js";

/** The first choices, from a command or a file. */
export type Concept = Pick<
  CharacterFile,
  "id" | "name" | "notes" | "meta" | "type" | "species" | "model"
>;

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
export function conceive(
  concept: Concept,
  player: string,
  table: Table,
  options: Pricing,
): Character {
  const { name, notes, meta, type } = concept;
  const body = concept.species ?? concept.model ?? null;
  const settings = pricedAt(table.settings, options);
  const { baseDice, attributes: ranges } = bodyOf({ type, body }, { ...table, settings });
  const attributes = byAttribute((attribute) => pipsOf(ranges[attribute].min));
  const room = Object.values(ranges).map(({ min, max }) =>
    mostAtCreation(pipsOf(min), pipsOf(max), settings),
  );
  // DS-5: a house rule may give more dice than a body can hold, or fewer than it starts with.
  const pips = Math.min(sum(room), pipsOf(baseDice) + settings.sharedDice * PIPS);
  const unplaced = Math.max(0, pips - sum(Object.values(attributes)));
  const origin = { attributes, unplaced, xp: startingXp(type, settings) };
  const [id, houseRules] = [idFor(concept.id, player), houseNumbers(table.settings)];
  const who = { id, name, notes, meta, player, type, body };
  return blank({ ...who, options, houseRules, origin, weapons: [], damage: 0 });
}
