import { randomItem } from "@pirate/core";
import type { Bot } from "@pirate/core/bots";
import { movesOf } from "../actions/moves.js";
import type { Darkside } from "../types.js";
import { opening } from "./opening.js";

/**
 * Makes any move of the fight, each as likely as another. Core's `randomBot` would also heal, hand
 * out XP or stop the encounter, as a game master may.
 */
export function randomBot(): Bot<Darkside> {
  return (view, dice) => {
    if (!view.fight) return opening(view);
    const moves = movesOf(view);
    return moves.length ? randomItem(dice, moves) : undefined;
  };
}
