import type { Adventure, Counter } from "../model/adventure.js";
import { effectsIn, fightOf, nodeAt, type Node } from "../model/flow.js";
import { isScore, type Modifiers } from "../model/sheet.js";
import type { Standing } from "../model/state.js";
import type { Effects } from "../model/view.js";
import { valueOf } from "../rules/reading.js";
import { readsOf } from "../rules/variables.js";

const TELLING = ["say", "signal", "note"];

/** Whether a step can neither change the course of a fight nor meet a fault. */
function isIdle(node: Node): boolean {
  if (node.kind !== "add" && node.kind !== "set") return [...TELLING, "resume"].includes(node.kind);
  return Object.entries(node.kind === "add" ? node.step.add : node.step.set).every(
    ([name, by]) => typeof by !== "string" && !isScore(name) && name !== "days",
  );
}

/** For `JSON.stringify`: a list of steps, less what only tells the story. */
function untold(_: string, value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return (value as object[])
    .filter((step) => !TELLING.some((kind) => kind in step))
    .map((step) => ("goto" in step || "return" in step ? { goto: "" } : step));
}

/** The effects of the fight at a step; `null` if none of them bears on it. */
export function effectsOf(standing: Standing, adventure: Adventure, at: string): Effects | null {
  const fight = nodeAt<"duel" | "battle">(adventure, at);
  const { onHit = [], onWound = [] } = fightOf(fight);
  const nodes = onHit.length + onWound.length > 0 ? effectsIn(fight) : [];
  if (nodes.every(isIdle)) return null;
  const reads = (node: Node): string[] =>
    node.kind === "end" ? ["gold", "slaves"] : readsOf(node);
  const items: Record<string, Modifiers> = {};
  const counters: Record<string, Counter> = {};
  const fighters: Record<string, number> = {};
  const gained = nodes.flatMap((node) => (node.kind === "gain" ? node.step.gain : []));
  for (const id of [...standing.sheet.items, ...gained])
    items[id] = adventure.items?.[id]?.modifiers ?? {};
  for (const name of [...nodes.flatMap(reads), ...(adventure.wager ? ["days"] : [])]) {
    const [owner = "", score] = name.split(".");
    const { min, max } = adventure.counters?.[name] ?? {};
    if (Object.hasOwn(standing.sheet.counters, name)) counters[name] = { min, max };
    else if (score && adventure.enemies?.[owner])
      fighters[owner] = valueOf(standing, adventure, name);
  }
  const steps = JSON.parse(JSON.stringify({ onHit, onWound, counters }, untold)) as Effects;
  return { ...steps, items, fighters };
}
