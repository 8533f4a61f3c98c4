import { poolOf, sum, type Rating } from "../model/codes.js";
import { masteryOf, type Level } from "../model/levels.js";
import type { DarksideSettings } from "../model/settings.js";
import type { WoundState } from "../model/terms.js";

/** DS-25: the highest roll of the code. */
export function maximumStrength(strength: Rating): number {
  const { dice, modifier } = poolOf(strength);
  return dice * 6 + modifier;
}

/** DS-25: hit points when unhurt. `earnedXp` is all that was awarded in play, spent or not. */
export function hitPoints(strength: Rating, earnedXp: number, settings: DarksideSettings): number {
  const { hitPointsPerStrength, xpPerHitPoint } = settings;
  return hitPointsPerStrength * maximumStrength(strength) + Math.floor(earnedXp / xpPerHitPoint);
}

/**
 * DS-26: the damage that mastery adds. `table` gives that of master 1, master 2 and so on, and its
 * last figure then holds. With none, it is 1 for each master level.
 */
export function masteryBonus(level: Level, table?: readonly number[]): number {
  const mastery = masteryOf(level);
  if (!table || mastery === 0) return mastery;
  return table[mastery - 1] ?? table.at(-1) ?? 0;
}

/** DS-26: the damage of a blow in contact. `bonus` is from `masteryBonus`. */
export function contactDamage(strength: Rating, bonus: number, settings: DarksideSettings): number {
  return Math.floor((maximumStrength(strength) * settings.contactPercent) / 100) + bonus;
}

/** DS-27: the damage of a thrown or ranged weapon. `faces` are those of the Strength dice. */
export function rangedDamage(
  strength: Rating,
  faces: readonly number[],
  weaponFace: number,
  bonus: number,
  settings: DarksideSettings,
): number {
  const rolled = sum(faces) + poolOf(strength).modifier + weaponFace;
  return Math.floor((rolled * settings.rangedPercent) / 100) + bonus;
}

/** DS-28: the hit points from which one is wounded, incapacitated, mortally wounded and dead. */
export function woundThresholds(
  maximum: number,
  strength: Rating,
  settings: DarksideSettings,
): [number, number, number, number] {
  return [
    (maximum * settings.woundedPercent) / 100,
    (maximum * settings.incapacitatedPercent) / 100,
    (maximum * settings.mortalPercent) / 100,
    0 - settings.deathStrength * maximumStrength(strength),
  ];
}

/** DS-28: the state of someone with `left` hit points of `maximum`. A boundary is the worse state. */
export function woundState(
  left: number,
  maximum: number,
  strength: Rating,
  settings: DarksideSettings,
): WoundState {
  if (left >= maximum) return "unhurt";
  const from = woundThresholds(maximum, strength, settings);
  if (left > from[0]) return "stunned";
  if (left > from[1]) return "wounded";
  if (left > from[2]) return "incapacitated";
  return left > from[3] ? "mortally-wounded" : "dead";
}

/** DS-28: whether someone in this state can act and react. */
export function canAct(state: WoundState): boolean {
  return state === "unhurt" || state === "stunned" || state === "wounded";
}
