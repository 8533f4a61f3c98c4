import { settingsFrom } from "@pirate/core/internal";
import { ATTRIBUTES, codeOf, FORCE_ATTRIBUTES, settingsAround, SIDES } from "../../model/index.js";
import type { Attribute, Character, CharacterStep, DarksideCatalogue } from "../../model/index.js";
import type { DarksideOptions, Offer, StepType, Table } from "../../model/index.js";
import { appraise, termsFor } from "./appraise.js";

/** Stands in an offer for the name of a specialty, which is the player's to write. */
const UNNAMED = "…";

const ALWAYS = [
  "raise-attribute",
  "buy-skill",
  "buy-specialty",
  "buy-flame",
  "place-force-die",
  "buy-force-die",
  "buy-power",
  "convert",
] as const;

const AT_CREATION = [
  "set-attribute",
  "choose-background",
  "take-flaw",
  ...ALWAYS,
  "buy-fp",
  "finish",
] as const;

function offered({ finished }: Character): readonly StepType[] {
  return finished ? ALWAYS : AT_CREATION;
}

/** The steps of one type that a character might take next, whether or not it may. */
export function candidates(
  type: StepType,
  character: Character,
  catalogue: DarksideCatalogue,
): CharacterStep[] {
  if (!offered(character).includes(type)) return [];
  switch (type) {
    case "set-attribute":
      return ATTRIBUTES.map((attribute) => oneMorePip(character, attribute));
    case "choose-background":
      return Object.keys(catalogue.backgrounds).map((background) => ({ type, background }));
    case "take-flaw":
      return Object.keys(catalogue.flaws).map((flaw) => ({ type, flaw }));
    case "raise-attribute":
      return ATTRIBUTES.map((attribute) => ({ type, attribute }));
    case "buy-skill":
      return Object.keys(catalogue.skills).map((skill) => ({ type, skill }));
    case "buy-specialty":
      return Object.keys(character.skills).map((skill) => ({ type, skill, specialty: UNNAMED }));
    case "buy-flame":
      return SIDES.map((side) => ({ type, side }));
    case "place-force-die":
    case "buy-force-die":
      return FORCE_ATTRIBUTES.map((attribute) => ({ type, attribute }));
    case "buy-power":
      return Object.keys(catalogue.powers).map((power) => ({ type, power }));
    case "convert":
    case "buy-fp":
      return [{ type, fp: 1 }];
    default:
      return [{ type: "finish" }];
  }
}

export function oneMorePip({ attributes }: Character, attribute: Attribute): CharacterStep {
  return { type: "set-attribute", attribute, dice: codeOf(attributes[attribute] + 1) };
}

export function offersAt(character: Character, table: Table): Offer[] {
  const terms = termsFor(character, table);
  const steps = offered(character).flatMap((type) => candidates(type, character, table.catalogue));
  return steps.map((step) => {
    const { entry, reasons } = appraise(character, step, terms);
    const price = entry ? { xp: 0 - entry.xp, fp: 0 - entry.fp } : null;
    return { command: { ...step, character: character.id }, price, reasons };
  });
}

/**
 * Every next step for a character: its price, and why it cannot be taken, if it cannot.
 * `options` are the campaign's, which set prices once creation is over.
 */
export function offersFor(
  character: Character,
  catalogue: DarksideCatalogue,
  options?: DarksideOptions,
): Offer[] {
  const { attributeStep, backgroundDiscount } = character.options;
  const own = { attributeStep, backgroundDiscount, convertible: catalogue.options?.convertible };
  const settings = settingsFrom(settingsAround(character), own, options);
  return offersAt(character, { catalogue, settings });
}
