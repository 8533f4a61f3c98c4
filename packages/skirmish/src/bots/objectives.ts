import { discAt, mm, squared, toPoint, toXY, within, type XY } from "../geometry/plane.js";
import { diceOf } from "../rules/arms.js";
import { coveOf } from "../rules/boats.js";
import { sizeOf } from "../rules/dice.js";
import { amassed, bootyIn, holdOf } from "../rules/objectives.js";
import { defenceOf } from "../rules/fights.js";
import {
  bodyOf,
  crewOf,
  findPlayer,
  isGuarded,
  isPlaced,
  sideOf,
  type Placed,
} from "../rules/figures.js";
import { hasRoom } from "../rules/load.js";
import { NPCS, type Figure, type Pile, type Player } from "../state.js";
import { serialOf } from "../state/ids.js";
import type { SkirmishView } from "../view.js";
import type { Errand } from "./errands.js";

export function nearest<Thing extends Errand>(
  things: readonly Thing[],
  from: XY,
): Thing | undefined {
  let best: Thing | undefined;
  for (const thing of things)
    if (!best || squared(toXY(thing.at), from) < squared(toXY(best.at), from)) best = thing;
  return best;
}

/** The nearest thing in the first list that has any. */
function firstOf(from: XY, ...lists: readonly (readonly Errand[])[]): Errand | undefined {
  return nearest(lists.find((list) => list.length > 0) ?? [], from);
}

/** The nearest of some piles, or the guards who must go first. */
function search(view: SkirmishView, from: XY, piles: readonly Pile[]): Errand[] {
  const pile = nearest(piles, from);
  const guards =
    pile && isGuarded(view, pile)
      ? view.figures.filter(isPlaced).filter(({ guarding }) => guarding === pile.id)
      : [];
  return guards.length > 0 ? guards : pile ? [pile] : [];
}

/** Where the scenario says that it is; else the spots; else the extra tokens. */
function searchFor(view: SkirmishView, from: XY, colour: "red" | "blue", wanted: string): Errand[] {
  const unknown = view.piles.filter((pile) => pile[colour] > pile.marked[colour].length);
  const lists = [
    view.piles.filter(({ marked }) => marked[colour].includes(wanted)),
    unknown.filter(({ id }) => serialOf(id) <= view.scenario.spots.length),
    unknown,
  ];
  return search(view, from, lists.find((list) => list.length > 0) ?? []);
}

function holdsWealth(view: SkirmishView, pile: Pile): boolean {
  return pile.blue > 0 || amassed(view.scenario.market, pile) > 0;
}

/** Whether a pile's guards are so strong that the whole crew would seldom beat them. */
function isHopeless(view: SkirmishView, pile: Pile): boolean {
  const crew = crewOf(view, view.viewer).filter(({ status }) => status === "standing");
  const melee = crew.reduce(
    (sum, figure) => sum + diceOf(view.scenario.market, figure, "melee"),
    0,
  );
  return (
    sizeOf(
      defenceOf(
        view,
        view.figures.filter(({ guarding }) => guarding === pile.id),
      ),
    ) >= melee
  );
}

/** What the crew as a whole is after, seen from `from`. */
export function crewErrand(view: SkirmishView, from: XY): Errand | undefined {
  const { objective, market } = view.scenario;
  const side = sideOf(view);
  const placed = view.figures.filter(isPlaced);
  const foes = placed.filter((figure) => figure.side !== side);
  const rivals = foes.filter((figure) => figure.side !== NPCS && figure.status === "standing");
  const boats = view.players.flatMap(({ id, out, cove }) =>
    id === side || out || cove === null ? [] : { at: toPoint(coveOf(view, id)) },
  );
  if (!objective || side === NPCS)
    return firstOf(
      from,
      rivals,
      foes.filter(({ awake }) => awake),
      boats,
    );
  if (objective.type === "kill") {
    const quarry = foes.filter(({ npc }) => npc === objective.npc);
    return firstOf(from, quarry, searchFor(view, from, "red", objective.npc), rivals);
  }
  if (objective.type === "hold") {
    const place = discAt(toXY(objective.at), mm(objective.radius));
    const there = (figure: Placed): boolean =>
      figure.status === "standing" && within(bodyOf(figure), place, 0);
    return firstOf(from, foes.filter(there), [{ at: objective.at }]);
  }
  if (objective.type === "amass") {
    const piles = view.piles.filter((pile) => holdsWealth(view, pile));
    const easy = search(
      view,
      from,
      piles.filter((pile) => !isHopeless(view, pile)),
    );
    const rich = foes.filter(
      (figure) => figure.guarding === undefined && amassed(market, figure) > 0,
    );
    return firstOf(
      from,
      easy,
      rich,
      view.piles.filter(({ red }) => red > 0),
      search(view, from, piles),
      rivals,
    );
  }
  const player = findPlayer(view, side) as Player;
  const has = (holder: Figure | Pile): boolean =>
    bootyIn(player, holder).objects.includes(objective.object);
  const ours = placed.find(
    (figure) => figure.side === side && figure.status === "standing" && has(figure),
  );
  // With the prize in hand, the rest go for whoever is nearest to its bearer.
  if (ours) return firstOf(toXY(ours.at), rivals, [ours]);
  const lying = search(view, from, view.piles.filter(has));
  const pieces = view.pieces.filter(({ object }) => object === objective.object);
  const hidden = searchFor(view, from, "blue", objective.object);
  return firstOf(
    from,
    placed.filter(has),
    lying,
    pieces,
    hidden,
    view.piles.filter(({ red }) => red > 0),
    rivals,
  );
}

/** Whether what a figure carries should go to the boat now. */
export function isHomeward(view: SkirmishView, figure: Figure): boolean {
  const { objective, market } = view.scenario;
  const player = findPlayer(view, figure.side) as Player;
  const booty = bootyIn(player, figure);
  if (objective?.type === "bring") return booty.objects.includes(objective.object);
  if (objective?.type !== "amass" || amassed(market, booty) === 0) return false;
  const standing = crewOf(view, figure.side).filter(({ status }) => status === "standing");
  const all = [holdOf(player), ...standing].reduce(
    (sum, goods) => sum + amassed(market, bootyIn(player, goods)),
    0,
  );
  return (
    all >= objective.gold ||
    !hasRoom(figure) ||
    !view.piles.some((pile) => holdsWealth(view, pile) && !isHopeless(view, pile))
  );
}

export function prizeOf({ scenario: { objective } }: SkirmishView): string | undefined {
  return objective?.type === "bring" ? objective.object : undefined;
}
