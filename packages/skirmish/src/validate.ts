import type { Refusal } from "@pirate/core";
import type { SkirmishCommand } from "./commands.js";
import { refuse } from "./messages/refuse.js";
import { crossingRefusal } from "./rules/climbing.js";
import { declarationRefusal } from "./rules/declarations.js";
import { findPlayer } from "./rules/figures.js";
import { phaseRefusal, TURN_PHASES, turnRefusal } from "./rules/gates.js";
import { passingRefusal, turnOverRefusal } from "./rules/goods.js";
import { moveRefusal, rollMoveRefusal, rollPushRefusal } from "./rules/movement.js";
import { musterRefusals } from "./rules/muster.js";
import { placementRefusal } from "./rules/placements.js";
import { coveRefusal } from "./rules/placing.js";
import { parleyRefusal } from "./rules/truces.js";
import type { SkirmishView } from "./view.js";

function refusalOf(view: SkirmishView, command: SkirmishCommand): Refusal | Refusal[] | undefined {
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
      return player ? turnRefusal(view, TURN_PHASES, "SK-51") : refuse("no-crew", "SK-50");
    case "activate":
      return refuse("rules-only", "SK-44");
    default:
      return parleyRefusal(view, command);
  }
}

export function validate(view: SkirmishView, command: SkirmishCommand): Refusal[] {
  const found = refusalOf(view, command);
  return Array.isArray(found) ? found : found ? [found] : [];
}
