import { quote, type Refusal } from "@pirate/core";
import type { CommandOf, Declaring, SkirmishCommand } from "./commands.js";
import { isRefusal, refuse, worded, type BareRefusal } from "./messages/refuse.js";
import { soundDeclaration } from "./rules/declarations.js";
import { findPlayer } from "./rules/figures.js";
import { placementRefusal } from "./rules/placements.js";
import { actingFigure, phaseRefusal, TURN_PHASES, turnRefusal } from "./validate/gates.js";
import { passingRefusal, turnOverRefusal } from "./validate/goods.js";
import {
  crossingRefusal,
  landPieceRefusal,
  moveRefusal,
  rollMoveRefusal,
  rollPushRefusal,
} from "./validate/movement.js";
import { musterRefusals } from "./validate/muster.js";
import { parleyRefusal } from "./validate/parley.js";
import type { SkirmishView } from "./view.js";

function coveRefusal(
  view: SkirmishView,
  { cove }: CommandOf<"choose-cove">,
): BareRefusal | undefined {
  const early = turnRefusal(view, ["landing"], "SK-11");
  if (early) return early;
  if (!view.scenario.table.coves.some(({ id }) => id === cove))
    return refuse("unknown-cove", "SK-11", { id: quote(cove) });
  return view.players.some((player) => player.cove === cove)
    ? refuse("cove-taken", "SK-11")
    : undefined;
}

function declarationRefusal(view: SkirmishView, command: Declaring): BareRefusal | undefined {
  const figure = actingFigure(view, command.figure, command.type === "cast" ? "magic" : "attacks");
  const declared = isRefusal(figure) ? figure : soundDeclaration(view, figure, command);
  return isRefusal(declared) ? declared : undefined;
}

function refusalOf(
  view: SkirmishView,
  command: SkirmishCommand,
): BareRefusal | BareRefusal[] | undefined {
  const player = findPlayer(view, view.viewer);
  if (!player && view.viewer !== view.keeper) return refuse("spectator", "SK-13");
  if (view.phase === "over") return refuse("game-over", "SK-51");
  switch (command.type) {
    case "start":
      return phaseRefusal(view, ["new"], "SK-13");
    case "choose-crew":
    case "recruit":
    case "dismiss":
    case "buy":
    case "sell":
    case "adopt":
    case "ready":
      return musterRefusals(view, command);
    case "place-main":
    case "place-scenery":
    case "place-extra":
      return turnRefusal(view, ["placing"], "SK-7") ?? placementRefusal(view, command);
    case "auto-place":
      if (!player) return refuse("no-crew", "SK-50");
      if (player.out) return refuse("player-out", "SK-51", { player: player.id });
      return (
        phaseRefusal(view, ["placing"], "SK-7") ??
        (player.autoPlace ? refuse("already-delegated", "SK-7") : undefined)
      );
    case "choose-cove":
      return coveRefusal(view, command);
    case "roll-move":
      return rollMoveRefusal(view, command);
    case "roll-push":
      return rollPushRefusal(view, command);
    case "land-piece":
      return landPieceRefusal(view, command);
    case "move":
      return moveRefusal(view, command);
    case "climb":
    case "descend":
      return crossingRefusal(view, command);
    case "turn-over":
      return turnOverRefusal(view, command);
    case "take":
    case "give":
    case "drop":
    case "stow":
      return passingRefusal(view, command);
    case "strike":
    case "shoot":
    case "lob":
    case "fire":
    case "cure":
    case "cast":
      return declarationRefusal(view, command);
    case "end-phase":
    case "end-turn":
      return turnRefusal(view, TURN_PHASES);
    case "withdraw":
      // A crew that is out may still be waited for, to adopt weapons.
      return (player ? player.out && player.ready : view.keeperOut)
        ? refuse("player-out", "SK-51", { player: view.viewer })
        : undefined;
    case "activate":
      return refuse("rules-only", "SK-44");
    default:
      return parleyRefusal(view, command);
  }
}

/** Whether `validate` would find nothing, without the cost of its words. */
export function isAllowed(view: SkirmishView, command: SkirmishCommand): boolean {
  const found = refusalOf(view, command);
  return Array.isArray(found) ? found.length === 0 : found === undefined;
}

export function validate(view: SkirmishView, command: SkirmishCommand): Refusal[] {
  const found = refusalOf(view, command) ?? [];
  return (Array.isArray(found) ? found : [found]).map((one) => worded(one, view));
}
