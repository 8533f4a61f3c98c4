import type { Meet, Parts } from "@pirate/core";
import type { Df16Command } from "../commands.js";
import type { Df16Event } from "../events.js";
import type { Df16Content } from "../model/adventure.js";
import { allNodes, fightOf, nodeAt, type Node } from "../model/flow.js";
import type { Df16Turn } from "../types.js";
import { edgesAt, edgesOf } from "./edges.js";

const isFight = (node: Node): node is Node<"duel" | "battle"> =>
  node.kind === "duel" || node.kind === "battle";

/** A branch goes by the place of its list of steps. */
function nameOf({ kind, at }: Node, branch: string): string {
  if (kind === "table") return `${at}.table.rows.${branch}.do`;
  return kind === "if" ? `${at}.${branch}` : `${at}.${kind}.${branch}`;
}

/** A step's branches that have steps; and the first with none, since such are all one way on. */
function waysOf(node: Node): { written: string[]; bare: string | undefined } {
  const ways = Object.entries(node.branches).map(([branch, first]) => {
    const name = nameOf(node, branch);
    return { name, isWritten: first.at === `${name}.0` };
  });
  const written = ways.flatMap(({ name, isWritten }) => (isWritten ? name : []));
  return { written, bare: isFight(node) ? undefined : ways.find((way) => !way.isWritten)?.name };
}

function branchesOf(node: Node): string[] {
  const { written, bare } = waysOf(node);
  const flight = isFight(node) && fightOf(node).flee !== undefined ? [nameOf(node, "flee")] : [];
  return [...written, ...(bare ? [bare] : []), ...flight];
}

/** Conditions may lead only winners to one `end: wager`, so its two results count for the whole book. */
function endingsOf(node: Node): string[] {
  if (node.kind !== "end") return [];
  return node.step.end === "wager" ? [node.at, "wager.win", "wager.lose"] : [node.at];
}

export function parts(adventure: Df16Content): Parts {
  if (!adventure) return {};
  const nodes = allNodes(adventure);
  const sections = Object.entries(adventure.sections);
  return {
    sections: sections.map(([id]) => id),
    choices: sections.flatMap(([id, { choices = [] }]) => choices.map((one) => `${id}.${one.id}`)),
    branches: nodes.flatMap(branchesOf),
    endings: [...new Set(nodes.flatMap(endingsOf))],
  };
}

export function meets(event: Df16Event, meet: Meet): void {
  if (event.type === "section-entered") meet("sections", event.section);
  if (event.type === "wager-settled") meet("endings", event.won ? "wager.win" : "wager.lose");
  if (event.type === "choice-made") meet("choices", `${event.section}.${event.choice}`);
}

/** No event tells which way an `if` went, so this follows the steps as they run. */
export function watch(
  turn: Df16Turn,
  command: Df16Command,
  meet: Meet,
  edge?: (name: string) => void,
): () => void {
  const { content, state } = turn;
  const at = state.fight?.at ?? (state.prompt?.kind === "riddle" ? state.prompt.at : undefined);
  let last: Node | undefined = content && at ? nodeAt(content, at) : undefined;
  if (last && command.type === "flee") meet("branches", nameOf(last, "flee"));

  function leave(next?: Node): void {
    const isWaiting = last?.kind === "riddle" && state.prompt?.kind === "riddle";
    if (!last || last.next || isWaiting) return;
    const { written, bare } = waysOf(last);
    if (bare && !written.some((name) => next?.at === `${name}.0`)) meet("branches", bare);
  }

  turn.charge = (node) => {
    leave(node);
    if (node.at.endsWith(".0")) meet("branches", node.at.slice(0, -2));
    if (edge && content) edgesAt(node, state, content).forEach(edge);
    last = node;
  };
  if (edge) {
    const emit = turn.emit.bind(turn);
    turn.emit = (event) => {
      emit(event);
      if (last) edgesOf(event, last, state).forEach(edge);
    };
  }
  return () => {
    leave();
    if (last?.kind === "end") meet("endings", last.at);
  };
}
