// Roll20 and Foundry write values into a formula as text, and only then read it.
import { DiceError, type DiceErrorCode } from "../errors.js";
import { msg } from "../language.js";
import { DICE_LIMITS, overLimit } from "../limits.js";
import { answerTo, QUERY, queryOf, type Answers } from "./queries.js";
import { read, type Expression, type ParseOptions } from "./read.js";
import type { Dialect } from "./tree.js";
import { ATTRIBUTE, find, PATH } from "./values.js";

interface FillOptions extends ParseOptions {
  readonly answers?: Answers;
}

/** Gives an error the text that its position counts in. */
function placed(error: unknown, notation: string): unknown {
  if (error instanceof DiceError) error.notation = notation;
  return error;
}

/**
 * Writes in the values, then the answers, and then any that those hold. A variable with no value
 * stays, to be refused only if the total needs it. Gives the text, and all that was written in.
 */
export function fill(
  text: string,
  dialect: Dialect,
  { values, answers }: FillOptions,
): [text: string, written: string[]] {
  const written: string[] = [];
  const answered = Object.create(null) as Record<string, string>;
  let size = text.length;
  const write = (value: string, listed = value): string => {
    written.push(listed);
    size += value.length;
    if (size > DICE_LIMITS.filled) {
      overLimit(msg`${size} characters: the filled limit is ${DICE_LIMITS.filled}.`);
    }
    return value;
  };
  const variable = (whole: string, name?: string): string => {
    const value = name && find(values, name);
    return typeof value === "string" || Number.isFinite(value) ? write(String(value)) : whole;
  };
  const query = (_: string, inside: string, closed: string, at: number): string => {
    const refuse = (message: string, code: DiceErrorCode = "bad-answer"): never => {
      throw placed(new DiceError(code, message, at), text);
    };
    if (!closed) refuse(msg`The query has no "}".`, "syntax");
    const asked = queryOf(inside);
    const answer = (answered[asked.prompt] ??= answerTo(asked, answers, refuse));
    // A number that was asked for is no name, and must not pass for text after the roll.
    return write(answer, +answer ? "" : answer);
  };
  const roll20 = dialect === "roll20";
  // Foundry leaves what follows `#` alone.
  const variables = new RegExp(roll20 ? ATTRIBUTE : `#.*|${PATH.source}`, "gsu");
  for (let level = 0; level <= DICE_LIMITS.levels; level++) {
    const before = written.length;
    text = text.replace(variables, variable);
    if (roll20 && written.length === before) text = text.replace(QUERY, query);
    if (written.length === before) return [text, written];
  }
  overLimit(msg`Nested too deeply: the levels limit is ${DICE_LIMITS.levels}.`);
}

type Reading = (notation: string, dialect: Dialect | undefined) => Expression;

/** For notation that has a second reading, which gives the fault if there is one. */
export function ifSound(
  notation: string,
  dialect: Dialect,
  reading: Reading,
): Expression | undefined {
  try {
    return reading(notation, dialect);
  } catch {
    return undefined;
  }
}

/** The notation as it stands, if each variable is in a number's place: numbers then keep their names. */
function named(notation: string, dialect: Dialect, reading: Reading): Expression | undefined {
  const expression = ifSound(notation, dialect, reading);
  if (!expression) return undefined;
  const inWords = /[@?]/.test(expression.chat?.text ?? "") || /(?<!\[)\[[^[\]]*[@?]/.test(notation);
  return inWords ? undefined : expression;
}

/** Has `use` work on what was given, once it is filled in and read. */
export function withExpression<Options extends FillOptions, Result>(
  given: string | Expression,
  options: Options,
  reading: Reading,
  use: (expression: Expression, options: Options) => Result,
): Result {
  // An untyped caller may pass anything, which `read` refuses.
  const parsed = (given as Partial<Expression> | undefined)?.root !== undefined;
  const dialect = parsed ? (given as Expression).unfilled : options.dialect;
  if (parsed && !dialect) return use(given as Expression, options);
  const notation = parsed ? (given as Expression).notation : (given as string);
  if (!isFilled(notation, dialect)) return use(reading(notation, dialect), options);

  const kept = named(notation, dialect, reading);
  if (kept?.names.every((name) => typeof find(options.values, name) !== "string")) {
    return use(kept, options);
  }
  const [text, written] = fill(notation, dialect, options);
  try {
    return use(read(text, dialect, written), options);
  } catch (error) {
    throw placed(error, text);
  }
}

/** Whether notation may have values or answers written into it. */
export function isFilled(notation: unknown, dialect?: Dialect): dialect is Dialect {
  // What is far too long goes straight to `read`, which refuses it.
  return (
    !!dialect &&
    dialect !== "default" &&
    typeof notation === "string" &&
    notation.length <= DICE_LIMITS.filled &&
    /@|\?\{/.test(notation)
  );
}
