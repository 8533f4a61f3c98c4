import { distance, mm, type XY } from "../geometry/plane.js";
import { groundUnder, type Board } from "../model/board.js";
import { averageOf } from "../model/dice.js";
import type { Figure } from "../model/figures.js";
import { levelAt } from "../model/table/ground.js";
import { moveDice } from "../rules/shared/traits.js";

/** A climb or a descent often takes two turns: it is weighed as this many millimetres. */
const LEVEL = 400;

/** About how far it is from one place to another, in millimetres. It looks for no route. */
export function tripBetween(board: Board, from: XY, to: XY): number {
  const ground = groundUnder(board);
  return distance(from, to) + LEVEL * Math.abs(levelAt(ground, from) - levelAt(ground, to));
}

/** How far a figure goes on an average roll, in millimetres. */
export function strideOf(board: Board, figure: Figure): number {
  return mm(averageOf(moveDice(board, figure).pool) * board.settings.unit);
}
