import type { Adventure, AdventureStep, Counter } from "../content/adventure.js";
import { effectsIn, fightOf, nodeAt, type Node } from "../content/flow.js";
import { readsOf } from "../content/variables.js";
import { valueOf } from "../rules/reading.js";
import type { Modifiers } from "../rules/sheet.js";
import type { Standing } from "../state.js";

/** What the hits of a fight do, as far as its odds depend on it. It holds no prose. */
export interface Effects {
  /** Every way out of the fight is written `goto: ""`, which names no section. */
  readonly onHit: readonly AdventureStep[];
  readonly onWound: readonly AdventureStep[];
  /** The modifiers of the items that are held, or that these steps give. */
  readonly items: Readonly<Record<string, Modifiers>>;
  /** The limits of the counters that they read. */
  readonly counters: Readonly<Record<string, Pick<Counter, "min" | "max">>>;
  /** What the named fighters that they read have left. */
  readonly fighters: Readonly<Record<string, number>>;
}

/** For `JSON.stringify`: a list of steps, less what only tells the story. */
function untold(_: string, value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return (value as object[])
    .filter((step) => !("say" in step || "signal" in step || "note" in step))
    .map((step) => ("goto" in step || "return" in step ? { goto: "" } : step));
}

/** The effects of the fight at a step; `null` if it has none. */
export function effectsOf(standing: Standing, adventure: Adventure, at: string): Effects | null {
  const fight = nodeAt<"duel" | "battle">(adventure, at);
  const { onHit = [], onWound = [] } = fightOf(fight);
  if (onHit.length + onWound.length === 0) return null;
  const nodes = effectsIn(fight);
  const reads = (node: Node): string[] =>
    node.kind === "end" ? ["gold", "slaves"] : readsOf(adventure, node);
  const [items, counters, fighters]: [
    Record<string, Modifiers>,
    Record<string, Counter>,
    Record<string, number>,
  ] = [{}, {}, {}];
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
