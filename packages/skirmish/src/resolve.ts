import type { SkirmishCommand } from "./commands.js";
import { toXY } from "./geometry/plane.js";
import {
  beginScenario,
  goOnPlacing,
  moveOn,
  offerCove,
  takeStock,
  withdraw,
} from "./resolve/progress.js";
import { cross } from "./rules/climbing.js";
import { declare } from "./rules/declarations.js";
import { keeperOf } from "./rules/figures.js";
import { naming } from "./messages/naming.js";
import { pass, turnOver } from "./rules/goods.js";
import { landPiece, rollMove, rollPush, walk } from "./rules/movement.js";
import { muster } from "./rules/muster.js";
import { activate, nextNpc } from "./rules/npc-turn.js";
import { place } from "./rules/placing.js";
import { adopt } from "./rules/sale.js";
import { parley } from "./rules/truces.js";
import { endPhase, endTurn } from "./rules/turns.js";
import { NPCS, type SkirmishState } from "./state.js";
import type { SkirmishTurn } from "./types.js";

function play(turn: SkirmishTurn, command: SkirmishCommand): void {
  switch (command.type) {
    case "start":
      return beginScenario(turn, 0);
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
      turn.emit({
        type: "cove-chosen",
        player: turn.actor,
        cove: command.cove,
        stage: turn.state.stage,
      });
      return offerCove(turn);
    case "roll-move":
      return void rollMove(turn, command.figure, command.escorting);
    case "roll-push":
      return rollPush(turn, command);
    case "land-piece":
      return landPiece(turn, command);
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
      return withdraw(turn);
    case "activate":
      activate(turn, command.figure);
      return takeStock(turn);
    default:
      parley(turn, command);
  }
}

export function resolve(plain: SkirmishTurn, command: SkirmishCommand): void {
  const turn = naming(plain);
  play(turn, command);
  moveOn(turn);
}

/** SK-44: unless a keeper runs them, each NPC's activation is a command of its own. */
export function automatic(state: SkirmishState): SkirmishCommand | undefined {
  const figure = state.active === NPCS && keeperOf(state) === null ? nextNpc(state) : undefined;
  return figure === undefined ? undefined : { type: "activate", figure };
}
