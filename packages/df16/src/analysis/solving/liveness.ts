import {
  fightOf,
  interruptedFight,
  itemIn,
  notedSections,
  sectionOf,
  stepGraph,
} from "../../model/flow.js";
import type { Node } from "../../model/flow.js";
import { isScore, type Modifier } from "../../model/sheet.js";
import type { Reading } from "../../planning/moves.js";
import { FIGHTING_MODIFIERS, FIGHTING_SCORES } from "../../rules/blows.js";
import { againstOf } from "../../rules/check.js";
import { carriers, readsOf, woundsVariable } from "../../rules/variables.js";

/** Stands for a condition or an amount that reads the log, as opposed to the deadline doing so. */
const DAYS_READ = "(days read)";

/** What the rules themselves read at a step, given what is read after it. */
function ruleReads(
  { content, settings }: Reading,
  node: Node,
  later: ReadonlySet<string>,
  noted: Set<string>,
): string[] {
  const modifier = (name: Modifier): string[] => [
    `modifier:${name}`,
    ...carriers(content, name).map(([has]) => has),
  ];
  const deadline = content.wager ? ["days"] : [];
  switch (node.kind) {
    case "add":
    case "set":
      return Object.entries(node.kind === "add" ? node.step.add : node.step.set).flatMap(
        ([name, by]) => {
          if (!isScore(name)) return name === "days" ? deadline : [];
          const sign = node.kind === "add" && typeof by === "number" ? Math.sign(by) : undefined;
          const fatal = (name === "stamina" || name === "crewStrength") && sign !== 1;
          // What follows an item's steps depends on where it acts, so any score may be read then.
          const isRead = later.has(name) || itemIn(node.section) !== undefined;
          return [...(fatal ? [name] : []), ...(isRead && sign !== -1 ? [`start.${name}`] : [])];
        },
      );
    case "check": {
      const { score } = againstOf(node.step.check);
      return score ? modifier(`${score}Rolls`) : [];
    }
    case "luck":
      return ["luck", ...modifier("luckRolls")];
    case "duel":
    case "battle": {
      const { enemies, allies = [], luck = settings.luckInDuels } = fightOf(node);
      return [
        ...Object.values(FIGHTING_SCORES[node.kind]),
        ...Object.values(FIGHTING_MODIFIERS[node.kind]).flatMap(modifier),
        ...[...enemies, ...allies].flatMap((one) =>
          typeof one === "string" ? woundsVariable(content, one) : [],
        ),
        ...(luck && node.kind === "duel" ? ["luck", ...modifier("luckRolls")] : []),
      ];
    }
    case "sail":
      return [...deadline, ...Object.keys(content.map?.places ?? {}).map((place) => `at:${place}`)];
    case "ask":
      return node.step.ask.into === "days" ? deadline : [];
    case "return":
      return [...noted].map((section) => `noted:${section}`);
    case "end":
      return node.step.end === "wager" ? ["gold", "slaves"] : [];
    case "choices": {
      // Rest matters if stamina does, or if a later step asks what day it is.
      const matters = later.has("stamina") || later.has(DAYS_READ);
      return matters && sectionOf(content, node.section).rest !== false
        ? ["stamina", "start.stamina", ...deadline]
        : [];
    }
    default:
      return [];
  }
}

/** Whether a step overwrites a variable, so that what it held before is of no account. */
function overwrites(node: Node, variable: string): boolean {
  if (node.inRound) return false;
  switch (node.kind) {
    case "set":
      return Object.keys(node.step.set).some(
        (name) => !isScore(name) && [name, `flag:${name}`].includes(variable),
      );
    case "ask":
      return variable === node.step.ask.into;
    case "gain":
      return variable === `has:${node.step.gain}`;
    case "lose":
      return variable === `has:${node.step.lose}`;
    case "note":
      return variable.startsWith("noted:");
    default:
      return false;
  }
}

/** What can still matter at each step, and at any. States that differ in nothing else are alike. */
export interface Liveness {
  readonly at: ReadonlyMap<Node, ReadonlySet<string>>;
  readonly anywhere: ReadonlySet<string>;
}

export function liveVariables(reading: Reading): Liveness {
  const { content } = reading;
  const graph = stepGraph(content);
  const { nodes, before } = graph;
  const noted = notedSections(nodes);
  const live = new Map<Node, Set<string>>(nodes.map((node) => [node, new Set()]));
  // An item's steps overwrite nothing, so the wait that they go back to need not follow them.
  const resumes = (node: Node): node is Node<"resume"> =>
    node.kind === "resume" && !itemIn(node.section);
  const after = (node: Node): Node[] =>
    resumes(node) ? [interruptedFight(content, node)] : graph.after(node);
  for (const node of nodes) if (resumes(node)) before(after(node)[0] as Node).push(node);

  const queue = new Set(nodes.toReversed());
  for (const node of queue) {
    queue.delete(node);
    const own = live.get(node) as Set<string>;
    const known = own.size;
    const item = itemIn(node.section);
    const read = readsOf(node).concat(item ? `has:${item}` : []);
    for (const next of after(node)) reading.allowance.spend(1 + 4 * (live.get(next)?.size ?? 0));
    const later = new Set([...after(node).flatMap((next) => [...(live.get(next) ?? [])])]);
    for (const variable of later) if (!overwrites(node, variable)) own.add(variable);
    for (const variable of read.includes("days") ? [...read, DAYS_READ] : read) {
      own.add(variable);
      later.add(variable);
    }
    for (const variable of ruleReads(reading, node, later, noted)) own.add(variable);
    reading.allowance.spend(6 * (own.size - known));
    if (own.size > known) for (const earlier of before(node)) queue.add(earlier);
  }
  for (const own of live.values()) own.delete(DAYS_READ);
  const anywhere = new Set<string>();
  for (const own of live.values()) for (const variable of own) anywhere.add(variable);
  return { at: live, anywhere };
}
