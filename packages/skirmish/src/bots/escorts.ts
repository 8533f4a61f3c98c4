import { squared } from "../geometry/plane.js";
import type { SkirmishView } from "../model/board.js";
import { bodyOf, type Figure, type Placed } from "../model/figures.js";
import { coveOf, crewOf } from "../model/lookups.js";
import { canCure } from "../rules/combat/cure.js";
import { figuresTouching } from "../rules/shared/contact.js";
import { strideOf, tripBetween } from "./trips.js";

/** The most turns that a way to the boat may take, for two figures to be worth doing without one. */
const TURNS = 2;

function isEngaged(view: SkirmishView, figure: Placed): boolean {
  return figuresTouching(view, bodyOf(figure)).some(
    ({ side, status }) => side !== figure.side && status === "standing",
  );
}

/**
 * SK-34: the wounded friend whom a figure should take to the boat, in a crew that has no one to
 * cure it. Each goes to the nearest of the `hands` that is not in a fight.
 */
export function chargeOf(
  view: SkirmishView,
  figure: Figure,
  hands: readonly Placed[],
  wounded: readonly Placed[],
): Placed | undefined {
  if (wounded.length === 0 || crewOf(view, figure.side).some(canCure)) return undefined;
  const boat = coveOf(view, figure.side);
  let free = hands.filter((hand) => !isEngaged(view, hand));
  for (const patient of wounded) {
    const body = bodyOf(patient);
    const escort = free.toSorted((a, b) => squared(bodyOf(a), body) - squared(bodyOf(b), body))[0];
    if (!escort) return undefined;
    const trip = tripBetween(view, bodyOf(escort), body) + tripBetween(view, body, boat);
    if (trip > TURNS * strideOf(view, escort)) continue;
    if (escort.id === figure.id) return patient;
    free = free.filter((hand) => hand !== escort);
  }
  return undefined;
}
