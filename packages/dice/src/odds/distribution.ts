import { DiceError } from "../errors.js";
import { DICE_LIMITS } from "../limits.js";
import { isExpression, read, type Expression, type ParseOptions } from "../notation/parse.js";
import type { Values } from "../rolling/values.js";
import { Evaluator } from "./evaluate.js";
import type { Fraction } from "./fraction.js";
import { Odds } from "./statistics.js";
import type { Table } from "./table.js";
import { Work } from "./work.js";

/** How to work out odds. */
export interface DistributionOptions extends ParseOptions {
  readonly values?: Values;
  /** How many times in a row a die's explosions are followed. 10 when left out. */
  readonly depth?: number;
}

/** A total and its chance. */
export interface Outcome {
  readonly total: number;
  readonly probability: Fraction;
}

/**
 * The exact odds of a roll.
 *
 * Dice that explode are followed to `depth`. Rolls that would go further make up `leftOver`, and
 * are in neither `outcomes` nor `probability`. The other figures count such a roll as if it had
 * stopped there, so `atLeast(4)` of `1d6!` is exactly 1/2, and no chance is out by more than
 * `leftOver` (for two rolls, by more than the sum of theirs).
 */
export interface Distribution {
  readonly notation: string;
  /** From the lowest total to the highest. With `leftOver`, their chances add up to 1. */
  readonly outcomes: readonly Outcome[];
  readonly min: number;
  readonly max: number;
  readonly mean: Fraction;
  readonly variance: Fraction;
  readonly depth: number;
  /** The chance of exploding beyond `depth`. Zero for a roll that cannot. */
  readonly leftOver: Fraction;
  /** The chance of exactly this total. */
  probability(total: number): Fraction;
  /** The chance of this total or more. */
  atLeast(total: number): Fraction;
  /** The chance of this total or less. */
  atMost(total: number): Fraction;
  /** The lowest total whose `atMost` reaches `share`, from 0 to 1. The median is at 0.5. */
  quantile(share: number | Fraction): number;
  /** The chance of rolling strictly more than another roll. Notation is read with these options. */
  beats(other: Distribution | Expression | string): Fraction;
  /** The chance of rolling the same as another roll. */
  ties(other: Distribution | Expression | string): Fraction;
  /** Every figure, with fractions as text and the outcomes as `pmf: { "7": "1/6" }`. */
  toJSON(): DistributionJson;
}

/** A distribution as `JSON.stringify` writes it. */
export interface DistributionJson {
  notation: string;
  min: number;
  max: number;
  mean: string;
  variance: string;
  depth: number;
  leftOver: string;
  pmf: Record<string, string>;
}

/** Works out the exact odds of notation, or of an expression from `parse`. Throws a `DiceError`. */
export function distribution(
  notation: string | Expression,
  options: DistributionOptions = {},
): Distribution {
  const { values, depth = 10 } = options;
  if (!Number.isInteger(depth) || depth < 1 || depth > DICE_LIMITS.rerolls) {
    const range = `from 1 to ${DICE_LIMITS.rerolls}`;
    throw new DiceError("bad-argument", `The depth must be a whole number ${range}.`);
  }
  const expression = isExpression(notation) ? notation : read(notation, options.dialect);
  const work = new Work();
  let wasCut = false;
  const cut = (): void => void (wasCut = true);
  const evaluate = (stop: boolean): Table =>
    new Evaluator(values, { depth, stop, work, cut }).table(expression.root);
  const stopped = evaluate(true);
  const finished = wasCut ? evaluate(false) : stopped;
  return new Odds(expression.notation, depth, stopped, finished, (other) =>
    distribution(other, options),
  );
}
