import type { SkirmishCommand } from "../commands.js";
import { discAt, toXY, within } from "../geometry/plane.js";
import { sideOf, type SkirmishView } from "../model/board.js";
import { averageOf } from "../model/dice.js";
import { bodyOf, isPlaced, type Figure } from "../model/figures.js";
import { holdId, NPCS } from "../model/ids.js";
import {
  figureOf,
  findPiece,
  findPile,
  findPlaced,
  placeToHold,
  standingOf,
} from "../model/lookups.js";
import { rollOf } from "../queries/dice.js";
import { pathToward } from "../queries/moves.js";
import { lineOfFire } from "../queries/table.js";
import { stepsAround } from "../rules/movement/edges.js";
import { figuresTouching, touching } from "../rules/shared/contact.js";
import { errandsOf } from "./errands.js";
import { handling } from "./handling.js";
import { prizeOf, type Errand } from "./objectives.js";

/** Whether a figure can do its errand from where it stands. */
function isInPlace(view: SkirmishView, figure: Figure, { id, at }: Errand): boolean {
  if (!isPlaced(figure)) return id?.startsWith("hold:") ?? false;
  if (id === undefined)
    return within(bodyOf(figure), discAt(toXY(at), 0), (placeToHold(view)?.r ?? 0) / 2);
  const enemy = findPlaced(view, id);
  const thing = enemy ?? findPile(view, id) ?? findPiece(view, id);
  if (!thing || touching(view, figure, thing)) return thing !== undefined;
  if (!enemy || enemy.side === figure.side) return false;
  const marksman =
    figure.fires === "direct" &&
    rollOf(view, figure, "shot").dice > rollOf(view, figure, "melee").dice;
  if (!marksman) return false;
  const { blocked, inTheWay, pips } = lineOfFire(view, figure.id, id);
  return (
    !blocked && inTheWay.length === 0 && pips <= 0.7 * averageOf(rollOf(view, figure, "range").pool)
  );
}

function isAtEdge(view: SkirmishView, figure: Figure): boolean {
  return isPlaced(figure) && stepsAround(view, figure).length > 0;
}

function stepFor(
  view: SkirmishView,
  figure: Figure,
  errand: Errand | undefined,
): SkirmishCommand[] {
  if (!errand || !isAtEdge(view, figure)) return [];
  const { step } = pathToward(view, figure.id, errand.id ?? errand.at);
  return step ? [{ ...step, ...escortIn(errand) }] : [];
}

function escortIn(errand: Errand | undefined): { escorting?: string } {
  return errand?.escorting === undefined ? {} : { escorting: errand.escorting };
}

/** SK-18: a piece that is the prize is pushed to the boat, by the first two who can. */
function* pushes(view: SkirmishView): Generator<SkirmishCommand> {
  for (const piece of view.pieces) {
    if (piece.object !== prizeOf(view) || sideOf(view) === NPCS) continue;
    const [one, other] = figuresTouching(view, bodyOf(piece)).filter(
      ({ side, status, done }) => side === view.viewer && status === "standing" && !done,
    );
    if (one && other) yield { type: "roll-push", piece: piece.id, figures: [one.id, other.id] };
  }
}

export function* moves(view: SkirmishView): Generator<SkirmishCommand> {
  const { move } = view;
  const errandOf = errandsOf(view);
  if (move?.piece !== undefined) {
    const { path } = pathToward(view, move.figure, holdId(view.viewer));
    yield { type: "move", figure: move.figure, path };
  } else if (move) {
    const figure = figureOf(view, move.figure);
    const errand = errandOf(figure);
    const bound = errand && !isInPlace(view, figure, errand) ? errand : undefined;
    if (move.open) {
      const plan = bound && pathToward(view, figure.id, bound.id ?? bound.at);
      if (plan?.step && isAtEdge(view, figure)) yield { ...plan.step, ...escortIn(bound) };
      yield { type: "move", figure: figure.id, path: plan?.path ?? [] };
    } else if (move.allowance > 0) yield* stepFor(view, figure, bound);
  }
  const side = sideOf(view);
  const crew = standingOf(view, side);
  // A sapper is the one to turn tokens over.
  const handlers =
    side === NPCS
      ? []
      : crew.toSorted((a, b) => Number(b.role === "sapper") - Number(a.role === "sapper"));
  for (const figure of handlers) yield* handling(view, figure, errandOf);
  yield* pushes(view);
  for (const figure of crew) {
    const errand = figure.done ? undefined : errandOf(figure);
    if (!errand || isInPlace(view, figure, errand)) continue;
    yield* stepFor(view, figure, errand);
    yield { type: "roll-move", figure: figure.id, ...escortIn(errand) };
  }
  yield { type: "end-phase" };
}
