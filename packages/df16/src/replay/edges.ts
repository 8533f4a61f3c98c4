// The cases in which a small edit to a number or a condition would show.
import { DiceError, roll, type Expression } from "@pirate/dice";
import type { Df16Event } from "../events.js";
import type { Adventure } from "../model/adventure.js";
import { leavesOf, parseAmount, parseCondition } from "../model/expressions.js";
import { flowOf, type Node } from "../model/flow.js";
import type { Standing } from "../model/state.js";
import { choiceStatus, holds, valueOf } from "../rules/reading.js";

/** Which parts of a condition hold, and which comparisons are within 1 of turning. */
function casesOf(condition: string, standing: Standing, adventure: Adventure): string[] {
  const values = (name: string): number => valueOf(standing, adventure, name);
  const total = (side: Expression): number => roll(side, { values }).total;
  const close: string[] = [];
  const truths = leavesOf(parseCondition(condition)).map((leaf, index) => {
    if (leaf.kind === "flag") return holds(standing, adventure, leaf.name);
    if (leaf.kind !== "compare") return holds(standing, adventure, `${leaf.kind}(${leaf.id})`);
    const margin = total(leaf.left) - total(leaf.right);
    if (Math.abs(margin) <= 1) close.push(`${index} by ${margin}`);
    return holds(standing, adventure, leaf.left.notation + leaf.comparator + leaf.right.notation);
  });
  return [truths.join(), ...close];
}

function casesAt(node: Node, standing: Standing, adventure: Adventure): string[] {
  switch (node.kind) {
    case "if":
      return casesOf(node.step.if, standing, adventure);
    case "choices":
      return flowOf(adventure, node.section).offers.flatMap((choice) => {
        const status = choiceStatus(standing, adventure, choice);
        const cases =
          choice.if && status !== "taken" ? casesOf(choice.if, standing, adventure) : [];
        return [status, ...cases].map((one) => `${choice.id} ${one}`);
      });
    case "add":
      return Object.keys(node.step.add).flatMap((name) => {
        const max = adventure.counters?.[name]?.max;
        return max !== undefined && standing.sheet.counters[name] === max ? `${name} is full` : [];
      });
    default:
      return [];
  }
}

/** Those of a step that is about to run. */
export function edgesAt(node: Node, standing: Standing, adventure: Adventure): string[] {
  try {
    return casesAt(node, standing, adventure).map((one) => `${node.at} ${one}`);
  } catch (error) {
    // One part of a condition may be there to guard another from a division by zero.
    if (error instanceof DiceError) return [];
    throw error;
  }
}

/** Those of an event of a step: each total of a table, and each change that no limit cut short. */
export function edgesOf(event: Df16Event, node: Node, { sheet }: Standing): string[] {
  const { at, kind } = node;
  switch (event.type) {
    case "dice-rolled":
      return kind === "table" ? [`${at} ${event.total}`] : [];
    case "score-changed": {
      const isWhole = event.to > 0 && event.to !== sheet.starting[event.score];
      // A sum such as `min(4, skill - 1)` has a case for each result, and a score has few.
      const amount = node.kind === "add" && node.step.add[event.score];
      const by = typeof amount === "string" && !parseAmount(amount).hasDice ? event.by : "";
      return [`${at} ${event.score} ${by}`, ...(isWhole ? [`${at} all ${event.score}`] : [])];
    }
    case "counter-changed":
      return [`${at} ${event.counter}`, ...(event.to !== 0 ? [`${at} all ${event.counter}`] : [])];
    case "item-gained":
    case "item-lost":
    case "flag-set":
      return [`${at} ${event.type}`];
    default:
      return [];
  }
}
