import { ATTRIBUTES, codeOf, FORCE_ATTRIBUTES, SIDES } from "../../model/index.js";
import type { Attribute, Character, CharacterStep, DarksideCatalogue } from "../../model/index.js";
import type { Offer, Section } from "../../model/index.js";
import type { DarksideOptions } from "../../options.js";
import { appraise } from "./appraise.js";

/** Stands in an offer for the name of a specialty, which is the player's to write. */
const UNNAMED = "…";

/** The steps that a character might take next, whether or not it may. */
export function candidates(character: Character, catalogue: DarksideCatalogue): CharacterStep[] {
  const each = <Item>(
    items: readonly Item[],
    make: (item: Item) => CharacterStep,
  ): CharacterStep[] => items.map(make);
  const ids = (section: Section): string[] => Object.keys(catalogue[section]);
  const learnt = Object.keys(character.skills);
  const always = [
    ...each(ATTRIBUTES, (attribute) => ({ type: "raise-attribute", attribute })),
    ...each(ids("skills"), (skill) => ({ type: "buy-skill", skill })),
    ...each(learnt, (skill) => ({ type: "buy-specialty", skill, specialty: UNNAMED })),
    ...each(SIDES, (side) => ({ type: "buy-flame", side })),
    ...each(FORCE_ATTRIBUTES, (attribute) => ({ type: "place-force-die", attribute })),
    ...each(FORCE_ATTRIBUTES, (attribute) => ({ type: "buy-force-die", attribute })),
    ...each(ids("powers"), (power) => ({ type: "buy-power", power })),
    { type: "convert", fp: 1 } as const,
  ];
  if (character.finished) return always;
  return [
    ...each(ATTRIBUTES, (attribute) => oneMorePip(character, attribute)),
    ...each(ids("backgrounds"), (background) => ({ type: "choose-background", background })),
    ...each(ids("flaws"), (flaw) => ({ type: "take-flaw", flaw })),
    ...always,
    { type: "buy-fp", fp: 1 },
    { type: "finish" },
  ];
}

export function oneMorePip({ attributes }: Character, attribute: Attribute): CharacterStep {
  return { type: "set-attribute", attribute, dice: codeOf(attributes[attribute] + 1) };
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
