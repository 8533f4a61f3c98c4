import type { Chart } from "../model/adventure.js";
import type { Df16Turn } from "../types.js";

/** DF-14: the days that the route between two places takes, if there is one. */
export function passage(
  chart: Chart | undefined,
  here: string | undefined,
  there: string,
): number | undefined {
  if (here === there) return 0;
  const route = chart?.routes?.find(
    ({ from, to }) => (from === here && to === there) || (from === there && to === here),
  );
  return route && (route.days ?? 0);
}

export function reachPlace(turn: Df16Turn, place: string): void {
  if (turn.state.story.voyage.at(-1) !== place) turn.emit({ type: "place-reached", place });
}
