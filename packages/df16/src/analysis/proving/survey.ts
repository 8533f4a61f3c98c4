import type { Node } from "../../model/flow.js";
import { components } from "../../planning/components.js";
import type { Box } from "./box.js";
import type { Place, Transition } from "./places.js";
import type { Sheets } from "./sheets.js";
import { transitionOf } from "./transitions.js";

/** Every state that play may reach from a place, and more: what is not here cannot happen. */
export type Survey = ReadonlyMap<Place, Transition>;

/** How many times a joined box may grow before its ranges jump to their limits. */
const PATIENCE = 12;

interface Held {
  places: Place[];
  joins: number;
}

function covering(held: Map<Node, Held>, { node, box }: Place): Place | undefined {
  return held.get(node)?.places.find((place) => place.box.contains(box));
}

/**
 * Follows boxes of states through the book until no new ones come. Up to `precision` boxes are kept
 * apart at each step, and later ones are joined: more is slower, and rules out more.
 * It gives nothing if it meets a step at which to `abandon`.
 */
export function survey(
  sheets: Sheets,
  from: Place,
  precision: number,
  abandon?: (transition: Transition) => boolean,
): Survey | undefined {
  const held = new Map<Node, Held>();
  const found = new Map<Place, Transition>();
  const queue = new Set<Place>();

  function add(arrival: Place): void {
    const here = held.get(arrival.node) ?? { places: [], joins: 0 };
    held.set(arrival.node, here);
    arrival.box.allowance.spend(30);
    if (covering(held, arrival)) return;
    let { box } = arrival;
    if (here.places.length >= precision || here.joins > 0) {
      const last = here.places.at(-1)?.box as Box;
      box = last.joined(box, ++here.joins > PATIENCE ? sheets.widest : undefined);
    }
    here.places = here.places.filter((place) => {
      const stays = !box.contains(place.box);
      if (!stays) [found, queue].forEach((all) => all.delete(place));
      return stays;
    });
    const place = { node: arrival.node, box };
    here.places.push(place);
    queue.add(place);
  }

  add(from);
  for (const place of queue) {
    queue.delete(place);
    const transition = transitionOf(sheets, place);
    if (abandon?.(transition)) return undefined;
    found.set(place, transition);
    for (const { to } of transition.branches) to.forEach(add);
  }
  // Each way on now names the box that holds it.
  for (const transition of found.values()) {
    transition.branches = transition.branches.map((branch) => ({
      ...branch,
      to: branch.to.map((place) => covering(held, place) as Place),
    }));
  }
  return found;
}

/** The places from which some state might be unable to reach any ending. */
export function possibleTraps(found: Survey): Place[] {
  const before = new Map<Place, Place[]>(Array.from(found.keys(), (place) => [place, []]));
  for (const [place, { branches }] of found) {
    for (const next of branches.flatMap(({ to }) => to)) before.get(next)?.push(place);
  }
  const safe = new Set<Place>();
  const isSafe = (place: Place): boolean => {
    const { branches, surelyEnds, mayStall } = found.get(place) as Transition;
    place.box.allowance.spend(branches.reduce((all, { to }) => all + to.length / 4, 0));
    // A fight with effects comes back to itself, which is no loop if it must end.
    const leadsOut = ({ to }: (typeof branches)[number]): boolean =>
      to.every((next) => safe.has(next) || (next.node.inRound && mayStall === false));
    return (
      surelyEnds === true ||
      branches.every((branch) => branch.optional || leadsOut(branch)) ||
      branches.some((branch) => branch.sure && leadsOut(branch))
    );
  };
  const queue = new Set(found.keys());
  for (const place of queue) {
    queue.delete(place);
    if (safe.has(place) || !isSafe(place)) continue;
    safe.add(place);
    for (const earlier of before.get(place) ?? []) queue.add(earlier);
  }
  // Only the places on a loop can trap anyone: the others merely lead to one.
  const unsafe = [...found.keys()].filter((place) => !safe.has(place));
  const numbers = new Map(unsafe.map((place, number) => [place, number]));
  const onward = (number: number): number[] =>
    (found.get(unsafe[number] as Place)?.branches ?? []).flatMap(({ to }) =>
      to.flatMap((next) => numbers.get(next) ?? []),
    );
  return [...components(unsafe.length, onward)]
    .filter((loop) => loop.length > 1 || onward(loop[0] as number).includes(loop[0] as number))
    .flatMap((loop) => loop.map((number) => unsafe[number] as Place));
}
