import { sum } from "./attributes.js";
import { poolOf, type Rating } from "./codes.js";
import { masteryOf, type Level } from "./skills.js";

/** DS-28: the wound states, from the best to the worst. */
export const WOUND_STATES = Object.freeze([
  "unhurt",
  "stunned",
  "wounded",
  "incapacitated",
  "mortally-wounded",
  "dead",
] as const);

/** How badly a character is hurt. */
export type WoundState = (typeof WOUND_STATES)[number];

/** DS-25: the highest roll of the code. */
export function maximumStrength(strength: Rating): number {
  const { dice, modifier } = poolOf(strength);
  return dice * 6 + modifier;
}

/** DS-25: hit points when unhurt. `earnedXp` is all that was awarded in play, spent or not. */
export function hitPoints(strength: Rating, earnedXp = 0): number {
  return 3 * maximumStrength(strength) + Math.floor(earnedXp / 4);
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
export function contactDamage(strength: Rating, bonus = 0): number {
  return Math.floor(maximumStrength(strength) / 2) + bonus;
}

/** DS-27: the damage of a thrown or ranged weapon. `faces` are those of the Strength dice. */
export function rangedDamage(
  strength: Rating,
  faces: readonly number[],
  weaponFace: number,
  bonus = 0,
): number {
  return Math.floor((sum(faces) + poolOf(strength).modifier + weaponFace) / 2) + bonus;
}

/** DS-28: the state of someone with `left` hit points of `maximum`. A boundary is the worse state. */
export function woundState(left: number, maximum: number, strength: Rating): WoundState {
  if (left >= maximum) return "unhurt";
  if (left * 2 > maximum) return "stunned";
  if (left * 4 > maximum) return "wounded";
  if (left > 0) return "incapacitated";
  return left > -maximumStrength(strength) ? "mortally-wounded" : "dead";
}

/** DS-28: whether someone in this state can act and react. */
export function canAct(state: WoundState): boolean {
  return state === "unhurt" || state === "stunned" || state === "wounded";
}
