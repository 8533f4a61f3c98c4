import {
  COMPARISONS,
  type Adventure,
  type Comparison,
  type AdventureSteps,
} from "../content/adventure.js";
import { parseAmount, type Amount } from "../content/expressions.js";
import { isScore, type Score, type Sheet } from "./sheet.js";
import type { Df16Turn } from "../types.js";
import { amountOf, rollAmount } from "./reading.js";
import { modifierOf } from "./scores.js";

/** DF-13: whether a total passes. `under` and `over` are strict. */
export function passes(total: number, comparison: Comparison, target: number): boolean {
  if (total === target) return comparison === "atMost" || comparison === "atLeast";
  return total < target === (comparison === "under" || comparison === "atMost");
}

/** What a check is made against. */
export interface Against {
  readonly comparison: Comparison;
  readonly target: Amount;
  /** The first score that it reads, whose lasting modifier applies. */
  readonly score: Score | undefined;
}

const known = new WeakMap<object, Against>();

export function againstOf(check: AdventureSteps["check"]["check"]): Against {
  const found = known.get(check);
  if (found) return found;
  const comparison = COMPARISONS.find((key) => check[key] !== undefined) as Comparison;
  const target = check[comparison] as Amount;
  const names = [target, check.roll].flatMap((amount) =>
    typeof amount === "string" ? parseAmount(amount).names : [],
  );
  const against = { comparison, target, score: names.find(isScore) };
  known.set(check, against);
  return against;
}

export function rollModifier(
  sheet: Sheet,
  adventure: Adventure | null,
  score: Score | undefined,
): number {
  return score ? modifierOf(sheet, adventure, `${score}Rolls`) : 0;
}

export function check(
  turn: Df16Turn,
  dice: Amount,
  { comparison, target: against, score }: Against,
): boolean {
  const target = amountOf(turn, against, "target");
  const { faces, total: rolled } = rollAmount(turn, dice, "check");
  const total = rolled + rollModifier(turn.state.sheet, turn.content, score);
  const passed = passes(total, comparison, target);
  turn.emit({
    type: "check-rolled",
    faces,
    total,
    comparison,
    target,
    ...(score && { score }),
    passed,
  });
  return passed;
}
