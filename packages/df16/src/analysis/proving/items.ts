import { activeItems, HOOKS, itemEntry, following, reach } from "../../model/flow.js";
import type { Hook, Node } from "../../model/flow.js";
import { actsOn } from "../../rules/items.js";
import type { Box } from "./box.js";
import type { Branch } from "./places.js";
import { exactly, type Sheets } from "./sheets.js";

/** A survey knows a step by its identity, so each copy is made once. */
const copies = new WeakMap<Node, Map<Node, Node>>();

/** An item's steps as they run at one wait: in its section, and leading back to it. */
function copyAt(wait: Node, entry: Node, box: Box): Node {
  const made = copies.get(wait) ?? new Map<Node, Node>();
  copies.set(wait, made);
  const copyOf = (node: Node): Node => made.get(node) as Node;
  const steps = reach([entry], following);
  box.allowance.spend(steps.size);
  if (made.has(entry)) return copyOf(entry);
  for (const node of steps) made.set(node, { ...node, section: wait.section });
  for (const node of steps) {
    const branches = Object.entries(node.branches).map(([name, to]) => [name, copyOf(to)] as const);
    const next = node.kind === "resume" ? wait : node.next && copyOf(node.next);
    Object.assign(copyOf(node), { next, branches: Object.fromEntries(branches) });
  }
  return copyOf(entry);
}

function held({ adventure }: Sheets, box: Box): [id: string, part: Box][] {
  box.allowance.spend(activeItems(adventure).length);
  return activeItems(adventure).flatMap((id) =>
    box.narrowed(`has:${id}`, exactly(1)).map((part): [string, Box] => [id, part]),
  );
}

/** The use of each item that may be held at a wait. */
export function useBranches(sheets: Sheets, wait: Node, box: Box, optional: boolean): Branch[] {
  return held(sheets, box).flatMap(([id, part]) => {
    const { use } = sheets.adventure.items?.[id] ?? {};
    if (!use) return [];
    const node = copyAt(wait, itemEntry(sheets.adventure, id, "use"), box);
    const after = use.keep ? part : part.with([[`has:${id}`, exactly(0)]]);
    // In a fight the box holds wounds that may never come, so nothing is sure there.
    const sure = part === box && wait.kind === "choices";
    return [{ to: [{ node, box: after }], sure, optional }];
  });
}

/** What each item that may be held does on a blow. */
export function hookBranches(sheets: Sheets, fight: Node<"duel" | "battle">, box: Box): Branch[] {
  const { adventure } = sheets;
  return held(sheets, box).flatMap(([id, part]) =>
    HOOKS.filter((hook: Hook) => actsOn(adventure, id, hook, fight.kind)).map((hook) => ({
      to: [{ node: copyAt(fight, itemEntry(adventure, id, hook), box), box: part }],
      sure: false,
    })),
  );
}

/** The part of a box in which no item can be used. */
export function emptyHanded({ adventure }: Sheets, box: Box): Box[] {
  return activeItems(adventure)
    .filter((id) => adventure.items?.[id]?.use)
    .reduce((parts, id) => parts.flatMap((part) => part.narrowed(`has:${id}`, exactly(0))), [box]);
}
