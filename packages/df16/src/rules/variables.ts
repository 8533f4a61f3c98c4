import type { Adventure } from "../model/adventure.js";
import { leavesOf, parseAmount, parseCondition, type Amount } from "../model/expressions.js";
import { allNodes, type Node } from "../model/flow.js";
import type { Modifier } from "../model/sheet.js";
import type { Standing } from "../model/state.js";
import { againstOf } from "./check.js";
import { valueOf } from "./reading.js";

// Analysis sees a game as numbered variables: every name that an amount may read, and these, each
// 0 or 1 but for `modifier`: flag:x, has:x, visited:x, taken:section.choice, at:x, noted:x, modifier:x.

/** The amounts that a step works out. */
export function amountsOf(node: Node): Amount[] {
  switch (node.kind) {
    case "add":
      return Object.values(node.step.add);
    case "set":
      return Object.values(node.step.set).filter((value) => typeof value !== "boolean");
    case "check":
      return [node.step.check.roll, againstOf(node.step.check).target];
    case "harm":
      return [node.step.harm];
    case "table":
      return [node.step.table.roll];
    case "ask":
      return [node.step.ask.min, node.step.ask.max];
    case "signal":
      return Object.values(node.step.with ?? {});
    default:
      return [];
  }
}

export function conditionVariables(condition: string): string[] {
  return leavesOf(parseCondition(condition)).flatMap((leaf) => {
    if (leaf.kind === "compare") return [...leaf.left.names, ...leaf.right.names];
    return leaf.kind === "flag" ? `flag:${leaf.name}` : `${leaf.kind}:${leaf.id}`;
  });
}

/** The variables that the author has a step read. */
export function readsOf(node: Node): string[] {
  if (node.kind === "if") return conditionVariables(node.step.if);
  if (node.kind === "choices") {
    return (node.step.choices ?? []).flatMap((choice) => [
      ...(choice.if === undefined ? [] : conditionVariables(choice.if)),
      ...(choice.once ? [`taken:${node.section}.${choice.id}`] : []),
    ]);
  }
  return amountsOf(node).flatMap((amount) =>
    typeof amount === "string" ? parseAmount(amount).names : [],
  );
}

/** The sections that some `visited` asks about. */
export function watchedSections(adventure: Adventure): Set<string> {
  const reads = allNodes(adventure).flatMap((node) => readsOf(node));
  return new Set(reads.flatMap((variable) => /^visited:(.*)/.exec(variable)?.[1] ?? []));
}

/** The variable for what a top-level fighter has left. */
export function woundsVariable(adventure: Adventure, id: string): string {
  return `${id}.${"strike" in (adventure.enemies?.[id] ?? {}) ? "strength" : "stamina"}`;
}

/** The items that carry a modifier, each with its size. */
export function carriers(
  adventure: Adventure,
  modifier: Modifier,
): [variable: string, by: number][] {
  return Object.entries(adventure.items ?? {}).flatMap(([id, { modifiers }]) =>
    modifiers?.[modifier] ? [[`has:${id}`, modifiers[modifier]]] : [],
  );
}

/** A function that reads one variable, as a condition would. */
export function readerOf(adventure: Adventure, variable: string): (standing: Standing) => number {
  const [kind, id] = variable.split(":") as [string, string?];
  if (id === undefined) return (standing) => valueOf(standing, adventure, variable);
  const readers: Record<string, (standing: Standing) => number> = {
    flag: ({ sheet }) => Number(sheet.flags.includes(id)),
    has: ({ sheet }) => Number(sheet.items.includes(id)),
    modifier: ({ sheet }) => sheet.modifiers[id as Modifier] ?? 0,
    visited: ({ story }) =>
      Number(story.visited.includes(id) && !(story.section === id && story.firstVisit)),
    taken: ({ story }) => Number(story.taken.includes(id)),
    at: ({ story }) => Number(story.voyage.at(-1) === id),
    noted: ({ story }) => Number(story.noted === id),
  };
  return readers[kind] as (standing: Standing) => number;
}
