import { nearestPoint } from "../../geometry/nearest.js";
import { discAt, overlap, toPoint, type Disc, type XY } from "../../geometry/plane.js";
import { groundUnder, type Board } from "../../model/board.js";
import { bodyOf, isPlaced, radiusOf, type Body } from "../../model/figures.js";
import { figureOf } from "../../model/lookups.js";
import { CONTACT } from "../../model/table/ground.js";
import { inContact, isFree, occupantsNear } from "../shared/contact.js";
import type { SkirmishTurn } from "../shared/turn.js";

/** Some figures, each with where it goes. */
export type Places = [figure: string, to: XY][];

/**
 * SK-18, SK-34: where those who go along with a leader end up. Each keeps its place beside the
 * leader if it can, and else takes the nearest free spot in contact. Nothing, if one has none.
 */
export function followersAt(
  board: Board,
  leader: Body,
  end: Disc,
  ids: readonly string[],
): Places | undefined {
  const places: Places = [];
  if (ids.length === 0) return places;
  const ground = groundUnder(board);
  // One that is still aboard has no place to keep.
  const bodies = ids
    .map((id) => figureOf(board, id))
    .map((one) => (isPlaced(one) ? bodyOf(one) : discAt(leader, radiusOf(one))));
  const widest = 2 * Math.max(...bodies.map(({ r }) => r));
  const taken: Disc[] = occupantsNear(board, end, widest + CONTACT).filter(
    ({ id }) => id !== leader.id && !ids.includes(id),
  );
  for (const [index, body] of bodies.entries()) {
    const wanted = { x: body.x + end.x - leader.x, y: body.y + end.y - leader.y };
    const place = nearestPoint(wanted, 2 * (end.r + body.r + CONTACT), (p) => {
      const base = discAt(p, body.r);
      // A piece lies flat, as a blue token does, so only a figure's base is in the way.
      if (leader.side !== undefined && overlap(base, end)) return false;
      return inContact(ground, base, end) && isFree(ground, taken, p, body.r);
    });
    if (!place) return undefined;
    places.push([ids[index] as string, place]);
    taken.push(discAt(place, body.r));
  }
  return places;
}

export function follow(turn: SkirmishTurn, places: Places = []): void {
  for (const [figure, to] of places) turn.emit({ type: "followed", figure, to: toPoint(to) });
}
