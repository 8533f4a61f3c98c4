import type { Refusal } from "@pirate/core";
import { idSchema } from "@pirate/core/internal";
import * as z from "zod/mini";
import type { DarksideCatalogue, Weapon } from "../content/catalogue.js";
import { between, sameName, wordsSchema } from "../content/fields.js";
import { unknownEntry } from "../content/unknown-entry.js";
import { LIMITS } from "../limits.js";
import { refuse } from "../messages/refuse.js";
import { ATTRIBUTES, type Attribute } from "../rules/attributes.js";
import { poolOf, type Pool } from "../rules/codes.js";
import { FORCE_ATTRIBUTES, type ForceAttribute } from "../rules/force.js";
import { levelPips, sameWords, skillDice } from "../rules/skills.js";
import { inBackground, type Character } from "./character.js";

export const trialFields = {
  skill: z.optional(idSchema),
  specialty: z.optional(wordsSchema),
  attribute: z.optional(z.enum([...ATTRIBUTES, ...FORCE_ATTRIBUTES])),
  power: z.optional(idSchema),
  /** What the game master adds for the circumstances. */
  modifier: z.optional(between(-LIMITS.modifier, LIMITS.modifier)),
};

export const trialSchema = z.strictObject(trialFields);

/** What is rolled: a skill (perhaps in a specialty), an attribute or a power. */
export type Trial = z.infer<typeof trialSchema>;

/** Only the trial's own fields of a command. */
export function trialOf({ skill, specialty, attribute, power, modifier }: Trial): Trial {
  const what = skill ? { skill } : power ? { power } : { attribute };
  return { ...what, ...(specialty && { specialty }), ...(modifier && { modifier }) };
}

function isForce(attribute: string): attribute is ForceAttribute {
  return (FORCE_ATTRIBUTES as readonly string[]).includes(attribute);
}

export function whyNotTry(
  character: Character,
  { skill, specialty, attribute, power }: Trial,
  catalogue: DarksideCatalogue,
): Refusal[] {
  const { skills, powers } = catalogue;
  const { name, flame, specialties } = character;
  if ([skill, attribute, power].filter(Boolean).length !== 1) return [refuse("roll-what", null)];
  if (skill && !skills[skill]) return [unknownEntry("skill", skill, catalogue, "DS-9")];
  if (specialty && !specialties[skill ?? ""]?.some((held) => sameWords(held, specialty))) {
    return [refuse("no-specialty", "DS-13", { name, specialty })];
  }
  if (attribute && isForce(attribute) && !flame) return [refuse("no-flame", "DS-15")];
  if (!power || flame?.powers[power]) return [];
  const known = powers[power];
  if (!known) return [unknownEntry("power", power, catalogue, "DS-16")];
  return [refuse("unlearned-power", "DS-16", { name, power: known.name })];
}

/** The attributes that a trial rolls: several, for some powers. */
export function attributesOf(
  { skill, attribute, power }: Trial,
  { skills, powers }: DarksideCatalogue,
): (Attribute | ForceAttribute)[] {
  const one = skill ? skills[skill]?.attribute : attribute;
  return one ? [one] : (powers[power ?? ""]?.uses ?? []);
}

export function attributePool(character: Character, attribute: Attribute | ForceAttribute): Pool {
  return isForce(attribute)
    ? { dice: character.flame?.[attribute] ?? 0, modifier: 0 }
    : poolOf(character.attributes[attribute]);
}

function skillPool(
  character: Character,
  skill: string,
  attribute: Attribute,
  specialty: boolean,
): Pool {
  const [pips, level] = [character.attributes[attribute], character.skills[skill] ?? 0];
  const extra = character.extra?.skills[skill];
  if (extra !== undefined) return poolOf(levelPips(pips, level + Number(specialty)) + extra);
  return skillDice(pips, level, { background: inBackground(character, skill), specialty });
}

/** DS-16. */
export function rankBonus({ flame }: Character, { power }: Trial): number {
  return power ? Math.max(0, (flame?.powers[power] ?? 0) - 1) : 0;
}

/** What a trial rolls, less `penalty` dice (DS-31): one pool, or one for each of a power's attributes. */
export function poolsFor(
  character: Character,
  trial: Trial,
  catalogue: DarksideCatalogue,
  penalty = 0,
): Pool[] {
  const { skill } = trial;
  const flat = (trial.modifier ?? 0) + rankBonus(character, trial);
  return attributesOf(trial, catalogue).map((attribute) => {
    const { dice, modifier } = skill
      ? skillPool(character, skill, attribute as Attribute, trial.specialty !== undefined)
      : attributePool(character, attribute);
    return { dice: Math.max(0, dice - penalty), modifier: modifier + flat };
  });
}

/** DS-13: whether a specialty bears this weapon's id or name. */
function bears(specialty: string, id: string, { name }: Weapon): boolean {
  return sameWords(specialty, id) || sameName(specialty, name);
}

/** The ids of the weapons that a specialty is named after. */
export function weaponsCalled(specialty: string, { weapons }: DarksideCatalogue): string[] {
  return Object.keys(weapons).filter((id) => bears(specialty, id, weapons[id] as Weapon));
}

/** DS-13: an attack's trial. A specialty that bears the weapon's id or name applies unasked. */
export function attackTrial(
  { specialties }: Character,
  attack: Pick<Trial, "specialty" | "modifier"> & { readonly weapon: string },
  { weapons }: DarksideCatalogue,
): Trial {
  const weapon = weapons[attack.weapon] as Weapon;
  const specialty =
    attack.specialty ??
    specialties[weapon.skill]?.find((held) => bears(held, attack.weapon, weapon));
  return trialOf({ skill: weapon.skill, specialty, modifier: attack.modifier });
}
