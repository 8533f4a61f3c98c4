import { WORD, WORDS } from "./dialects.js";
import { unsupported, type Scanner } from "./scanner.js";
import type { Action, Comparator, Dialect, Node, WrittenModifier } from "./tree.js";

/** What reading modifiers needs of the parser. */
export interface Reader extends Scanner {
  readonly dialect: Dialect;
  /** A number, variable or bracket, if one is next. After a comparator it is `free`: it may be negative or a bare name, and must be there. */
  amount(free?: boolean): Node | undefined;
}

type Tests = WrittenModifier["tests"];

const COMPARATOR = /[<>]=?|[=≤≥]/y;

function readComparison(reader: Reader): Tests | undefined {
  let sign = reader.next && reader.match(COMPARATOR);
  if (!sign) return undefined;
  const inclusive = reader.dialect === "roll20";
  if (sign === "≥" || (inclusive && sign === ">")) sign = ">=";
  if (sign === "≤" || (inclusive && sign === "<")) sign = "<=";
  const target = reader.amount(true) as Node;
  return [{ comparator: sign as Comparator, target }];
}

function defaultTests({ stage, kind }: Action, before: readonly WrittenModifier[]): Tests {
  if (kind === "deduct" || kind === "subtract") {
    // Foundry's bare `df` and `sf` act on whatever the last count called a failure.
    const count = before.findLast(({ action }) => /successes|failures/.test(action.kind));
    if (count) return count.action.kind === "failures" ? count.tests : [];
  }
  const high = stage === "draw" ? kind !== "reroll" : kind === "successes" || kind === "critical";
  return [{ comparator: "=", target: high ? "highest" : "lowest" }];
}

function advise(word: string): string | undefined {
  const owner = (Object.keys(WORDS) as Dialect[]).findLast((dialect) => WORDS[dialect][word]);
  return owner && `${owner} reads it`;
}

function readModifier(
  reader: Reader,
  word: string,
  at: number,
  before: readonly WrittenModifier[],
): WrittenModifier {
  const { dialect } = reader;
  // Every expression shares it.
  const action = Object.freeze(WORDS[dialect][word]);
  if (!action) {
    unsupported(`"${word || reader.next}" in the ${dialect} dialect`, at, advise(word));
  }
  const { stage, kind } = action;
  let tests: Tests = [];
  let amount: Node | undefined;
  if (stage === "keep") {
    amount = reader.amount() ?? 1;
  } else if (kind === "min" || kind === "max") {
    amount = reader.amount() ?? reader.fail("a number");
  } else if (word === "even" || word === "odd") {
    tests = [{ comparator: "%", target: word === "odd" ? 1 : 0 }];
  } else if (stage === "draw" || stage === "score" || kind === "margin") {
    const target = reader.amount();
    // In Foundry, `x2=6` explodes sixes, twice at most. Elsewhere the `=6` counts successes.
    const compared =
      (target === undefined || (dialect === "foundry" && stage === "draw")) &&
      readComparison(reader);
    if (compared) {
      tests = compared;
      amount = target;
    } else if (target !== undefined) tests = [{ comparator: "=", target }];
    else tests = kind === "margin" ? reader.fail("a number") : defaultTests(action, before);
  }
  return { action, tests, amount, at };
}

function rank({ action: { stage, kind } }: WrittenModifier): number {
  if (stage === "draw") return kind === "reroll" ? 0 : 1;
  if (kind === "min" || kind === "max") return 2;
  if (stage === "keep") return 3;
  return kind === "successes" ? 4 : 5;
}

/** Sorts modifiers into the fixed order, and joins those of a kind: `r1r4` is one reroll. */
function inFixedOrder(written: WrittenModifier[]): WrittenModifier[] {
  const ordered: WrittenModifier[] = [];
  if (written.length > 1) written.sort((a, b) => rank(a) - rank(b));
  for (const modifier of written) {
    const { action, tests, at } = modifier;
    const last = ordered.at(-1);
    if (last?.action === action && tests.length) {
      ordered[ordered.length - 1] = { ...last, tests: [...last.tests, ...tests] };
      continue;
    }
    if (last && action.stage === "draw" && rank(last) === rank(modifier)) {
      unsupported("A second kind of reroll or explosion", at);
    }
    if (action.stage === "wild" && written.length > 1) {
      unsupported("A wild die with another modifier", at);
    }
    if (action.kind === "penalty" && !ordered.some((other) => rank(other) === 4)) {
      unsupported('"f" with no successes', at);
    }
    ordered.push(modifier);
  }
  return ordered;
}

/** Reads the modifiers after dice or a group, and gives them in the order in which they apply. */
export function readModifiers(reader: Reader): WrittenModifier[] {
  const modifiers: WrittenModifier[] = [];
  // The commonest endings spare the pattern.
  while (reader.next && reader.next !== "+" && reader.next !== "-") {
    const { at, end } = reader;
    const word = reader.match(WORD)?.toLowerCase();
    if (word === undefined) break;
    // In `2d6 d8` and `3d6>2d6`, dice were meant, and dropping would quietly give 0.
    if (word === "d" && (at > end || (modifiers.length && reader.dialect === "default"))) {
      unsupported('"d" here', at, 'drop with "dl", add with "+"');
    }
    modifiers.push(readModifier(reader, word, at, modifiers));
  }
  return reader.dialect === "foundry" ? modifiers : inFixedOrder(modifiers);
}
