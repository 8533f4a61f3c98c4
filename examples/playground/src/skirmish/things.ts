import { holdId, type Point, type SkirmishView } from "@pirate/skirmish";

/** Something on the table that can be pointed at. */
export interface Thing {
  readonly id: string;
  readonly at: Point;
  readonly radius: number;
}

/** Figures first, since they stand on top. A boat is at its cove. */
export function thingsOn({ figures, piles, pieces, players, scenario }: SkirmishView): Thing[] {
  return [
    ...figures.flatMap(({ id, at, base }) => (at ? { id, at, radius: base / 2 } : [])),
    ...[...pieces, ...piles].map(({ id, at }) => ({ id, at, radius: 1.5 })),
    ...players.flatMap(({ id, cove }) => {
      const at = scenario.table.coves.find((one) => one.id === cove)?.at;
      return at ? { id: holdId(id), at, radius: 1.5 } : [];
    }),
  ];
}

/** Where a figure, a pile, a piece or a boat is. A figure that is aboard is at its boat. */
export function placeOf(view: SkirmishView, id: string | undefined): Thing | undefined {
  const things = thingsOn(view);
  const side = view.figures.find((figure) => figure.id === id)?.side;
  return (
    things.find((thing) => thing.id === id) ??
    things.find((thing) => side !== undefined && thing.id === holdId(side))
  );
}

/** How far apart two points are on the screen's table, for pointing. The rules measure their own. */
export function apart([x, y]: Point, [u, v]: Point): number {
  return Math.hypot(x - u, y - v);
}

/** The nearest of some things to a point. */
export function nearest<One extends { at: Point }>(
  all: readonly One[],
  to: Point,
): One | undefined {
  return all.toSorted((a, b) => apart(a.at, to) - apart(b.at, to))[0];
}

/** What is under a point, or within `slack` centimetres of it. */
export function thingAt(view: SkirmishView, point: Point, slack: number): string | undefined {
  const near = thingsOn(view).filter(({ at, radius }) => apart(at, point) <= radius + slack);
  return nearest(near, point)?.id;
}
