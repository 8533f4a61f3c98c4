import { PIPS, pipsOf, poolOf, type Pool, type Rating } from "./codes.js";

/**
 * A skill's level: `"untrained"`, `"apprentice"`, `"competent"`, `"master 1"` and so on, or the
 * number of levels bought, from 0.
 */
export type Level = string | number;

const NAMES = ["untrained", "apprentice", "competent"];
const COMPETENT = 2;

export const LEVEL = /^(?:untrained|apprentice|competent|master ([1-9]\d?))$/;

/** DS-13. */
export const SPECIALTY_XP = 5;

/** How many levels have been bought: 4 for `"master 2"`. Throws a `RangeError` on a bad level. */
export function levelOf(level: Level): number {
  if (typeof level === "number" && Number.isInteger(level) && level >= 0) return level;
  const found = LEVEL.exec(String(level));
  if (!found) {
    throw new RangeError(`${JSON.stringify(level)} is not a level such as apprentice or master 2.`);
  }
  return found[1] ? COMPETENT + Number(found[1]) : NAMES.indexOf(found[0]);
}

/** The *n* of "master *n*", or 0 below master. */
export function masteryOf(level: Level): number {
  return Math.max(0, levelOf(level) - COMPETENT);
}

/** A level as a file writes it. */
export function levelName(level: Level): string {
  return NAMES[levelOf(level)] ?? `master ${masteryOf(level)}`;
}

/** What changes a skill's price. */
export interface SkillPricing {
  /** Whether it is one of the background's six. */
  readonly background?: boolean;
  readonly backgroundDiscount?: "half-price" | "half-point";
}

/** DS-7, DS-10: the XP that this one level costs. */
export function levelCost(level: Level, pricing: SkillPricing = {}): number {
  const price = [0, 1, 2, 4, 8][levelOf(level)] ?? 16;
  if (!pricing.background || price === 0) return price;
  return pricing.backgroundDiscount === "half-point" ? price - 0.5 : price / 2;
}

/** DS-10: the XP that every level up to this one costs. */
export function skillCost(level: Level, pricing: SkillPricing = {}): number {
  let total = 0;
  for (let each = levelOf(level); each > 0; each--) total += levelCost(each, pricing);
  return total;
}

/** DS-9. */
function untrainedDice(dice: number, background: boolean): Pool {
  if (dice <= 2) return { dice: 1, modifier: background ? -2 : -3 };
  if (dice <= 6) return { dice: 1, modifier: dice <= 4 ? 0 : 2 };
  return { dice: 2, modifier: 0 };
}

/** DS-11: what a level rolls, in pips. */
export function levelPips(attribute: number, level: number): number {
  return attribute + (level - COMPETENT) * PIPS;
}

/** DS-33: the level that a stat block's dice stand for, which sets its mastery. */
export function levelOfPips(attribute: number, pips: number): number {
  return Math.max(1, COMPETENT + Math.floor((pips - attribute) / PIPS));
}

/** DS-9, DS-11, DS-13: what a skill rolls. */
export function skillDice(
  attribute: Rating,
  level: Level,
  how: { readonly background?: boolean; readonly specialty?: boolean } = {},
): Pool {
  const { dice } = poolOf(attribute);
  const bought = levelOf(level);
  if (bought === 0) return untrainedDice(dice, how.background ?? false);
  if (bought === 1 && dice < 2) return { dice: 1, modifier: -2 };
  return poolOf(levelPips(pipsOf(attribute), bought + (how.specialty ? 1 : 0)));
}

/** Names are the players' own words, so "Heavy pistol" and "heavy-pistol" are one. */
export function plainWords(words: string): string {
  return words
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}

export function sameWords(one: string, other: string): boolean {
  return one === other || plainWords(one) === plainWords(other);
}
