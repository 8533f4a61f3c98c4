// The formulas as users call them: by the rulebook, but for any `options`, such as `view.settings`.
// The rules call the ones beneath, which cannot be called without the table's settings.
import { settingsFrom } from "@pirate/core/internal";
import { PIPS, pipsOf, type Pool, type Rating } from "../model/codes.js";
import { levelOf, type Level } from "../model/levels.js";
import { RULEBOOK, type DarksideOptions, type DarksideSettings } from "../model/settings.js";
import type { Side, WoundState } from "../model/terms.js";
import * as awards from "./awards.js";
import * as force from "./force.js";
import * as harm from "./harm.js";
import * as skills from "./skills.js";

export function under(options: DarksideOptions | undefined): DarksideSettings {
  return options ? settingsFrom(RULEBOOK, options) : RULEBOOK;
}

/** DS-21: the XP that a scenario earns. */
export function scenarioXp(award: awards.ScenarioAward, options?: DarksideOptions): number {
  return awards.scenarioXp(award, under(options));
}

/**
 * DS-23, DS-24: the FP that a deed earns a flame, or costs it if negative. Throws a `RangeError`
 * unless the aims are all of one flame.
 */
export function deedFp(flame: Side, deed: awards.Deed, options?: DarksideOptions): number {
  return awards.deedFp(flame, deed, under(options));
}

/** DS-17: the FP that this one rank costs. Throws a `RangeError` outside 0 to 9. */
export function rankCost(rank: number, options?: DarksideOptions): number {
  return force.rankCost(rank, under(options));
}

/** DS-17: the FP that every rank up to this one costs. */
export function powerCost(rank: number, options?: DarksideOptions): number {
  return force.powerCost(rank, under(options));
}

/** DS-20: a flame's level, from all the FP ever gained, less penalties. */
export function flameLevel(totalFp: number, options?: DarksideOptions): number {
  return force.flameLevel(totalFp, under(options));
}

/** DS-25: hit points when unhurt. `earnedXp` is all that was awarded in play, spent or not. */
export function hitPoints(strength: Rating, earnedXp = 0, options?: DarksideOptions): number {
  return harm.hitPoints(strength, earnedXp, under(options));
}

/** DS-26: the damage of a blow in contact. `bonus` is from `masteryBonus`. */
export function contactDamage(strength: Rating, bonus = 0, options?: DarksideOptions): number {
  return harm.contactDamage(strength, bonus, under(options));
}

/** DS-27: the damage of a thrown or ranged weapon. `faces` are those of the Strength dice. */
export function rangedDamage(
  strength: Rating,
  faces: readonly number[],
  weaponFace: number,
  bonus = 0,
  options?: DarksideOptions,
): number {
  return harm.rangedDamage(strength, faces, weaponFace, bonus, under(options));
}

/** DS-28: the state of someone with `left` hit points of `maximum`. A boundary is the worse state. */
export function woundState(
  left: number,
  maximum: number,
  strength: Rating,
  options?: DarksideOptions,
): WoundState {
  return harm.woundState(left, maximum, strength, under(options));
}

/** What changes a skill's price. */
export interface SkillPricing extends DarksideOptions {
  /** Whether it is one of the background's skills. */
  readonly background?: boolean;
}

/** DS-7, DS-10: the XP that this one level costs. */
export function levelCost(level: Level, pricing?: SkillPricing): number {
  return skills.levelCost(level, !!pricing?.background, under(pricing));
}

/** DS-10: the XP that every level up to this one costs. */
export function skillCost(level: Level, pricing?: SkillPricing): number {
  let total = 0;
  for (let each = levelOf(level); each > 0; each--) total += levelCost(each, pricing);
  return total;
}

/** DS-9, DS-11, DS-13: what a skill rolls. */
export function skillDice(
  attribute: Rating,
  level: Level,
  how: { readonly background?: boolean; readonly specialty?: boolean } = {},
  options?: DarksideOptions,
): Pool {
  const settings = under(options);
  const { dice, modifier } = skills.skillDice(attribute, level, !!how.background, settings);
  const trained = levelOf(level) > (pipsOf(attribute) < 2 * PIPS ? 1 : 0);
  return { dice: dice + (how.specialty && trained ? settings.specialtyDice : 0), modifier };
}

/** DS-31: the dice lost by someone who has declared so many actions and made so many reactions. */
export function actionPenalty(declared: number, reactions = 0, options?: DarksideOptions): number {
  return skills.actionPenalty(declared, reactions, under(options));
}
