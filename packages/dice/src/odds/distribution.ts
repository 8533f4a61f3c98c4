import { DiceError } from "../errors.js";
import { DICE_LIMITS } from "../limits.js";
import { isExpression, read, type Expression, type ParseOptions } from "../notation/parse.js";
import type { Values } from "../rolling/values.js";
import { Evaluator } from "./evaluate.js";
import { Odds, type Distribution } from "./statistics.js";
import type { Table } from "./table.js";
import { makeRoom, words, Work } from "./work.js";

/** How to work out odds. */
export interface DistributionOptions extends ParseOptions {
  readonly values?: Values;
  /**
   * How many times in a row a die's explosions are followed. When left out, 10, and more for
   * a question about a total that only deeper rolls reach.
   */
  readonly depth?: number;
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
  makeRoom(stopped.totals.length, words(stopped.whole));
  const finished = wasCut ? evaluate(false) : stopped;
  // A copy, since the caller may change its options before the next question.
  const kept = { ...options };
  const atDepth = (depth: number): Odds => distribution(expression, { ...kept, depth }) as Odds;
  return new Odds(
    { notation: expression.notation, depth, stopped, finished },
    (other) => distribution(other, kept) as Odds,
    wasCut && kept.depth === undefined ? atDepth : undefined,
  );
}
