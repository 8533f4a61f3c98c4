import { NPC_REASONS } from "../events.js";
import { mm, toPoint, within } from "../geometry/plane.js";
import { NPCS, type Figure, type SkirmishState } from "../state.js";
import { CONTACT } from "../table/ground.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf } from "../view.js";
import { diceOf, poolOf } from "./arms.js";
import { cross, stepOn } from "./climbing.js";
import { touching } from "./contact.js";
import { sizeOf, throwDice } from "./dice.js";
import { fight } from "./fights.js";
import { bodyOf, findPile, findPlaced, type Placed } from "./figures.js";
import { fleeingPath } from "./fleeing.js";
import { Groups } from "./groups.js";
import { rollMove, walk } from "./movement.js";
import { decide, enchantmentOf, preyInContact, type Decision } from "./npc-decisions.js";
import { routeOf, shorten, walkerOf, type Goal } from "./paths.js";
import { resolveDeclarations } from "./resolution.js";

/** SK-45: a total split evenly among so many groups, with the remainder to the first. */
export function splitAttack(total: number, groups: number): number[] {
  const share = Math.floor(total / groups);
  return Array.from({ length: groups }, (_, index) =>
    index === 0 ? total - share * (groups - 1) : share,
  );
}

/** SK-44: the awake NPC with the lowest token number that has yet to act. */
export function nextNpc({ figures, activated }: SkirmishState): string | undefined {
  let next: { id: string; number: number } | undefined;
  for (let index = 0; index < figures.length; index++) {
    const figure = figures[index] as Figure;
    if (figure.number <= activated || figure.side !== NPCS || !figure.awake) continue;
    if (figure.number === activated + 1) return figure.id;
    if (!next || figure.number < next.number) next = figure;
  }
  return next?.id;
}

function npcOf(turn: SkirmishTurn, id: string): Placed {
  return findPlaced(turn.state, id) as Placed;
}

function announce(turn: SkirmishTurn, figure: string, { action, reason, target }: Decision): void {
  turn.emit({
    type: "npc-decided",
    figure,
    action,
    reason,
    rule: NPC_REASONS[reason],
    ...(target && { target }),
  });
}

/** SK-45. */
function strike(turn: SkirmishTurn, id: string): void {
  const [board, npc] = [boardOf(turn), npcOf(turn, id)];
  const [prey, dice] = [preyInContact(board, npc), poolOf(board.scenario.market, npc, "melee")];
  if (prey.length === 0 || sizeOf(dice) === 0) return;
  const all = new Groups(board);
  const groups = [...new Set(prey.map((figure) => all.of(figure.id)))];
  let shares: number[] = [];
  if (groups.length > 1) {
    const roll = throwDice(turn, dice, "attack");
    shares = splitAttack(roll.total, groups.length);
    turn.emit({ type: "attack-split", figure: id, roll, shares });
  }
  for (const [index, group] of groups.entries()) {
    const share = shares[index];
    fight(turn, {
      cause: "attack",
      side: NPCS,
      attackers: [id],
      group,
      attack: share === undefined ? { dice } : { share },
    });
  }
}

/** Gives whether it got away. */
function flee(turn: SkirmishTurn, id: string): boolean {
  const allowance = rollMove(turn, id);
  const path = fleeingPath(boardOf(turn), npcOf(turn, id), allowance);
  walk(turn, path);
  if (path.length === 0) announce(turn, id, { action: "fight", reason: "cornered" });
  return path.length > 0;
}

/** How many legs an NPC tries before it settles for the nearest place that it has found. */
const EFFORT = 600;

/** SK-48, SK-49: round obstacles, and over them by SK-16 and SK-17 when that is the better way. */
function travel(turn: SkirmishTurn, id: string, goal: Goal): void {
  for (let allowance: number | undefined; ;) {
    const [board, npc] = [boardOf(turn), npcOf(turn, id)];
    const most = mm(diceOf(board.scenario.market, npc, "move") * 6 * board.settings.unit);
    const walker = walkerOf(board, npc, allowance ?? most);
    const route = routeOf(walker, goal, { climbing: true, effort: EFFORT });
    let step = stepOn(board, npc, route);
    if (!step) {
      // A roll changes nothing that the walker has measured.
      allowance ??= rollMove(turn, id);
      walk(turn, shorten(walker, route.path, allowance));
      allowance = mm(turn.state.move?.allowance ?? 0);
      step =
        allowance > 0 ? stepOn(boardOf(turn), npcOf(turn, id), { ...route, path: [] }) : undefined;
    }
    if (!step || (step.type === "climb" && (allowance !== undefined || npcOf(turn, id).moved)))
      return;
    const over = cross(turn, { type: step.type, figure: id, toward: toPoint(step.toward) });
    if (!over || step.type === "climb") return;
  }
}

function approach(turn: SkirmishTurn, id: string, goal: Goal, target: string | undefined): void {
  const there = (): boolean => {
    const [board, npc] = [boardOf(turn), npcOf(turn, id)];
    const thing = findPile(board, target) ?? findPlaced(board, target);
    // A patrol's point may be taken: beside it is near enough.
    return thing ? touching(board, npc, thing) : within(bodyOf(npc), goal, 2 * CONTACT);
  };
  if (!there()) travel(turn, id, goal);
  if (target === undefined) {
    if (there()) turn.emit({ type: "waypoint-reached", figure: id });
  } else if (target.startsWith("pile:") && there()) {
    turn.emit({ type: "guard-mounted", figure: id, pile: target });
  }
}

/** SK-13, SK-44: one NPC moves, casts and attacks. */
export function activate(turn: SkirmishTurn, id: string): void {
  const decision = decide(boardOf(turn), npcOf(turn, id));
  announce(turn, id, decision);
  let strikes = decision.action === "fight" || decision.action === "approach";
  if (decision.action === "flee") strikes = !flee(turn, id);
  if (decision.action === "approach") approach(turn, id, decision.goal, decision.target);
  const shot = decision.action === "shoot" ? decision.declared : undefined;
  // SK-30: one spell a turn.
  const spell =
    shot?.spell === undefined ? enchantmentOf(boardOf(turn), npcOf(turn, id)) : undefined;
  resolveDeclarations(
    turn,
    NPCS,
    [spell, shot].filter((one) => one !== undefined),
  );
  if (strikes) strike(turn, id);
}
