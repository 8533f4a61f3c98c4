import { DiceError } from "../errors.js";
import { DICE_LIMITS } from "../limits.js";
import { fill, ifSound, isFilled } from "./filling.js";
import { QUERY, type Query } from "./queries.js";
import { read, type Expression, type ParseOptions } from "./read.js";
import type { Dialect } from "./tree.js";
import { find, type Values } from "./values.js";

/** An expression, or the reason why there is none. */
export type ParseResult =
  | { readonly ok: true; readonly expression: Expression }
  | { readonly ok: false; readonly error: DiceError };

/** Throws the faults that it has while its values and answers are unknown. */
function mayRollDice(notation: string, dialect: Dialect, asks: boolean): boolean {
  // A long drop-down leaves a short formula.
  if (asks && notation.length > DICE_LIMITS.length) return true;
  const asVariable = (query: string): string => `${"@{".padEnd(query.length - 1, "?")}}`;
  try {
    return read(asks ? notation.replace(QUERY, asVariable) : notation, dialect).hasDice || asks;
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    // In `1d20 Attack - @{weapon}`, only the value tells a dash from a subtraction.
    const inText = /^\s\p{L}.*[@?]/su.test(notation.slice((error.position ?? 0) - 1));
    if (error.code === "unknown-value" || (error.code === "syntax" && inText)) return true;
    throw error;
  }
}

/** Lists what a sheet's notation needs, by filling it in with the defaults. */
function survey(notation: string, dialect: Dialect, values: Values | undefined): Expression {
  const names = new Set<string>();
  const queries: Query[] = [];
  const [filled] = fill(notation, dialect, {
    values(name) {
      names.add(name);
      return find(values, name) as string | undefined;
    },
    answers(_, query) {
      queries.push(query);
      return query.default === undefined ? "" : undefined;
    },
  });
  let hasDice: boolean;
  try {
    hasDice = mayRollDice(notation, dialect, queries.length > 0);
  } catch (error) {
    // A value may complete a name or a number, as in `@{skill_@{n}}`.
    if (!ifSound(filled, dialect, read)) throw error;
    hasDice = true;
  }
  return { notation, names: [...names], queries, hasDice, root: 0, unfilled: dialect };
}

/** Reads notation such as `4d6kh3 + strength`. It does not throw. */
export function parse(notation: string, options?: ParseOptions): ParseResult {
  const dialect = options?.dialect;
  try {
    const expression = isFilled(notation, dialect)
      ? survey(notation, dialect, options?.values)
      : read(notation, dialect);
    return { ok: true, expression };
  } catch (error) {
    if (error instanceof DiceError) return { ok: false, error };
    throw error;
  }
}
