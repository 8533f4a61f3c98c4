import type { Adventure } from "../model/adventure.js";
import { parseAmount, type Amount } from "../model/expressions.js";
import { flowOf, stepGraph, type Node, type StepGraph } from "../model/flow.js";
import type { Story } from "../model/state.js";
import { Allowance, withinBudget } from "../planning/allowance.js";
import { components } from "../planning/components.js";
import { rollOdds, roughTotals } from "../planning/totals.js";
import { bootyOf } from "../rules/wager.js";

/** What lies between the reader and a winning end, if every condition held. */
export interface Bearing {
  /** By the shortest way. */
  readonly days: number;
  readonly sections: number;
  /** By the richest. */
  readonly booty: number;
}

type GainOf = (amount?: Amount) => number;

/** The work that it gives to the dice of a whole book. */
const MOST_WORK = 5_000_000;

/** A gain on average; nothing for a loss, or for an amount that reads the sheet. */
function gainsWithin(allowance: Allowance): GainOf {
  return (amount = 0) => {
    if (typeof amount === "number") return Math.max(0, amount);
    const expression = parseAmount(amount);
    if (expression.names.length || allowance.left < 0) return 0;
    const totals = withinBudget(() => roughTotals(rollOdds(expression, () => 0, allowance))) ?? [];
    return Math.max(
      0,
      totals.reduce((sum, { total, chance }) => sum + total * chance, 0),
    );
  };
}

function daysOf({ map }: Adventure, node: Node, gainOf: GainOf): number {
  if (node.kind !== "sail") return node.kind === "add" ? gainOf(node.step.add.days) : 0;
  const routes = (map?.routes ?? []).filter(({ from, to }) => [from, to].includes(node.step.sail));
  return routes.length ? Math.min(...routes.map(({ days = 0 }) => days)) : 0;
}

function plunderOf({ wager }: Adventure, node: Node, gainOf: GainOf): number {
  if (node.kind !== "add" || !wager) return 0;
  const { gold, slaves } = node.step.add;
  return bootyOf({ gold: gainOf(gold), slaves: gainOf(slaves) }, wager.slaveValue);
}

function distances({ nodes, before }: StepGraph, cost: (node: Node) => number): Map<Node, number> {
  const goals = nodes.filter((node) => node.kind === "end" && node.step.end !== "lose");
  const best = new Map<Node, number>(goals.map((node) => [node, 0]));
  const queue = new Set<Node>(goals);
  for (const node of queue) {
    queue.delete(node);
    for (const earlier of before(node)) {
      const distance = (best.get(node) as number) + cost(earlier);
      if (distance >= (best.get(earlier) ?? Infinity)) continue;
      best.set(earlier, distance);
      queue.add(earlier);
    }
  }
  return best;
}

/** The booty of a loop of steps, which the reader may have had already, and the most beyond it. */
interface Prospect {
  readonly prizes: readonly { readonly node: Node; readonly worth: number }[];
  readonly beyond: number;
  readonly all: number;
}

function prospects(
  adventure: Adventure,
  { nodes, after: next }: StepGraph,
  gainOf: GainOf,
): Map<Node, Prospect> {
  const numbers = new Map(nodes.map((node, number) => [node, number]));
  const found = new Map<Node, Prospect>();
  for (const loop of components(nodes.length, (at) =>
    next(nodes[at] as Node).map((to) => numbers.get(to) as number),
  )) {
    const members = loop.map((at) => nodes[at] as Node);
    const prizes = members
      .map((node) => ({ node, worth: plunderOf(adventure, node, gainOf) }))
      .filter(({ worth }) => worth > 0);
    const beyond = members
      .flatMap(next)
      .reduce((most, node) => Math.max(most, found.get(node)?.all ?? 0), 0);
    const prospect = {
      prizes,
      beyond,
      all: prizes.reduce((sum, { worth }) => sum + worth, beyond),
    };
    for (const node of members) found.set(node, prospect);
  }
  return found;
}

function isSpent({ at, section }: Node, story: Story): boolean {
  const [, part, choice] = at.split(".");
  return part === "choices"
    ? story.taken.includes(`${section}.${choice}`)
    : story.visited.includes(section);
}

/** The bearing from where a reader stands; nothing, if no win can follow. */
export function bearingsOf(adventure: Adventure): (story: Story) => Bearing | undefined {
  const graph = stepGraph(adventure);
  const gainOf = gainsWithin(new Allowance(MOST_WORK));
  const days = distances(graph, (node) => daysOf(adventure, node, gainOf));
  const sections = distances(graph, (node) => Number(node.kind === "goto"));
  const booty = prospects(adventure, graph, gainOf);
  return (story) => {
    const flow = flowOf(adventure, story.section as string);
    // The section's own steps are mostly behind the reader by the time that the bot asks.
    const from = flow.nodes.get(`${story.section}.choices`) ?? flow.entry;
    const [left, steps, prospect] = [days.get(from), sections.get(from), booty.get(from)];
    if (left === undefined || steps === undefined || !prospect) return undefined;
    const ahead = prospect.prizes.reduce(
      (sum, { node, worth }) => sum + (isSpent(node, story) ? 0 : worth),
      prospect.beyond,
    );
    return { days: left, sections: steps, booty: ahead };
  };
}
