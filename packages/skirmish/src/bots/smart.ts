import type { Bot } from "@pirate/core/bots";
import type { SkirmishCommand } from "../commands.js";
import { whoseTurn } from "../queries/turn.js";
import type { Skirmish } from "../ruleset.js";
import { isAllowed } from "../validate.js";
import { attacks } from "./attacks.js";
import { moves } from "./movement.js";
import { adoptions, landings, purchases } from "./preparation.js";

/**
 * Goes for the objective with its crew together, and attacks whatever is worth attacking on the
 * way. It remembers nothing, so one bot serves any seat, the keeper's too, and any number of games.
 */
export function smartBot(): Bot<Skirmish> {
  return (view, dice) => {
    if (!whoseTurn(view).includes(view.viewer)) return undefined;
    // Each phase lists its wishes, the best first, and the first that the rules accept is played.
    const wishes: Record<typeof view.phase, () => Iterable<SkirmishCommand>> = {
      new: () => [{ type: "start" }],
      mustering: () => purchases(view, dice),
      placing: () => [{ type: "auto-place" }],
      landing: () => landings(view),
      movement: () => moves(view),
      attacks: () => attacks(view),
      magic: () => attacks(view),
      adopting: () => adoptions(view),
      over: () => [],
    };
    for (const command of wishes[view.phase]()) if (isAllowed(view, command)) return command;
    return undefined;
  };
}
