/**
 * Exact tests in whole millimetres, on a table of at most 10 m. A radius may end in a half, which
 * a double holds exactly, as it does its square.
 */

/** A place on the table, in centimetres from its top left corner. It counts to the millimetre. */
export type Point = [x: number, y: number];

/** A place in whole millimetres. */
export interface XY {
  readonly x: number;
  readonly y: number;
}

export interface Disc extends XY {
  readonly r: number;
}

export function mm(centimetres: number): number {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Math.round(centimetres * 10) + 0;
}

export function toXY(point: Readonly<Point>): XY {
  return { x: mm(point[0]), y: mm(point[1]) };
}

export function toPoint({ x, y }: XY): Point {
  return [x / 10, y / 10];
}

export function discAt({ x, y }: XY, r: number): Disc {
  return { x, y, r };
}

export function same(a: XY, b: XY): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Positive when `p` is on one side of the line from `a` to `b`, and zero when on it. */
export function side(a: XY, b: XY, p: XY): number {
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

export function squared(a: XY, b: XY): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export function distance(a: XY, b: XY): number {
  return Math.sqrt(squared(a, b));
}

/** SK-1: distances run edge to edge. Negative for discs that overlap. */
export function gap(a: Disc, b: Disc): number {
  return distance(a, b) - a.r - b.r;
}

/** Whether the gap between two discs is at most `most`. */
export function within(a: Disc, b: Disc, most: number): boolean {
  const reach = a.r + b.r + most;
  return squared(a, b) <= reach * reach;
}

/** Discs that only touch do not overlap. */
export function overlap(a: Disc, b: Disc): boolean {
  return squared(a, b) < (a.r + b.r) * (a.r + b.r);
}

/** Has the sign of: the distance from `p` to the segment, less `reach`. */
export function beyond(p: XY, a: XY, b: XY, reach: number): number {
  const along = (p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y);
  if (along <= 0) return squared(p, a) - reach * reach;
  const length = squared(a, b);
  if (along >= length) return squared(p, b) - reach * reach;
  // The first product may pass 2^53 and be rounded. The second, for a reach under 3 m, cannot
  // come near it, so the sign stands.
  const off = side(a, b, p);
  return off * off - reach * reach * length;
}

/** Whether two segments share a point, an end included. */
export function meet(a: XY, b: XY, c: XY, d: XY): boolean {
  const sideC = Math.sign(side(a, b, c));
  const sideD = Math.sign(side(a, b, d));
  if (sideC * sideD > 0 || Math.sign(side(c, d, a)) * Math.sign(side(c, d, b)) > 0) return false;
  return (
    Math.max(a.x, b.x) >= Math.min(c.x, d.x) &&
    Math.max(c.x, d.x) >= Math.min(a.x, b.x) &&
    Math.max(a.y, b.y) >= Math.min(c.y, d.y) &&
    Math.max(c.y, d.y) >= Math.min(a.y, b.y)
  );
}

/**
 * Whether a disc of radius `r`, slid from `a` to `b`, would overlap the segment from `c` to `d`.
 */
export function sweeps(a: XY, b: XY, r: number, c: XY, d: XY): boolean {
  return (
    beyond(c, a, b, r) < 0 ||
    beyond(d, a, b, r) < 0 ||
    beyond(a, c, d, r) < 0 ||
    beyond(b, c, d, r) < 0 ||
    meet(a, b, c, d)
  );
}

/** The share of the way from `a` to `b` at which the foot of `p` lies, from 0 to 1. */
export function shareAt(a: XY, b: XY, p: XY): number {
  const along = (p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y);
  return along <= 0 ? 0 : Math.min(1, along / squared(a, b));
}

/** The share of the way from `a` to `b` at which it first touches a segment that it meets. */
export function shareAtMeeting(a: XY, b: XY, c: XY, d: XY): number {
  const before = side(c, d, a);
  const after = side(c, d, b);
  return before === after
    ? Math.min(shareAt(a, b, c), shareAt(a, b, d))
    : before / (before - after);
}

/** The nearest whole millimetre to a share of the way from `a` to `b`. */
export function partWay(a: XY, b: XY, share: number): XY {
  return {
    x: Math.round(a.x + (b.x - a.x) * share) + 0,
    y: Math.round(a.y + (b.y - a.y) * share) + 0,
  };
}

/** The point at `length` from `a` in the direction of `b`, which it may pass. */
export function toward(a: XY, b: XY, length: number): XY {
  return same(a, b) ? a : partWay(a, b, length / distance(a, b));
}

/** The point at `length` to one side of a share of the way along a segment. */
export function abreast(a: XY, b: XY, share: number, length: number): XY {
  const scale = length / distance(a, b);
  return {
    x: Math.round(a.x + (b.x - a.x) * share - (b.y - a.y) * scale) + 0,
    y: Math.round(a.y + (b.y - a.y) * share + (b.x - a.x) * scale) + 0,
  };
}

/** Points evenly spaced round a circle, found by halving angles: `count` is 4, 8, 16 or so on. */
export function ring(centre: XY, radius: number, count: number): XY[] {
  return bearings(count).map(({ x, y }) => ({
    x: Math.round(centre.x + x * radius) + 0,
    y: Math.round(centre.y + y * radius) + 0,
  }));
}

function bearings(count: number): readonly XY[] {
  if (count === 4)
    return [1, 0, -1, 0].map((x, index) => ({ x, y: [0, 1, 0, -1][index] as number }));
  return bearings(count / 2).flatMap((one, index, all) => {
    const next = all[(index + 1) % all.length] as XY;
    const [x, y] = [one.x + next.x, one.y + next.y];
    const length = Math.sqrt(x * x + y * y);
    return [one, { x: x / length, y: y / length }];
  });
}
