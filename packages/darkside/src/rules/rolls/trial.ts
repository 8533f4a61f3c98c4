import { message, type Message } from "@pirate/core";
import type { Change } from "../../events.js";
import { actionPenalty, levelPips, skillDice } from "../../formulas/skills.js";
import { describeChange } from "../../messages/effects.js";
import { named, namedLevel, trialName } from "../../messages/names.js";
import { refuse, unknownEntry, type Reason } from "../../messages/refuse.js";
import { ATTRIBUTES, bears, codeOf, FORCE_ATTRIBUTES, inBackground } from "../../model/index.js";
import { poolOf, sameWords, signed, trialOf, weaponOf } from "../../model/index.js";
import type { Attribute, Character, DarksideCatalogue, Fighter } from "../../model/index.js";
import type { DarksideSettings, ForceAttribute, Pool, Purpose } from "../../model/index.js";
import type { Table, Trial } from "../../model/index.js";
import { changesOn } from "../modifiers.js";

function isForce(attribute: string): attribute is ForceAttribute {
  return (FORCE_ATTRIBUTES as readonly string[]).includes(attribute);
}

export function whyNotTry(
  { name, flame, specialties }: Character,
  { skill, specialty, attribute, power }: Trial,
  catalogue: DarksideCatalogue,
): Reason {
  if ([skill, attribute, power].filter(Boolean).length !== 1) return refuse("roll-what", null);
  if (skill && !catalogue.skills[skill]) return unknownEntry("skill", skill, catalogue, "DS-9");
  if (specialty && !specialties[skill ?? ""]?.some((held) => sameWords(held, specialty))) {
    return refuse("no-specialty", "DS-13", { name, specialty });
  }
  if (attribute && isForce(attribute) && !flame) return refuse("no-flame", "DS-15");
  if (!power || flame?.powers[power]) return false;
  const known = catalogue.powers[power];
  if (!known) return unknownEntry("power", power, catalogue, "DS-16");
  return refuse("unlearned-power", "DS-16", { name, power: known.name });
}

/** The attributes that a trial rolls: several, for some powers. */
function attributesOf(
  { skill, attribute, power }: Trial,
  { skills, powers }: DarksideCatalogue,
): (Attribute | ForceAttribute)[] {
  const one = skill ? skills[skill]?.attribute : attribute;
  return one ? [one] : (powers[power ?? ""]?.uses ?? []);
}

/** DS-9, DS-11: what an attribute rolls, alone or under a skill. */
export function basePool(
  own: Character,
  attribute: Attribute | ForceAttribute,
  skill: string | undefined,
  settings: DarksideSettings,
): Pool {
  if (isForce(attribute)) return { dice: own.flame?.[attribute] ?? 0, modifier: 0 };
  const pips = own.attributes[attribute];
  if (!skill) return poolOf(pips);
  const [level, extra] = [own.skills[skill] ?? 0, own.extra?.skills[skill]];
  if (extra !== undefined) return poolOf(levelPips(pips, level) + extra);
  return skillDice(pips, level, inBackground(own, skill), settings);
}

/** What a roll depends on, beside its trial. */
export interface Occasion {
  /** DS-31: the dice lost to several actions. */
  readonly penalty?: number;
  readonly purpose?: Purpose | undefined;
}

/** DS-13, DS-16, DS-31, DS-33: what the rulebook adds to every roll of a trial. */
function additionsTo(
  { flame }: Character,
  { specialty, power, modifier = 0 }: Trial,
  settings: DarksideSettings,
): { specialty: number; rank: number; bonus: number; modifier: number } {
  const rank = (power && flame?.powers[power]) || 0;
  const bonus = Math.max(0, rank - 1) * settings.rankBonus;
  return { specialty: specialty ? settings.specialtyDice : 0, rank, bonus, modifier };
}

/** Dice to roll, and the wounds and modifiers that are counted in them. */
export interface ChangedPool extends Pool {
  readonly changes: readonly Change[];
}

/** What a trial rolls: one pool, or one for each of a power's attributes. */
export function poolsFor(
  own: Character,
  trial: Trial,
  table: Table,
  { penalty = 0, purpose }: Occasion = {},
): ChangedPool[] {
  const { skill } = trial;
  const added = additionsTo(own, trial, table.settings);
  const pools: ChangedPool[] = [];
  for (const attribute of attributesOf(trial, table.catalogue)) {
    const base = basePool(own, attribute, skill, table.settings);
    const changes = changesOn(own, { attribute, skill, purpose }, table);
    let dice = base.dice + added.specialty - penalty;
    let modifier = base.modifier + added.bonus + added.modifier;
    for (const change of changes) {
      dice += change.dice ?? 0;
      modifier += change.bonus ?? 0;
    }
    pools.push({ dice: Math.max(0, dice), modifier, changes });
  }
  return pools;
}

/** One roll of a trial, and how its dice are arrived at. */
export interface Working extends Pool {
  /** Such as `5D+1`. */
  readonly code: string;
  readonly steps: readonly Message[];
}

/** `poolsFor`, with the reasons. */
export function workingFor(
  own: Character,
  trial: Trial,
  table: Table,
  occasion: Occasion,
): Working[] {
  const [{ skill }, { penalty }, { catalogue, settings }] = [trial, occasion, table];
  const { specialty, rank, bonus, modifier: added } = additionsTo(own, trial, settings);
  const level = namedLevel(own.skills[skill ?? ""] ?? 0);
  const pools = poolsFor(own, trial, table, occasion);
  return attributesOf(trial, catalogue).map((attribute, at) => {
    const { dice, modifier, changes } = pools[at] as ChangedPool;
    const code = (under?: string): string => codeOf(basePool(own, attribute, under, settings));
    const steps = [
      message("working.attribute", { attribute: named(attribute), code: code() }),
      skill && message("working.level", { level, code: code(skill) }),
      specialty && message("working.specialty", { dice: specialty }),
      bonus && message("working.rank", { rank, bonus }),
      ...changes.map(describeChange),
      penalty && message("working.actions", { penalty }),
      added && message("working.modifier", { modifier: signed(added) }),
    ].filter((step) => typeof step === "object");
    return { dice, modifier, code: codeOf({ dice, modifier }), steps };
  });
}

/**
 * Everything that a character can roll: its attributes, its powers, and any skill or specialty.
 * Spread a `trial` into a `roll` command.
 */
export function trialsOf(
  { flame, specialties }: Character,
  catalogue: DarksideCatalogue,
): { trial: Trial; name: Message }[] {
  return [
    ...[...ATTRIBUTES, ...(flame ? FORCE_ATTRIBUTES : [])].map((attribute) => ({ attribute })),
    ...Object.keys(flame?.powers ?? {}).map((power) => ({ power })),
    ...Object.keys(catalogue.skills).flatMap((skill) => waysOf({ specialties }, skill)),
  ].map((trial) => ({ trial, name: trialName(trial, catalogue) }));
}

/** A skill, and each of a character's specialties in it. */
function waysOf({ specialties }: Pick<Character, "specialties">, skill: string): Trial[] {
  return [{ skill }, ...(specialties[skill] ?? []).map((specialty) => ({ skill, specialty }))];
}

/** DS-13: an attack's trial. A specialty that bears the weapon's id or name applies unasked. */
export function attackTrial(
  { specialties }: Character,
  attack: Pick<Trial, "specialty" | "modifier"> & { readonly weapon: string },
  catalogue: DarksideCatalogue,
): Trial {
  const weapon = weaponOf(catalogue, attack.weapon);
  const specialty =
    attack.specialty ??
    specialties[weapon.skill]?.find((held) => bears(held, attack.weapon, weapon));
  return trialOf({ skill: weapon.skill, specialty, modifier: attack.modifier });
}

/** DS-31: the dice that a character has lost this round, after `reacting` once more. */
export function penaltyOf(
  fighter: Pick<Fighter, "declared" | "reactions"> | undefined,
  settings: DarksideSettings,
  reacting = false,
): number {
  return fighter
    ? actionPenalty(fighter.declared, fighter.reactions + Number(reacting), settings)
    : 0;
}
