import { message, type Message } from "@pirate/core";
import { actionPenalty, levelPips, skillDice, SPECIALTY_DICE } from "../../formulas/skills.js";
import { named, namedLevel, trialName } from "../../messages/names.js";
import { refuse, unknownEntry, type Reason } from "../../messages/refuse.js";
import { ATTRIBUTES, bears, codeOf, FORCE_ATTRIBUTES, inBackground } from "../../model/index.js";
import { poolOf, sameWords, signed, trialOf } from "../../model/index.js";
import type { Attribute, Character, DarksideCatalogue, Fighter } from "../../model/index.js";
import type { ForceAttribute, Pool, Trial, Weapon } from "../../model/index.js";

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
function basePool(own: Character, attribute: Attribute | ForceAttribute, skill?: string): Pool {
  if (isForce(attribute)) return { dice: own.flame?.[attribute] ?? 0, modifier: 0 };
  const pips = own.attributes[attribute];
  if (!skill) return poolOf(pips);
  const [level, extra] = [own.skills[skill] ?? 0, own.extra?.skills[skill]];
  if (extra !== undefined) return poolOf(levelPips(pips, level) + extra);
  return skillDice(pips, level, { background: inBackground(own, skill) });
}

/** Dice or points added to a roll, and why. */
type Change = Partial<Pool> & { readonly why: Message };

/** DS-13, DS-16, DS-31, DS-33: all that changes a roll. The dice and their working both come of it. */
function changesTo({ flame }: Character, trial: Trial, penalty: number): Change[] {
  const { specialty, power = "", modifier } = trial;
  const rank = flame?.powers[power] ?? 0;
  const bonus = Math.max(0, rank - 1);
  return [
    specialty && { dice: SPECIALTY_DICE, why: message("working.specialty") },
    bonus && { modifier: bonus, why: message("working.rank", { rank, bonus }) },
    penalty && { dice: -penalty, why: message("working.actions", { penalty }) },
    modifier && { modifier, why: message("working.modifier", { modifier: signed(modifier) }) },
  ].filter((change) => typeof change === "object");
}

/** What a trial rolls, less `penalty` dice: one pool, or one for each of a power's attributes. */
export function poolsFor(
  own: Character,
  trial: Trial,
  catalogue: DarksideCatalogue,
  penalty = 0,
): Pool[] {
  const changes = changesTo(own, trial, penalty);
  return attributesOf(trial, catalogue).map((attribute) => {
    let { dice, modifier } = basePool(own, attribute, trial.skill);
    for (const change of changes) {
      dice += change.dice ?? 0;
      modifier += change.modifier ?? 0;
    }
    return { dice: Math.max(0, dice), modifier };
  });
}

/** One roll of a trial, and how its dice are arrived at. */
export interface Working extends Pool {
  /** Such as `5D+1`. */
  readonly code: string;
  readonly steps: readonly Message[];
}

/** `poolsFor`, with the reasons. */
export function workingFor(...asked: Required<Parameters<typeof poolsFor>>): Working[] {
  const [[own, trial, catalogue, penalty], pools] = [asked, poolsFor(...asked)];
  const { skill } = trial;
  const level = namedLevel(own.skills[skill ?? ""] ?? 0);
  return attributesOf(trial, catalogue).map((attribute, at) => {
    const code = (under?: string): string => codeOf(basePool(own, attribute, under));
    const steps = [
      message("working.attribute", { attribute: named(attribute), code: code() }),
      ...(skill ? [message("working.level", { level, code: code(skill) })] : []),
      ...changesTo(own, trial, penalty).map(({ why }) => why),
    ];
    const pool = pools[at] as Pool;
    return { ...pool, code: codeOf(pool), steps };
  });
}

/** Everything that a character can roll: its attributes, its powers, and any skill or specialty. */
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
export function waysOf({ specialties }: Pick<Character, "specialties">, skill: string): Trial[] {
  return [{ skill }, ...(specialties[skill] ?? []).map((specialty) => ({ skill, specialty }))];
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

/** DS-31: the dice that a character has lost this round, after `reacting` once more. */
export function penaltyOf(
  fighter: Pick<Fighter, "declared" | "reactions"> | undefined,
  reacting = false,
): number {
  return fighter ? actionPenalty(fighter.declared, fighter.reactions + Number(reacting)) : 0;
}
