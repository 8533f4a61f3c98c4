import { message, quote } from "@pirate/core";
import { isRefusal, refuse, type BareRefusal, type Verdict } from "../../messages/refuse.js";
import { sideOf, type SkirmishView } from "../../model/board.js";
import type { Figure } from "../../model/figures.js";
import { findFigure, findPlayer, playerOf } from "../../model/lookups.js";
import type { Phase } from "../../model/state.js";

type Gate = (view: SkirmishView) => Verdict;

export const TURN_PHASES: readonly Phase[] = ["movement", "attacks", "magic"];

export function during(rule: string, ...phases: Phase[]): Gate {
  return ({ phase }) =>
    phases.includes(phase)
      ? undefined
      : refuse("wrong-phase", rule, { phase: message(`phase.${phase}`) });
}

/** SK-13: it is the viewer's go, in one of these phases. */
export function inTurn(rule: string, ...phases: Phase[]): Gate {
  const timely = during(rule, ...phases);
  return (view) =>
    view.active !== null && view.active !== sideOf(view)
      ? refuse("not-your-turn", rule)
      : timely(view);
}

/** The viewer has a crew that is not out, or that is still waited for. */
export function crewRefusal(view: SkirmishView): Verdict {
  const player = findPlayer(view, view.viewer);
  if (!player) return refuse("no-crew", "SK-50");
  return player.out && player.ready
    ? refuse("player-out", "SK-51", { player: player.id })
    : undefined;
}

/** The viewer has a crew, and has not yet said that it is ready. */
export function preparing(rule: string, ...phases: Phase[]): Gate {
  const timely = during(rule, ...phases);
  return (view) =>
    timely(view) ??
    crewRefusal(view) ??
    (playerOf(view, view.viewer).ready ? refuse("already-ready", "SK-4") : undefined);
}

export const inMovement = inTurn("SK-13", "movement");

/** SK-14: it is the viewer's movement phase, and no roll waits for its path. */
export function betweenMoves(view: SkirmishView): Verdict {
  const { move } = view;
  return (
    inMovement(view) ??
    (move?.open ? refuse("move-unfinished", "SK-14", { figure: move.figure }) : undefined)
  );
}

/** A figure of the viewer's own. */
export function ownFigure(view: SkirmishView, id: string): Figure | BareRefusal {
  const figure = findFigure(view, id);
  if (!figure) return refuse("unknown-figure", "SK-4", { id: quote(id) });
  return figure.side === sideOf(view) ? figure : refuse("not-your-figure", "SK-13", { figure: id });
}

/** A figure of the viewer's own that can act. */
export function actingFigure(view: SkirmishView, id: string): Figure | BareRefusal {
  const figure = ownFigure(view, id);
  if (isRefusal(figure) || figure.status === "standing") return figure;
  return figure.status === "wounded"
    ? refuse("wounded", "SK-34", { figure: id })
    : refuse("out", "SK-33", { figure: id });
}
