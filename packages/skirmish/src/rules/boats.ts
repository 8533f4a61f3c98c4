import { discAt, toXY, within, type Disc } from "../geometry/plane.js";

import { CONTACT } from "../table/ground.js";
import type { Board } from "../view.js";
import { findPlayer } from "./figures.js";

/** SK-11: a player's boat, which is a point. */
export function coveOf(board: Board, player: string): Disc {
  const id = findPlayer(board, player)?.cove;
  return discAt(toXY(board.scenario.table.coves.find((cove) => cove.id === id)?.at ?? [0, 0]), 0);
}

export function isAtBoat(board: Board, player: string, base: Disc): boolean {
  // The NPCs have no boat, and nor has a player who withdrew before the landing.
  return !!findPlayer(board, player)?.cove && within(base, coveOf(board, player), CONTACT);
}
