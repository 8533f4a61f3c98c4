import { poolOf, sum, type Rating } from "../model/codes.js";
import { masteryOf, type Level } from "../model/levels.js";
import { WOUND_STATES, type WoundState } from "../model/terms.js";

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

/** DS-28: the hit points from which one is wounded, incapacitated, mortally wounded and dead. */
export function woundThresholds(maximum: number, strength: Rating): number[] {
  return [maximum / 2, maximum / 4, 0, -maximumStrength(strength)];
}

/** DS-28: the state of someone with `left` hit points of `maximum`. A boundary is the worse state. */
export function woundState(left: number, maximum: number, strength: Rating): WoundState {
  if (left >= maximum) return "unhurt";
  const reached = woundThresholds(maximum, strength).findLastIndex((most) => left <= most);
  return WOUND_STATES[reached + 2] as WoundState;
}

/** DS-28: whether someone in this state can act and react. */
export function canAct(state: WoundState): boolean {
  return state === "unhurt" || state === "stunned" || state === "wounded";
}
