import type { Path, Picture, Text } from "@pirate/core";
import type { Meta } from "@pirate/core/internal";
import type {
  Adventure,
  AdventureStep,
  AdventureSteps,
  Choice,
  Item,
  Section,
} from "./adventure.js";

/** Where a list of steps runs out, when no step of the author's follows. */
interface Stops {
  /** Offer the section's choices. */
  choices: Pick<Section, "choices">;
  /** Go back to what an `onHit`, an `onWound` or the use of an item interrupted. */
  resume: object;
  /** The section says nothing of what comes next. Checked content never gets here. */
  nowhere: object;
}

type Kinds = AdventureSteps & Stops;

/** A step, joined to those that may follow it. Play, checks and bots all walk these. */
export type Node<Kind extends keyof Kinds = keyof Kinds> = {
  [K in Kind]: {
    readonly kind: K;
    readonly step: Kinds[K];
    /** For a step of an item, `@` and its id. */
    readonly section: string;
    /** Its name in events. It counts steps, but not choices, so that choices may be added. */
    readonly at: string;
    /** Its place in the adventure's data. */
    readonly path: Path;
    readonly next: Node | undefined;
    /** The first step of each branch; the step that follows, for a branch left out. */
    readonly branches: Readonly<Record<string, Node>>;
    /** Whether it runs in the middle of a round, or for an item. */
    readonly inRound: boolean;
  };
}[Kind];

/** A section as the reader has it. */
export interface Page {
  readonly id: string;
  readonly text: Text;
  readonly picture?: Picture;
  /** DF-11: whether the captain may rest here. */
  readonly rest: boolean;
  readonly meta?: Meta;
}

/** A section's steps, joined up. */
export interface Flow {
  /** The section with its defaults filled in. */
  readonly page: Page;
  readonly place: string | undefined;
  readonly offers: readonly Choice[];
  readonly entry: Node;
  readonly choices: ReadonlyMap<string, Node>;
  readonly nodes: ReadonlyMap<string, Node>;
}

/** The keys of the steps that a blow sets off. */
export const HOOKS = ["onHit", "onWound"] as const;

export type Hook = (typeof HOOKS)[number];

/** The item whose steps go by this name in place of a section's, if it is one. */
export function itemIn(section: string): string | undefined {
  return section[0] === "@" ? section.slice(1) : undefined;
}

interface Place {
  readonly at: string;
  readonly path: Path;
}

const FIGHT = ["won", "stopped", "onHit", "onWound"];
const BRANCHES: Partial<Record<keyof Kinds, string[]>> = {
  if: ["then", "else"],
  check: ["pass", "fail"],
  luck: ["lucky", "unlucky"],
  riddle: ["right", "wrong"],
  duel: FIGHT,
  battle: FIGHT,
};
/** Keys that go with a step's own, and the steps that take each. */
export const COMPANIONS: ReadonlyMap<string, readonly (keyof AdventureSteps)[]> = new Map([
  ["exceed", ["add", "set"]],
  ["then", ["if"]],
  ["else", ["if"]],
  ["with", ["signal"]],
]);
const LAST = ["goto", "end", "return"];

export function kindOf(step: AdventureStep): keyof AdventureSteps {
  return Object.keys(step).find((key) => !COMPANIONS.has(key)) as keyof AdventureSteps;
}

function inside({ at, path }: Place, ...keys: Path): Place {
  return { at: `${at}.${keys.join(".")}`, path: [...path, ...keys] };
}

/** Each branch of a step: its name, its path within the step, and its steps. */
function branchesOf(
  kind: keyof Kinds,
  step: object,
): [string, Path, AdventureStep[] | undefined][] {
  if (kind === "table") {
    const { rows } = (step as AdventureSteps["table"]).table;
    return rows.map((row, index) => [String(index), [kind, "rows", index, "do"], row.do]);
  }
  const holder = kind === "if" ? step : (step as Record<string, object>)[kind];
  return (BRANCHES[kind] ?? []).map((name) => [
    name,
    kind === "if" ? [name] : [kind, name],
    (holder as Record<string, AdventureStep[] | undefined>)[name],
  ]);
}

/** An item is joined like an empty section, with its lists of steps in place of choices. */
function join(section: string, data: Section, item?: Item): Flow {
  const nodes = new Map<string, Node>();

  function node(kind: keyof Kinds, step: object, place: Place, after?: Node): Node {
    const inRound = kind === "resume" || after?.inRound === true;
    const branches: Record<string, Node> = {};
    for (const [name, path, steps] of branchesOf(kind, step)) {
      const within = inside(place, ...path);
      const last = name.startsWith("on") ? node("resume", {}, within) : (after as Node);
      branches[name] = list(steps, within, last);
    }
    const next = LAST.includes(kind) || kind in BRANCHES || kind === "table" ? undefined : after;
    const made = { kind, step, section, at: place.at, path: place.path, next, branches, inRound };
    nodes.set(place.at, made as Node);
    return made as Node;
  }

  function list(steps: AdventureStep[] = [], place: Place, last: Node): Node {
    return steps.reduceRight((after, step, index) => {
      return node(kindOf(step), step, inside(place, index), after);
    }, last);
  }

  const top: Place = {
    at: section,
    path: item ? ["items", section.slice(1)] : ["sections", section],
  };
  const way = (["goto", "end", "choices"] as const).find((key) => data[key] !== undefined);
  const last = way ? node(way, { [way]: data[way] }, inside(top, way)) : node("nowhere", {}, top);
  const choices = new Map<string, Node>();
  for (const [index, { id, goto, do: steps }] of (data.choices ?? []).entries()) {
    const place = { at: `${section}.choices.${id}`, path: [...top.path, "choices", index] };
    const after = goto === undefined ? last : node("goto", { goto }, inside(place, "goto"));
    choices.set(id, list(steps, inside(place, "do"), after));
  }
  for (const key of item ? (["use", ...HOOKS] as const) : []) {
    const place = key === "use" ? inside(top, key, "do") : inside(top, key);
    const steps = key === "use" ? item?.use?.do : item?.[key];
    if (item?.[key]) choices.set(key, list(steps, place, node("resume", {}, place)));
  }
  const entry = list(data.do, inside(top, "do"), last);
  const { text = "", rest = true, picture, meta } = data;
  const page = Object.freeze({
    id: section,
    text,
    rest,
    ...(picture && { picture }),
    ...(meta !== undefined && { meta }),
  });
  return { page, place: data.place, offers: [...(data.choices ?? [])], entry, choices, nodes };
}

/** The sections of each frozen adventure that have been joined up. A step is known by its identity. */
const joined = new WeakMap<Adventure, Map<string, Flow>>();

export function sectionOf(adventure: Adventure, id: string): Section {
  return adventure.sections[id] as Section;
}

export function flowOf(adventure: Adventure, id: string): Flow {
  let flows = joined.get(adventure);
  if (!flows) joined.set(adventure, (flows = new Map<string, Flow>()));
  let flow = flows.get(id);
  if (!flow) {
    const item = adventure.items?.[itemIn(id) ?? "@"];
    flows.set(id, (flow = join(id, item ? {} : sectionOf(adventure, id), item)));
  }
  return flow;
}

/** Every roll asks. Without this, its cost would grow with the number of items in the book. */
const active = new WeakMap<Adventure, string[]>();

/** The items that have steps. */
export function activeItems(adventure: Adventure): readonly string[] {
  let ids = active.get(adventure);
  if (!ids) {
    ids = Object.entries(adventure.items ?? {}).flatMap(([id, { use, onHit, onWound }]) =>
      (use ?? onHit ?? onWound) ? id : [],
    );
    active.set(adventure, ids);
  }
  return ids;
}

/** The first step of each list that an item has. */
export function itemEntries(adventure: Adventure, id: string): Node[] {
  return [...flowOf(adventure, `@${id}`).choices.values()];
}

export function itemEntry(adventure: Adventure, id: string, list: Hook | "use"): Node {
  return flowOf(adventure, `@${id}`).choices.get(list) as Node;
}

/** The step that an event names. */
export function nodeAt<Kind extends keyof Kinds>(adventure: Adventure, at: string): Node<Kind> {
  return flowOf(adventure, at.slice(0, at.indexOf("."))).nodes.get(at) as Node<Kind>;
}

/** The fight that the effect of a hit goes back to. Its name begins the effect's own. */
export function interruptedFight(adventure: Adventure, { at }: Node<"resume">): Node {
  return nodeAt(adventure, at.replace(/\.\w+\.\w+$/, ""));
}

/** The steps that the hits of a fight may run. */
export function effectsIn({ branches }: Node<"duel" | "battle">): Node[] {
  return [...reach([branches.onHit, branches.onWound] as Node[], following)];
}

/** The steps that may come straight after one, within its list. */
export function following({ next, branches }: Node): Node[] {
  return next ? [next] : Object.values(branches);
}

/** Every step of an adventure. */
export function allNodes(adventure: Adventure): Node[] {
  const ids = [...Object.keys(adventure.sections), ...activeItems(adventure).map((id) => `@${id}`)];
  return ids.flatMap((id) => [...flowOf(adventure, id).nodes.values()]);
}

/** The steps that may come after one, in any game. Those after a `return`, and those of items, are left out. */
export function successors(adventure: Adventure, node: Node): Node[] {
  const enter = (id: string): Node => flowOf(adventure, id).entry;
  switch (node.kind) {
    case "goto":
      return [enter(node.step.goto)];
    case "choices":
      return [...flowOf(adventure, node.section).choices.values()];
    case "duel":
    case "battle": {
      const { flee } = fightOf(node);
      return [...Object.values(node.branches), ...(flee === undefined ? [] : [enter(flee)])];
    }
    default:
      return following(node);
  }
}

/** The steps that one opens to a reader who answers no riddle: those of a noted section and of a gained item too. */
export function unansweredSuccessors(adventure: Adventure, node: Node): Node[] {
  if (node.kind === "riddle") return [node.branches.wrong as Node];
  const noted = node.kind === "note" ? [flowOf(adventure, node.step.note).entry] : [];
  const given = node.kind === "gain" ? itemEntries(adventure, node.step.gain) : [];
  return [...noted, ...given, ...successors(adventure, node)];
}

/** Every step of an adventure, with those that may come after and before each in any game. */
export interface StepGraph {
  readonly nodes: readonly Node[];
  readonly after: (node: Node) => Node[];
  readonly before: (node: Node) => Node[];
}

const ITEMS_ACT = ["choices", "duel", "battle"];

export function stepGraph(adventure: Adventure): StepGraph {
  const steps = allNodes(adventure);
  const noted = Array.from(notedSections(steps), (id) => flowOf(adventure, id).entry);
  // Any `return` may lead to any noted section, and any wait to any item. One idle step between
  // them spares a link for each pair.
  const hub = (to: Node[]): Node => ({
    ...({ kind: "nowhere", step: {}, section: "", at: "", path: [], inRound: false } as const),
    ...{ next: undefined, branches: Object.fromEntries(to.entries()) },
  });
  const entries = activeItems(adventure).flatMap((id) => itemEntries(adventure, id));
  const [returns, items] = [hub(noted), entries.length ? [hub(entries)] : []];
  const nodes = [...steps, returns, ...items];
  const after = (node: Node): Node[] =>
    node.kind === "return"
      ? [returns]
      : successors(adventure, node).concat(ITEMS_ACT.includes(node.kind) ? items : []);
  const before = new Map<Node, Node[]>(nodes.map((node) => [node, []]));
  for (const node of nodes) for (const next of after(node)) before.get(next)?.push(node);
  return { nodes, after, before: (node) => before.get(node) as Node[] };
}

/** The sections that some `note` names. */
export function notedSections(nodes: readonly Node[]): Set<string> {
  return new Set(nodes.flatMap((node) => (node.kind === "note" ? [node.step.note] : [])));
}

export function fightOf(
  node: Node<"duel" | "battle">,
): AdventureSteps["duel"]["duel"] | AdventureSteps["battle"]["battle"] {
  return node.kind === "duel" ? node.step.duel : node.step.battle;
}

/** All that can be reached from some nodes. */
export function reach<Item>(from: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const seen = new Set(from);
  for (const item of seen) for (const other of next(item)) seen.add(other);
  return seen;
}
