import { message, type Message } from "@pirate/core";
import type { Expression } from "@pirate/dice";
import type { Adventure } from "../model/adventure.js";
import { OPPOSITE, type Condition } from "../model/expressions.js";
import { counterName, itemName, type Name } from "../model/names.js";
import { isScore } from "../model/sheet.js";

const SIGNS = { "<": "<", "<=": "≤", ">": ">", ">=": "≥", "==": "=", "!=": "≠" };

/** A plain number, or something on the sheet. */
function operandName(adventure: Adventure, { notation, names }: Expression): Name | undefined {
  if (names.length === 0) return notation;
  if (names[0] !== notation) return undefined;
  return isScore(notation) ? message(`name.${notation}`) : counterName(adventure, notation);
}

/** A condition in a reader's words. Flags and the like are the author's own, and go unnamed. */
export function needsOf(adventure: Adventure, condition: Condition, truth = true): Message {
  if (condition.kind === "not") return needsOf(adventure, condition.part, !truth);
  if ("parts" in condition) {
    const key = (condition.kind === "and") === truth ? "needs.both" : "needs.either";
    return condition.parts
      .map((part) => needsOf(adventure, part, truth))
      .reduce((first, second) =>
        first.key === "needs.more" && second.key === first.key
          ? first
          : message(key, { first, second }),
      );
  }
  if (condition.kind === "has")
    return message(`needs.has.${truth}`, { item: itemName(adventure, condition.id) });
  if (condition.kind === "compare") {
    const [left, right] = [condition.left, condition.right].map((side) =>
      operandName(adventure, side),
    );
    const sign = SIGNS[truth ? condition.comparator : OPPOSITE[condition.comparator]];
    if (left && right) return message("needs.compare", { left, sign, right });
  }
  return message("needs.more");
}
