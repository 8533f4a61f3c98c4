import { PIPS, pipsOf, poolOf, type Pool, type Rating } from "../model/codes.js";
import { COMPETENT, levelOf, type Level } from "../model/levels.js";

/** DS-13. */
export const SPECIALTY_XP = 5;
export const SPECIALTY_DICE = 1;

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
  return poolOf(levelPips(pipsOf(attribute), bought + (how.specialty ? SPECIALTY_DICE : 0)));
}

/** DS-31: the dice lost by someone who has declared so many actions and made so many reactions. */
export function actionPenalty(declared: number, reactions = 0): number {
  return Math.max(0, declared + reactions - 1);
}
