import type { Refusal } from "@pirate/core";
import type { DarksideCommand } from "../commands.js";
import type { DarksideCatalogue } from "../content/catalogue.js";
import type { DarksideOptions } from "../options.js";
import { ATTRIBUTES } from "../rules/attributes.js";
import { codeOf } from "../rules/codes.js";
import { FORCE_ATTRIBUTES, SIDES } from "../rules/force.js";
import { appraise } from "./appraise.js";
import type { Character } from "./character.js";
import type { CharacterStep } from "./steps.js";

/** Stands in an offer for the name of a specialty, which is the player's to write. */
const UNNAMED = "…";

/** Something that a character might buy or choose next. */
export interface Offer {
  /** To send as it is, but for the name of a specialty. */
  readonly command: Extract<DarksideCommand, { type: CharacterStep["type"] }>;
  /** Its price, negative if it brings XP or FP in. `null` where it can have none. */
  readonly price: { readonly xp: number; readonly fp: number } | null;
  /** Why it cannot be had. None means that it can. */
  readonly reasons: readonly Refusal[];
}

function candidates(character: Character, catalogue: DarksideCatalogue): CharacterStep[] {
  const { skills, powers, flaws, backgrounds } = catalogue;
  const each = <Item>(
    items: readonly Item[],
    make: (item: Item) => CharacterStep,
  ): CharacterStep[] => items.map(make);
  const always = [
    ...each(ATTRIBUTES, (attribute) => ({ type: "raise-attribute", attribute })),
    ...each(Object.keys(skills), (skill) => ({ type: "buy-skill", skill })),
    ...each(Object.keys(character.skills), (skill) => ({
      type: "buy-specialty",
      skill,
      specialty: UNNAMED,
    })),
    ...each(SIDES, (side) => ({ type: "buy-flame", side })),
    ...each(FORCE_ATTRIBUTES, (attribute) => ({ type: "place-force-die", attribute })),
    ...each(FORCE_ATTRIBUTES, (attribute) => ({ type: "buy-force-die", attribute })),
    ...each(Object.keys(powers), (power) => ({ type: "buy-power", power })),
    { type: "convert", fp: 1 } as const,
  ];
  if (character.finished) return always;
  return [
    ...each(ATTRIBUTES, (attribute) => {
      const dice = codeOf(character.attributes[attribute] + 1);
      return { type: "set-attribute", attribute, dice };
    }),
    ...each(Object.keys(backgrounds), (background) => ({ type: "choose-background", background })),
    ...each(Object.keys(flaws), (flaw) => ({ type: "take-flaw", flaw })),
    ...always,
    { type: "buy-fp", fp: 1 },
    { type: "finish" },
  ];
}

/**
 * Every next step for a character: its price, and why it cannot be taken, if it cannot.
 * `options` are the campaign's, which set prices once creation is over.
 */
export function offersFor(
  character: Character,
  catalogue: DarksideCatalogue,
  options?: Partial<DarksideOptions>,
): Offer[] {
  return candidates(character, catalogue).map((step) => {
    const { entry, reasons } = appraise(character, step, catalogue, options);
    const price = entry ? { xp: 0 - entry.xp, fp: 0 - entry.fp } : null;
    return { command: { ...step, character: character.id }, price, reasons };
  });
}
