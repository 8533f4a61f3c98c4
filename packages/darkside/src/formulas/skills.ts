import { PIPS, pipsOf, poolOf, type Pool, type Rating } from "../model/codes.js";
import { COMPETENT, levelOf, type Level } from "../model/levels.js";
import { LEVEL_PRICES, type DarksideSettings } from "../model/settings.js";

/** DS-7, DS-10: the XP that this one level costs, in a `background` skill or another. */
export function levelCost(level: Level, background: boolean, settings: DarksideSettings): number {
  const bought = levelOf(level);
  if (bought === 0) return 0;
  const price = settings[LEVEL_PRICES[bought - 1] ?? "master3Xp"];
  if (!background) return price;
  return settings.backgroundDiscount === "half-point" ? price - 0.5 : price / 2;
}

/** DS-9. */
function untrainedDice(dice: number, background: boolean, bonus: number): Pool {
  if (dice <= 2) return { dice: 1, modifier: bonus - (background ? 2 : 3) };
  if (dice <= 6) return { dice: 1, modifier: bonus + (dice <= 4 ? 0 : 2) };
  return { dice: 2, modifier: bonus };
}

/** DS-11: what a level rolls, in pips. */
export function levelPips(attribute: number, level: number): number {
  return attribute + (level - COMPETENT) * PIPS;
}

/** DS-33: the level that a stat block's dice stand for, which sets its mastery. */
export function levelOfPips(attribute: number, pips: number): number {
  return Math.max(1, COMPETENT + Math.floor((pips - attribute) / PIPS));
}

/** DS-9, DS-11: what a skill rolls. */
export function skillDice(
  attribute: Rating,
  level: Level,
  background: boolean,
  settings: DarksideSettings,
): Pool {
  const { dice } = poolOf(attribute);
  const bought = levelOf(level);
  if (bought === 0) return untrainedDice(dice, background, settings.untrainedBonus);
  if (bought === 1 && dice < 2) return { dice: 1, modifier: -2 };
  return poolOf(levelPips(pipsOf(attribute), bought));
}

/** DS-31: the dice lost by someone who has declared so many actions and made so many reactions. */
export function actionPenalty(
  declared: number,
  reactions: number,
  settings: DarksideSettings,
): number {
  return Math.max(0, declared + reactions - 1) * settings.actionDice;
}
