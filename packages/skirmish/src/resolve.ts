import type { SkirmishCommand } from "./commands.js";
import { toXY } from "./geometry/plane.js";
import { cross } from "./rules/climbing.js";
import { deal, unveil } from "./rules/dealing.js";
import { declare } from "./rules/declarations.js";
import { putOut, settle } from "./rules/ending.js";
import { findPlayer } from "./rules/figures.js";
import { pass, turnOver } from "./rules/goods.js";
import { rollMove, rollPush, walk } from "./rules/movement.js";
import { muster, openScenario } from "./rules/muster.js";
import { activate, nextNpc } from "./rules/npc-turn.js";
import { callPlacer, place, rollOrder } from "./rules/placing.js";
import { adopt, adoptionsOf, holdSale, overallWinners } from "./rules/sale.js";
import { parley } from "./rules/truces.js";
import { beginTurnAfter, endPhase, endTurn } from "./rules/turns.js";
import { NPCS, type SkirmishState } from "./state.js";
import type { SkirmishTurn } from "./types.js";
import { boardOf } from "./view.js";

function offerCove(turn: SkirmishTurn): void {
  const next = turn.state.players.find(({ cove }) => cove === null);
  if (next) turn.emit({ type: "cove-offered", player: next.id });
  else beginTurnAfter(turn);
}

function goOnPlacing(turn: SkirmishTurn, again = false): void {
  if (callPlacer(turn, turn.state.active, again)) return;
  unveil(turn);
  rollOrder(turn);
  offerCove(turn);
}

/** Moves on from mustering or adopting, once everyone has finished. */
function moveOn(turn: SkirmishTurn): void {
  if (turn.state.phase === "adopting") {
    const board = boardOf(turn);
    const idle = board.players.filter(
      (player) => !player.ready && adoptionsOf(board, player).length === 0,
    );
    const last = board.stage + 1 === board.stages;
    if (!last && idle.length < board.players.filter(({ ready }) => !ready).length) {
      for (const player of idle.map(({ id }) => id)) turn.emit({ type: "readied", player });
      return;
    }
    holdSale(turn);
    if (last) turn.emit({ type: "game-ended", winners: overallWinners(boardOf(turn)) });
    else openScenario(turn, turn.state.stage + 1);
  } else if (turn.state.phase === "mustering" && turn.state.players.every(({ ready }) => ready)) {
    deal(turn);
    goOnPlacing(turn);
  }
}

/** After something that may end the game, or the turn of a side that is now out or done. */
function takeStock(turn: SkirmishTurn): void {
  if (settle(turn)) return;
  const { active, keeper } = turn.state;
  const side = active as string;
  const done =
    side === NPCS ? keeper === null && !nextNpc(turn.state) : findPlayer(turn.state, side)?.out;
  if (done) beginTurnAfter(turn, side);
}

function play(turn: SkirmishTurn, command: SkirmishCommand): void {
  switch (command.type) {
    case "start":
      return openScenario(turn, 0);
    case "choose-crew":
    case "recruit":
    case "dismiss":
    case "buy":
    case "sell":
    case "ready":
      return muster(turn, command);
    case "adopt":
      return adopt(turn, command);
    case "place-main":
    case "place-scenery":
    case "place-extra":
      place(turn, turn.actor, command);
      return goOnPlacing(turn);
    case "auto-place":
      turn.emit({ type: "placing-delegated", player: turn.actor });
      if (turn.state.active === turn.actor) goOnPlacing(turn, true);
      return;
    case "choose-cove":
      turn.emit({ type: "cove-chosen", player: turn.actor, cove: command.cove });
      return offerCove(turn);
    case "roll-move":
      return void rollMove(turn, command.figure, command.escorting);
    case "roll-push":
      return rollPush(turn, command);
    case "move":
      walk(turn, command.path.map(toXY));
      return takeStock(turn);
    case "climb":
    case "descend":
      return void cross(turn, command);
    case "turn-over":
      turnOver(turn, command);
      return takeStock(turn);
    case "take":
    case "give":
    case "drop":
    case "stow":
      pass(turn, command);
      return takeStock(turn);
    case "strike":
    case "shoot":
    case "lob":
    case "fire":
    case "cure":
    case "cast":
      return declare(turn, command);
    case "end-phase":
      return endPhase(turn);
    case "end-turn":
      return endTurn(turn);
    case "withdraw":
      putOut(turn, turn.actor, true);
      return takeStock(turn);
    case "activate":
      activate(turn, command.figure);
      return takeStock(turn);
    default:
      parley(turn, command);
  }
}

export function resolve(turn: SkirmishTurn, command: SkirmishCommand): void {
  play(turn, command);
  moveOn(turn);
}

/** SK-44: unless a keeper runs them, each NPC's activation is a command of its own. */
export function automatic(state: SkirmishState): SkirmishCommand | undefined {
  const figure = state.active === NPCS && state.keeper === null ? nextNpc(state) : undefined;
  return figure === undefined ? undefined : { type: "activate", figure };
}
