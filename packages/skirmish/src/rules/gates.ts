import { message, quote, type Refusal } from "@pirate/core";
import { toXY, type Point } from "../geometry/plane.js";
import { refuse } from "../messages/refuse.js";
import type { Figure, Phase } from "../state.js";
import { onTable } from "../table/ground.js";
import type { Board, SkirmishView } from "../view.js";
import { findFigure, groundUnder, sideOf } from "./figures.js";

/** The checks that many commands begin with. */

export const TURN_PHASES: readonly Phase[] = ["movement", "attacks", "magic"];

export function phaseRefusal(
  view: SkirmishView,
  phases: readonly Phase[],
  rule: string,
): Refusal | undefined {
  return phases.includes(view.phase)
    ? undefined
    : refuse("wrong-phase", rule, { phase: message(`phase.${view.phase}`) });
}

/** SK-13: it is the viewer's go, in one of these phases. */
export function turnRefusal(
  view: SkirmishView,
  phases: readonly Phase[],
  rule = "SK-13",
): Refusal | undefined {
  const waiting = view.active !== null && view.active !== sideOf(view);
  return waiting ? refuse("not-your-turn", rule) : phaseRefusal(view, phases, rule);
}

export function isRefusal(value: object): value is Refusal {
  return "code" in value;
}

/** A figure of the viewer's own. */
export function ownFigure(view: SkirmishView, id: string): Figure | Refusal {
  const figure = findFigure(view, id);
  if (!figure) return refuse("unknown-figure", "SK-4", { id: quote(id) });
  return figure.side === sideOf(view) ? figure : refuse("not-your-figure", "SK-13", { id });
}

/** A figure of the viewer's own that can act, in one of these phases of the viewer's turn. */
export function actingFigure(view: SkirmishView, id: string, phase: Phase): Figure | Refusal {
  const figure = turnRefusal(view, [phase]) ?? ownFigure(view, id);
  if (isRefusal(figure) || figure.status === "standing") return figure;
  return figure.status === "wounded"
    ? refuse("wounded", "SK-34", { id })
    : refuse("out", "SK-33", { id });
}

export function numbersRefusal(points: readonly Point[]): Refusal | undefined {
  for (const [x, y] of points) {
    for (const value of [x, y]) {
      if (!Number.isFinite(value)) return refuse("not-a-number", "SK-1", { value: quote(value) });
    }
  }
  return undefined;
}

export function pointRefusal(board: Board, point: Point): Refusal | undefined {
  return (
    numbersRefusal([point]) ??
    (onTable(groundUnder(board), toXY(point), 0) ? undefined : refuse("off-table", "SK-1"))
  );
}
