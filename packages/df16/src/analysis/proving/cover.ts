import { leavesOf, type Condition } from "../../model/expressions.js";
import type { Allowance } from "../../planning/allowance.js";
import { mayCompare } from "./ranges.js";

type Leaf = ReturnType<typeof leavesOf>[number];

const MOST_QUESTIONS = 7;

/** What a leaf asks, and -1 if it asks it the other way round, as `b > a` does of `a < b`. */
function questionOf(leaf: Leaf): [question: string, sense: number] {
  if (leaf.kind !== "compare") return [JSON.stringify(leaf), 1];
  const [left = "", right = ""] = [leaf.left, leaf.right].map(({ notation }) =>
    notation.replace(/\s/g, ""),
  );
  return left < right ? [`${left} ${right}`, 1] : [`${right} ${left}`, -1];
}

/** Each answer is -1, 0 or 1: less, equal or more for a comparison, and else true when 1. */
function isTrue(condition: Condition, answers: ReadonlyMap<string, number>): boolean {
  if (condition.kind === "not") return !isTrue(condition.part, answers);
  if ("parts" in condition) {
    return condition.parts[condition.kind === "and" ? "every" : "some"]((part) =>
      isTrue(part, answers),
    );
  }
  const [question, sense] = questionOf(condition);
  const answer = sense * (answers.get(question) as number);
  return condition.kind === "compare"
    ? mayCompare([answer, answer], condition.comparator, [0, 0])
    : answer === 1;
}

/** Whether one of some conditions must hold by their form alone, as with `a >= b` and `a < b`. */
export function coverEveryCase(conditions: readonly Condition[], allowance: Allowance): boolean {
  const leaves = conditions.flatMap(leavesOf);
  const questions = [...new Set(leaves.map((leaf) => questionOf(leaf)[0]))];
  const covered = (answers: ReadonlyMap<string, number>): boolean => {
    allowance.spend(leaves.length);
    const next = questions[answers.size];
    return next === undefined
      ? conditions.some((condition) => isTrue(condition, answers))
      : [-1, 0, 1].every((answer) => covered(new Map(answers).set(next, answer)));
  };
  return questions.length <= MOST_QUESTIONS && covered(new Map());
}
