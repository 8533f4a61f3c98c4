import type { SkirmishCommand } from "../commands.js";
import { byId, isTreasure, objectOfType } from "../content/market.js";
import { mm, toXY, within } from "../geometry/plane.js";
import { pathToward } from "../queries/moves.js";
import { lineOfFire } from "../queries/table.js";
import { canUse, diceOf } from "../rules/arms.js";
import { stepsAround } from "../rules/climbing.js";
import { averageOf } from "../rules/dice.js";
import {
  bodyOf,
  crewOf,
  figureOf,
  figuresTouching,
  findPiece,
  findPile,
  findPlaced,
  isGuarded,
  isPlaced,
  sideOf,
  touching,
} from "../rules/figures.js";
import type { Placed } from "../rules/figures.js";
import { hasRoom, loadOf, roomForGold } from "../rules/load.js";
import { NPCS, type Figure, type Goods } from "../state.js";
import { holdId } from "../state/ids.js";
import type { SkirmishView } from "../view.js";
import { errandOf, type Errand } from "./errands.js";

/** The smart bot's movement phase. */

function prizeOf({ scenario: { objective } }: SkirmishView): string | undefined {
  return objective?.type === "bring" ? objective.object : undefined;
}

/** A magic weapon is treasure, but is better kept in hand unless gold is the objective. */
function isBooty({ scenario: { market, objective } }: SkirmishView, id: string): boolean {
  return objective?.type === "amass"
    ? isTreasure(market, id)
    : !!objectOfType(market, id, "treasure");
}

function isWorthTaking(view: SkirmishView, figure: Figure, id: string): boolean {
  const { market, objective } = view.scenario;
  const object = byId(market.objects, id);
  if (object?.type === "ammunition") {
    const needed = errandOf(view, figure)?.gunnery?.ammunition === id;
    return needed && (loadOf(figure) < 2 || !figure.objects.includes(id));
  }
  if (objective?.type === "amass") return isTreasure(market, id);
  // A third object would hamper its climbing, and a fourth leave no room for the prize.
  if (!object || loadOf(figure) >= 2) return false;
  if (object.type === "melee")
    return canUse(figure, object) && object.melee > diceOf(market, figure, "melee");
  return !("shot" in object) || canUse(figure, object);
}

function* takings(
  view: SkirmishView,
  own: Placed,
  from: Goods & { id: string },
): Generator<SkirmishCommand> {
  const take = { type: "take", figure: own.id, from: from.id } as const;
  const prize = prizeOf(view);
  if (prize !== undefined && from.objects.includes(prize) && !own.objects.includes(prize)) {
    if (hasRoom(own)) yield { ...take, object: prize };
    yield {
      type: "drop",
      figure: own.id,
      ...(own.gold > 0 ? { gold: own.gold } : { object: own.objects[0] }),
    };
  }
  for (const object of from.objects)
    if (isWorthTaking(view, own, object)) yield { ...take, object };
  const gold = Math.min(from.gold, roomForGold(own));
  if (gold > 0 && (view.scenario.objective?.type === "amass" || loadOf(own) < 2))
    yield { ...take, gold };
}

/** What is to be turned over, picked up or stowed where a figure stands. */
function* handling(view: SkirmishView, own: Figure): Generator<SkirmishCommand> {
  const figure = own.id;
  if (!isPlaced(own)) {
    const booty = own.objects.filter((id) => id === prizeOf(view) || isBooty(view, id));
    for (const object of booty) yield { type: "stow", figure, object };
    if (own.gold > 0) yield { type: "stow", figure, gold: own.gold };
    return;
  }
  const piles = view.piles.filter((pile) => touching(view, own, pile) && !isGuarded(view, pile));
  const fallen = figuresTouching(view, bodyOf(own)).filter(
    ({ side, status }) => side === own.side && status === "wounded",
  );
  for (const from of [...piles, ...fallen]) {
    // Handling ends its move, so a figure that has yet to move stops only for its errand.
    if (!own.done && errandOf(view, own)?.id !== from.id) continue;
    yield* takings(view, own, from);
    if ("blue" in from && from.blue > 0) yield { type: "turn-over", figure, pile: from.id };
  }
}

/** Whether a figure can do its errand from where it stands. */
function isInPlace(view: SkirmishView, figure: Figure, { id, at }: Errand): boolean {
  if (!isPlaced(figure)) return id?.startsWith("hold:") ?? false;
  const { market, objective } = view.scenario;
  if (id === undefined) {
    return within(
      bodyOf(figure),
      { ...toXY(at), r: 0 },
      objective?.type === "hold" ? mm(objective.radius) / 2 : 0,
    );
  }
  const enemy = findPlaced(view, id);
  const thing = enemy ?? findPile(view, id) ?? findPiece(view, id);
  if (!thing || touching(view, figure, thing)) return thing !== undefined;
  const marksman =
    figure.fires === "direct" && diceOf(market, figure, "shot") > diceOf(market, figure, "melee");
  if (!marksman || !enemy || enemy.side === figure.side) return false;
  const { blocked, inTheWay, pips } = lineOfFire(view, figure.id, id);
  return (
    !blocked && inTheWay.length === 0 && pips <= 0.7 * averageOf(diceOf(market, figure, "range"))
  );
}

function stepFor(
  view: SkirmishView,
  figure: Figure,
  errand: Errand | undefined,
): SkirmishCommand[] {
  if (!errand || !isPlaced(figure) || stepsAround(view, figure).length === 0) return [];
  const { step } = pathToward(view, figure.id, errand.id ?? errand.at);
  return step ? [{ ...step, ...escortIn(errand) }] : [];
}

function escortIn({ escorting }: Errand): { escorting?: string } {
  return escorting === undefined ? {} : { escorting };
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
  if (move?.piece !== undefined) {
    const { path } = pathToward(view, move.figure, holdId(view.viewer));
    yield { type: "move", figure: move.figure, path };
  } else if (move) {
    const figure = figureOf(view, move.figure);
    const errand = errandOf(view, figure);
    const bound = errand && !isInPlace(view, figure, errand) ? errand : undefined;
    yield* stepFor(view, figure, bound);
    if (move.open)
      yield {
        type: "move",
        figure: figure.id,
        path: bound ? pathToward(view, figure.id, bound.id ?? bound.at).path : [],
      };
  }
  const side = sideOf(view);
  const crew = crewOf(view, side).filter(({ status }) => status === "standing");
  // A sapper is the one to turn tokens over.
  const handlers =
    side === NPCS
      ? []
      : crew.toSorted((a, b) => Number(b.role === "sapper") - Number(a.role === "sapper"));
  for (const figure of handlers) yield* handling(view, figure);
  yield* pushes(view);
  for (const figure of crew) {
    const errand = figure.done ? undefined : errandOf(view, figure);
    if (!errand || isInPlace(view, figure, errand)) continue;
    yield* stepFor(view, figure, errand);
    yield { type: "roll-move", figure: figure.id, ...escortIn(errand) };
  }
  yield { type: "end-phase" };
}
