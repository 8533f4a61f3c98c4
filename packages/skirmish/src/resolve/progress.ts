import { deal, unveil } from "../rules/dealing.js";
import { endIfDeserted, putOut, settle } from "../rules/ending.js";
import { findPlayer, keeperOf } from "../rules/figures.js";
import { nextNpc } from "../rules/npc-turn.js";
import { openScenario } from "../rules/opening.js";
import { callPlacer, rollOrder } from "../rules/placing.js";
import { adoptionsOf, holdSale, overallWinners } from "../rules/sale.js";
import { beginTurnAfter } from "../rules/turns.js";
import { NPCS } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf } from "../view.js";

/** SK-4, SK-11: crews are mustered last, with the table and the coves known. */
export function offerCove(turn: SkirmishTurn): void {
  const { players } = turn.state;
  const next = players.find(({ cove, out }) => cove === null && !out);
  if (next) turn.emit({ type: "cove-offered", player: next.id });
  else if (players.some(({ ready }) => !ready)) turn.emit({ type: "mustering-began" });
  else beginTurnAfter(turn);
}

export function goOnPlacing(turn: SkirmishTurn, again = false): void {
  if (callPlacer(turn, turn.state.active, again)) return;
  unveil(turn);
  rollOrder(turn);
  offerCove(turn);
}

export function beginScenario(turn: SkirmishTurn, stage: number): void {
  openScenario(turn, stage);
  deal(turn);
  goOnPlacing(turn);
}

/** Moves on from mustering or adopting, once everyone has finished. */
export function moveOn(turn: SkirmishTurn): void {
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
    else beginScenario(turn, turn.state.stage + 1);
  } else if (turn.state.phase === "mustering" && turn.state.players.every(({ ready }) => ready)) {
    beginTurnAfter(turn);
  }
}

/** After something that may end the game, or the turn of a side that is now out or done. */
export function takeStock(turn: SkirmishTurn): void {
  if (settle(turn)) return;
  const side = turn.state.active as string;
  const done =
    side === NPCS
      ? keeperOf(turn.state) === null && !nextNpc(turn.state)
      : findPlayer(turn.state, side)?.out;
  if (done) beginTurnAfter(turn, side);
}

/** SK-51: at any time. Whatever was waiting for the player goes on without them. */
export function withdraw(turn: SkirmishTurn): void {
  const { actor } = turn;
  // A player is out of a scenario, so there has to be one.
  if (turn.state.phase === "new") beginScenario(turn, 0);
  // Once the fighting is over, what the crew carries is safe.
  if (turn.state.phase === "adopting")
    return turn.emit({ type: "player-out", player: actor, withdrew: true });
  putOut(turn, actor, true);
  const { phase, active, keeper, round } = turn.state;
  if (round > 0 ? settle(turn) : endIfDeserted(turn)) return;
  if (active !== (actor === keeper ? NPCS : actor)) return;
  if (phase === "placing") goOnPlacing(turn);
  else if (phase === "landing") offerCove(turn);
  else beginTurnAfter(turn, active);
}
