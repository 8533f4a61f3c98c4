import { effectsIn, fightOf, following, reach, type Node } from "../../model/flow.js";
import { FIGHTING_MODIFIERS, FIGHTING_SCORES } from "../../rules/blows.js";
import { woundsVariable } from "../../rules/variables.js";
import type { Box, Range } from "./box.js";
import { hookBranches, useBranches } from "./items.js";
import { entering, onward, type Branch, type Transition } from "./places.js";
import { exactly, sum, type Sheets } from "./sheets.js";

type FightNode = Node<"duel" | "battle">;

/** The dice of a round can make up a gap in skill of less than this. */
const hopeless = ({ settings }: Sheets): number => 5 * settings.fightDice;

interface Foe {
  /** By how much our skill may be above theirs. */
  readonly lead: Range;
  /** Where their wounds are kept, if they last. */
  readonly variable: string | undefined;
}

function foesOf(sheets: Sheets, node: FightNode, box: Box): Foe[] {
  const { adventure } = sheets;
  const { enemies, modifiers } = fightOf(node);
  const attack = sheets.modifier(box, FIGHTING_MODIFIERS[node.kind].attack);
  const ours = sum(box.get(FIGHTING_SCORES[node.kind].skill), attack);
  return enemies.map((entry) => {
    const variable = typeof entry === "string" ? woundsVariable(adventure, entry) : undefined;
    const enemy = (typeof entry === "string" ? adventure.enemies?.[entry] : entry) as Exclude<
      typeof entry,
      string
    >;
    const skill = "strike" in enemy ? enemy.strike : enemy.skill;
    return { lead: sum(ours, exactly((modifiers?.attack ?? 0) - skill)), variable };
  });
}

/** Whether the effects of wounds may heal them, so that a fight that cannot be won never ends. */
function mayStall(sheets: Sheets, node: FightNode, foes: readonly Foe[], hooks: Branch[]): boolean {
  const { rounds, firstHit } = fightOf(node);
  if (rounds || firstHit || foes.every(({ lead }) => lead[0] > -hopeless(sheets))) return false;
  const entries = hooks.flatMap(({ to }) => to.map((place) => place.node));
  const ofItems = reach(entries, (step) => (step.kind === "resume" ? [] : following(step)));
  return [...effectsIn(node), ...ofItems].some((effect) =>
    sheets.mayMove(effect, FIGHTING_SCORES[node.kind].stamina, 1),
  );
}

/** A whole fight at once: it may be won, and anyone in it may have lost anything, luck included. */
export function fightTransition(sheets: Sheets, node: FightNode, before: Box): Transition {
  const { enemies, allies = [], flee, rounds, firstHit, onHit, onWound, luck } = fightOf(node);
  const { stamina } = FIGHTING_SCORES[node.kind];
  const foes = foesOf(sheets, node, before);
  const unopposed = foes.reduce(
    (parts, { variable }) =>
      parts.flatMap((part) => (variable ? part.narrowed(variable, [0, 0]) : [])),
    [before],
  );
  const walkover = unopposed.flatMap((part) => onward(sheets, node.branches.won, part).to);
  if (unopposed[0] === before) return { branches: [{ to: walkover, sure: true }] };

  const lasting = (side: readonly unknown[]): string[] =>
    side.flatMap((id) => (typeof id === "string" ? woundsVariable(sheets.adventure, id) : []));
  const lowered = (name: string, least = 0): [string, Range] => [
    name,
    [least, before.get(name)[1]],
  ];
  const box = sheets.set(before, [
    lowered(stamina, 1),
    ...[
      ...lasting([...enemies, ...allies]),
      ...(node.kind === "duel" && luck !== false ? ["luck"] : []),
    ].map((name) => lowered(name)),
  ]);
  const victorious = sheets.set(
    box,
    lasting(enemies).map((name) => [name, exactly(0)]),
  );
  const hooks = hookBranches(sheets, node, box);
  const branches: Branch[] = [
    ...hooks,
    ...useBranches(sheets, node, box, true),
    onward(sheets, node.branches.won, victorious, false),
    ...(rounds || firstHit ? [onward(sheets, node.branches.stopped, box, false)] : []),
    ...(onHit?.length ? [onward(sheets, node.branches.onHit, box, false)] : []),
    ...(onWound?.length ? [onward(sheets, node.branches.onWound, box, false)] : []),
  ];
  if (flee !== undefined)
    branches.push({ to: [entering(sheets, box, flee, node.section)], sure: false });

  // Whoever meets an enemy here can be wounded: to death, or at least one step nearer to it.
  const isPlain = !rounds && !firstHit && !onWound?.length && !onHit?.length && !hooks.length;
  const deadly = foes.every(({ lead }) => lead[1] < hopeless(sheets));
  if (deadly && (isPlain || sheets.neverMoves(stamina, 1)))
    branches.push({ to: walkover, sure: true });
  return { branches, mayEnd: true, mayStall: mayStall(sheets, node, foes, hooks) };
}
