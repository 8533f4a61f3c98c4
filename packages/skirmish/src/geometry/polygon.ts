import { beyond, meet, same, side, type XY } from "./plane.js";

export type Polygon = readonly XY[];

/** Part of a segment, as shares of its length. */
type Stretch = readonly [from: number, to: number];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxOf(points: readonly XY[]): Box {
  const first = points[0] as XY;
  let [left, top, right, bottom] = [first.x, first.y, first.x, first.y];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

/** A quick test that rules most things out: whether a segment's own box comes near this one. */
export function nearBox(box: Box, a: XY, b: XY, margin = 0): boolean {
  return (
    Math.max(a.x, b.x) + margin >= box.left &&
    Math.min(a.x, b.x) - margin <= box.right &&
    Math.max(a.y, b.y) + margin >= box.top &&
    Math.min(a.y, b.y) - margin <= box.bottom
  );
}

/** The segments of a line, or of a polygon if it is `closed`. */
export function segmentsOf(points: readonly XY[], closed: boolean): [XY, XY][] {
  return points
    .slice(0, closed ? undefined : -1)
    .map((point, index) => [point, points[(index + 1) % points.length] as XY]);
}

/** Whether a point is strictly inside a polygon: its outline is outside. */
export function inside(polygon: readonly XY[], p: XY): boolean {
  let odd = false;
  let a = polygon[polygon.length - 1] as XY;
  for (const b of polygon) {
    const turn = side(a, b, p);
    if (turn === 0 && beyond(p, a, b, 0) <= 0) return false;
    if (a.y > p.y !== b.y > p.y && turn > 0 === b.y > a.y) odd = !odd;
    a = b;
  }
  return odd;
}

/** Where the line through `a` and `b`, nudged by no distance to one side, crosses the outline. */
function crossings(polygon: readonly XY[], a: XY, b: XY, nudge: 1 | -1): number[] {
  const shares: number[] = [];
  let c = polygon[polygon.length - 1] as XY;
  for (const d of polygon) {
    if (side(a, b, c) * nudge > 0 !== side(a, b, d) * nudge > 0) {
      // One division of whole numbers, so that equal shares are equal doubles.
      shares.push(side(c, d, a) / (side(c, d, a) - side(c, d, b)));
    }
    c = d;
  }
  return shares.sort((one, other) => one - other);
}

/** The stretches of the nudged line that are in any of some polygons, in order and apart. */
function spans(polygons: readonly Polygon[], a: XY, b: XY, nudge: 1 | -1): Stretch[] {
  const all: [number, number][] = [];
  for (const polygon of polygons) {
    const shares = crossings(polygon, a, b, nudge);
    for (let i = 0; i < shares.length; i += 2)
      all.push([shares[i] as number, shares[i + 1] as number]);
  }
  const joined: [number, number][] = [];
  for (const span of all.sort((one, other) => one[0] - other[0])) {
    const last = joined.at(-1);
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
    else joined.push(span);
  }
  return joined;
}

/**
 * The stretches of a segment strictly inside the area that some polygons make together. One along
 * its outline is not inside, and one along a side that two of them share is.
 */
export function stretchesInside(polygons: readonly Polygon[], a: XY, b: XY): Stretch[] {
  const found: Stretch[] = [];
  const left = spans(polygons, a, b, 1);
  const right = left.length > 0 ? spans(polygons, a, b, -1) : [];
  for (const one of left) {
    for (const other of right) {
      const [from, to] = [Math.max(0, one[0], other[0]), Math.min(1, one[1], other[1])];
      if (from < to) found.push([from, to]);
    }
  }
  return found;
}

/** The share of a segment that its stretches cover. */
export function covered(stretches: readonly Stretch[]): number {
  return stretches.reduce((total, [from, to]) => total + (to - from), 0);
}

/** Whether a segment shares any point with a polygon, its outline included. */
export function touches(polygon: readonly XY[], a: XY, b: XY): boolean {
  return inside(polygon, a) || segmentsOf(polygon, true).some(([c, d]) => meet(a, b, c, d));
}

/** The index of the first point that is the same as the one before it. */
export function repeatedPoint(points: readonly XY[], closed: boolean): number | undefined {
  const index = segmentsOf(points, closed).findIndex(([a, b]) => same(a, b));
  return index < 0 ? undefined : Math.min(index + 1, points.length - 1);
}

/** The first two segments that cross, touch or double back. A line may end where it began. */
export function selfCrossing(points: readonly XY[], closed: boolean): [number, number] | undefined {
  const segments = segmentsOf(points, closed);
  const loop = closed || same(points[0] as XY, points.at(-1) as XY);
  const doublesBack = (a: XY, b: XY, c: XY): boolean =>
    beyond(c, a, b, 0) <= 0 || beyond(a, b, c, 0) <= 0;
  for (const [j, [c, d]] of segments.entries()) {
    for (const [i, [a, b]] of segments.slice(0, j).entries()) {
      const joined = loop && i === 0 && j === segments.length - 1;
      const crossed =
        i + 1 === j ? doublesBack(a, b, d) : joined ? doublesBack(c, a, b) : meet(a, b, c, d);
      if (crossed) return [i, j];
    }
  }
  return undefined;
}
