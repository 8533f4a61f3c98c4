import { randomItem } from "@pirate/core";
import type { Bot } from "@pirate/core/bots";
import type { DarksideCommand } from "../commands.js";
import type { DarksideView } from "../model/index.js";
import { movesOf } from "../rules/encounter/moves.js";
import { powerUses } from "../rules/powers/use.js";
import type { Darkside } from "../types.js";

/** The game master's move in a game that is one encounter, before it has begun. */
export function opening({ planned, outcome }: DarksideView): DarksideCommand | undefined {
  return planned && !outcome ? { type: "start" } : undefined;
}

/**
 * Makes any move of the fight, each as likely as another. Core's `randomBot` would also heal, hand
 * out XP or stop the encounter, as a game master may.
 */
export function randomBot(): Bot<Darkside> {
  return (view, dice) => {
    if (!view.fight) return opening(view);
    const moves: DarksideCommand[] = [...movesOf(view), ...powerUses(view, view.fight.turn ?? "")];
    return moves.length ? randomItem(dice, moves) : undefined;
  };
}
