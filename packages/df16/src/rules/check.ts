import { COMPARISONS, type AdventureSteps, type Comparison } from "../model/adventure.js";
import { parseAmount, type Amount } from "../model/expressions.js";
import { isScore, type Score } from "../model/sheet.js";
import type { Df16Turn } from "../types.js";
import { shiftsOf } from "./items.js";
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

export function againstOf(check: AdventureSteps["check"]["check"]): Against {
  const comparison = COMPARISONS.find((key) => check[key] !== undefined) as Comparison;
  const target = check[comparison] as Amount;
  const names = [target, check.roll].flatMap((amount) =>
    typeof amount === "string" ? parseAmount(amount).names : [],
  );
  return { comparison, target, score: names.find(isScore) };
}

export function check(turn: Df16Turn, dice: Amount, against: Against): boolean {
  const { comparison, score } = against;
  const target = amountOf(turn, against.target, "target");
  const { faces, total: rolled } = rollAmount(turn, dice, "check");
  const total = rolled + (score ? modifierOf(turn.state.sheet, turn.content, `${score}Rolls`) : 0);
  const passed = passes(total, comparison, target);
  const scored = score && { score };
  const shifts = score && shiftsOf(turn, `${score}Rolls`);
  turn.emit({
    type: "check-rolled",
    faces,
    total,
    comparison,
    target,
    ...scored,
    passed,
    ...shifts,
  });
  return passed;
}
