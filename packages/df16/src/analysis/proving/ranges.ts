import { DiceError, roll, type Expression } from "@pirate/dice";
import { OPPOSITE, parseAmount } from "../../model/expressions.js";
import type { Amount, Comparator, Condition } from "../../model/expressions.js";
import { rollOdds } from "../../planning/totals.js";
import { wholeAmount } from "../../rules/reading.js";
import type { Box, Range } from "./box.js";

const ANY: Range = [-Infinity, Infinity];
const MOST_POINTS = 64;

/** Whether the extremes are at the ends of each name's range: so they are, if each is used once. */
function isMonotonic({ notation, names }: Expression): boolean {
  const uses = notation.match(/[\p{L}_][\p{L}\p{N}_.]*/gu)?.filter((word) => names.includes(word));
  return uses?.length === names.length && !/abs|[/÷]\s*[^\s\d]|%/i.test(notation);
}

/** Every total that an expression may have in a box, and whether it may be impossible to work out. */
export function rangeOf(expression: Expression, box: Box): { range: Range; mayFail: boolean } {
  const { names, hasDice, notation } = expression;
  box.allowance.spend(10 + notation.length / 4);
  const ranges = names.map((name) => box.get(name));
  const few =
    ranges.reduce((points, [least, most]) => points * (most - least + 1), 1) <= MOST_POINTS;
  const divides = [...notation.matchAll(/[/÷%]\s*([\p{L}\p{N}_.]*)/gu)].some(([, divisor = ""]) => {
    const [least, most] = names.includes(divisor)
      ? box.get(divisor)
      : [Number(divisor), Number(divisor)];
    return !(least > 0 || most < 0);
  });
  if (!few && !(names.length <= 6 && isMonotonic(expression)))
    return { range: ANY, mayFail: divides };

  const points = ranges.reduce<number[][]>(
    (sofar, [least, most]) => {
      const values = few
        ? Array.from({ length: most - least + 1 }, (_, step) => least + step)
        : [least, most];
      return sofar.flatMap((point) => values.map((value) => [...point, value]));
    },
    [[]],
  );
  box.allowance.spend(points.length * (1 + notation.length / 8));
  let mayFail = false;
  const totals = points.flatMap((point) => {
    const values = (name: string): number => point[names.indexOf(name)] as number;
    if (hasDice) {
      const odds = rollOdds(expression, values, box.allowance);
      const [first, last] = [odds.totals?.[0], odds.totals?.at(-1)];
      mayFail ||= odds.mayFail;
      // Odds follow exploding dice only so far.
      return first && last && odds.leftOver === 0 ? [first.total, last.total] : ANY;
    }
    try {
      return roll(expression, { values }).total;
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      mayFail ||= divides;
      return ANY;
    }
  });
  return { range: [Math.min(...totals), Math.max(...totals)], mayFail };
}

/** The same for an amount, which is whole. */
export function amountRange(amount: Amount, box: Box): Range {
  if (typeof amount === "number") return [amount, amount];
  const [least, most] = rangeOf(parseAmount(amount), box).range;
  return [wholeAmount(least), wholeAmount(most)];
}

const MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!=" } as const;

export function mayCompare(
  [least, most]: Range,
  comparator: Comparator,
  [from, to]: Range,
): boolean {
  if (comparator === "!=") return least !== to || most !== from;
  if (comparator === "==") return least <= to && from <= most;
  if (comparator === "<" || comparator === "<=")
    return least < to || (comparator === "<=" && least === to);
  return most > from || (comparator === ">=" && most === from);
}

/** The parts of a box in which a side of a comparison, if it is a lone name, can satisfy it. */
function satisfying(box: Box, side: Expression, comparator: Comparator, [from, to]: Range): Box[] {
  const [name] = side.names;
  if (name !== side.notation) return [box];
  const [below, above]: [Range, Range] = [
    [-Infinity, Math.ceil(to) - 1],
    [Math.floor(from) + 1, Infinity],
  ];
  const allowed: Record<Comparator, Range[]> = {
    "<": [below],
    ">": [above],
    "<=": [[-Infinity, Math.floor(to)]],
    ">=": [[Math.ceil(from), Infinity]],
    "==": [[Math.ceil(from), Math.floor(to)]],
    "!=": from === to ? [below, above] : [ANY],
  };
  return allowed[comparator].flatMap((range) => box.narrowed(name, range));
}

const MOST_PARTS = 8;

/** The parts of a box in which a condition may be true, or false. None means that it cannot be. */
export function assuming(box: Box, condition: Condition, truth: boolean): Box[] {
  box.allowance.spend(1);
  if (condition.kind === "not") return assuming(box, condition.part, !truth);
  if ("parts" in condition) {
    const few = (boxes: Box[]): Box[] =>
      boxes.length > MOST_PARTS ? [boxes.reduce((a, b) => a.joined(b))] : boxes;
    return (condition.kind === "and") === truth
      ? condition.parts.reduce(
          (boxes, part) => few(boxes.flatMap((one) => assuming(one, part, truth))),
          [box],
        )
      : few(condition.parts.flatMap((part) => assuming(box, part, truth)));
  }
  if (condition.kind !== "compare") {
    const variable =
      condition.kind === "flag" ? `flag:${condition.name}` : `${condition.kind}:${condition.id}`;
    return box.narrowed(variable, truth ? [1, 1] : [0, 0]);
  }
  const comparator = truth ? condition.comparator : OPPOSITE[condition.comparator];
  const [left, right] = [rangeOf(condition.left, box).range, rangeOf(condition.right, box).range];
  if (!mayCompare(left, comparator, right)) return [];
  return satisfying(box, condition.left, comparator, right).flatMap((part) =>
    satisfying(part, condition.right, MIRRORED[comparator], left),
  );
}

/** Whether a condition may be impossible to work out. A part is read only where it still matters. */
export function mayFail(box: Box, condition: Condition): boolean {
  if (condition.kind === "not") return mayFail(box, condition.part);
  if (condition.kind === "compare")
    return [condition.left, condition.right].some((side) => rangeOf(side, box).mayFail);
  if (!("parts" in condition)) return false;
  return condition.parts.some((part, at) => {
    const earlier = { ...condition, parts: condition.parts.slice(0, at) };
    return assuming(box, earlier, condition.kind === "and").some((left) => mayFail(left, part));
  });
}
