import { quote } from "@pirate/core";
import { toXY, type Point } from "../geometry/plane.js";
import { refuse, type BareRefusal } from "../messages/refuse.js";
import { onTable } from "../table/ground.js";
import type { Board } from "../view.js";
import { groundUnder } from "./figures.js";

export function numbersRefusal(points: readonly Point[]): BareRefusal | undefined {
  for (const [x, y] of points) {
    for (const value of [x, y]) {
      if (!Number.isFinite(value)) return refuse("not-a-number", "SK-1", { value: quote(value) });
    }
  }
  return undefined;
}

export function pointRefusal(board: Board, point: Point): BareRefusal | undefined {
  return (
    numbersRefusal([point]) ??
    (onTable(groundUnder(board), toXY(point), 0) ? undefined : refuse("off-table", "SK-1"))
  );
}
