import { DiceError } from "../errors.js";
import { DICE_LIMITS, overLimit } from "../limits.js";
import { WORDS } from "./dialects.js";
import { Parser } from "./parser.js";
import { hasDice, type Dialect, type Node } from "./tree.js";

/** Notation that has been read once, to roll many times. */
export interface Expression {
  readonly notation: string;
  /** The named values that it reads, each once. */
  readonly names: readonly string[];
  readonly hasDice: boolean;
  /** @hidden The syntax tree. Its shape is private and may change in any release. */
  readonly root: Node;
}

/** How to read notation. */
export interface ParseOptions {
  /** `default` when left out. */
  readonly dialect?: Dialect;
}

/** An expression, or the reason why there is none. */
export type ParseResult =
  | { readonly ok: true; readonly expression: Expression }
  | { readonly ok: false; readonly error: DiceError };

const CHAT_COMMAND = /\/r(?:oll)?\s/iy;

/** Like `parse`, but it throws. */
export function read(notation: string, dialect: Dialect = "default"): Expression {
  if (typeof notation !== "string") throw new DiceError("bad-argument", "Notation must be text.");
  if (!Object.hasOwn(WORDS, dialect)) {
    throw new DiceError("bad-argument", "The dialect must be default, roll20 or foundry.");
  }
  if (notation.length > DICE_LIMITS.length) {
    overLimit("length", `${notation.length} characters`, DICE_LIMITS.length);
  }
  const parser = new Parser(notation, dialect);
  if (parser.next === "/") parser.match(CHAT_COMMAND);
  const root = parser.sum();
  // In Roll20, # calls a macro. Elsewhere it starts a comment.
  if (parser.next && (parser.next !== "#" || dialect === "roll20")) parser.fail("an operator");
  return { notation, names: parser.names, hasDice: hasDice(root), root };
}

/** Reads notation such as `4d6kh3 + strength`. It does not throw. */
export function parse(notation: string, options?: ParseOptions): ParseResult {
  try {
    return { ok: true, expression: read(notation, options?.dialect) };
  } catch (error) {
    if (error instanceof DiceError) return { ok: false, error };
    throw error;
  }
}

/** Tells an expression from notation, and from whatever else an untyped caller passed. */
export function isExpression(given: string | Expression): given is Expression {
  return (given as Partial<Expression> | undefined)?.root !== undefined;
}
