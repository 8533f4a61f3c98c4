import { DiceError } from "./errors.js";

/** How far notation may go. Past one of these, a `limit` error names it. */
export const DICE_LIMITS = Object.freeze({
  /** Characters of notation. */
  length: 1000,
  /** Brackets, groups, functions and signs inside one another. */
  nesting: 50,
  /** Dice in one roll, with those that rerolls and explosions add. */
  dice: 10_000,
  /** Sides of a die. */
  sides: 1_000_000_000,
  /** Times in a row that a die is rerolled or explodes. */
  rerolls: 1000,
  /** The size of any number or total, beyond which whole numbers are not exact. */
  number: 9_007_199_254_740_991,
  /** Steps of arithmetic in one distribution. */
  work: 20_000_000,
  /** Different totals in one distribution. Each 150 digits of their chances count as one more. */
  totals: 200_000,
} as const);

export function overLimit(limit: keyof typeof DICE_LIMITS, what: string, at?: number): never {
  throw new DiceError("limit", `${what}: the ${limit} limit is ${DICE_LIMITS[limit]}.`, at);
}
