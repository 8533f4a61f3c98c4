import { message, quote } from "@pirate/core";
import { isRefusal, refuse, type BareRefusal } from "../messages/refuse.js";
import { findFigure, sideOf } from "../rules/figures.js";
import type { Figure, Phase } from "../state.js";
import type { SkirmishView } from "../view.js";

export const TURN_PHASES: readonly Phase[] = ["movement", "attacks", "magic"];

export function phaseRefusal(
  view: SkirmishView,
  phases: readonly Phase[],
  rule: string,
): BareRefusal | undefined {
  return phases.includes(view.phase)
    ? undefined
    : refuse("wrong-phase", rule, { phase: message(`phase.${view.phase}`) });
}

/** SK-13: it is the viewer's go, in one of these phases. */
export function turnRefusal(
  view: SkirmishView,
  phases: readonly Phase[],
  rule = "SK-13",
): BareRefusal | undefined {
  const waiting = view.active !== null && view.active !== sideOf(view);
  return waiting ? refuse("not-your-turn", rule) : phaseRefusal(view, phases, rule);
}

/** A figure of the viewer's own. */
export function ownFigure(view: SkirmishView, id: string): Figure | BareRefusal {
  const figure = findFigure(view, id);
  if (!figure) return refuse("unknown-figure", "SK-4", { id: quote(id) });
  return figure.side === sideOf(view) ? figure : refuse("not-your-figure", "SK-13", { figure: id });
}

/** A figure of the viewer's own that can act, in one of these phases of the viewer's turn. */
export function actingFigure(view: SkirmishView, id: string, phase: Phase): Figure | BareRefusal {
  const figure = turnRefusal(view, [phase]) ?? ownFigure(view, id);
  if (isRefusal(figure) || figure.status === "standing") return figure;
  return figure.status === "wounded"
    ? refuse("wounded", "SK-34", { figure: id })
    : refuse("out", "SK-33", { figure: id });
}
