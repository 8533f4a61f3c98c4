import type { Table, Terrain } from "../content/terrain.js";
import { Buckets } from "../geometry/buckets.js";
import { beyond, distance, meet, mm, sweeps, toXY, type Disc, type XY } from "../geometry/plane.js";
import {
  boxOf,
  covered,
  inside,
  nearBox,
  segmentsOf,
  stretchesInside,
} from "../geometry/polygon.js";
import type { Box, Stretch } from "../geometry/polygon.js";

/** SK-1: the widest gap that is still contact, in millimetres. */
export const CONTACT = 10;

/** A piece of terrain in millimetres. */
export interface Shape extends Box {
  /** Its place in the table's terrain, counting on through the scenery that players placed. */
  readonly index: number;
  readonly type: Terrain["type"];
  /** A height's level, or how many levels an obstacle rises from the ground. */
  readonly levels: number;
  readonly points: readonly XY[];
  readonly closed: boolean;
  readonly edges: readonly Edge[];
}

export interface Edge extends Box {
  readonly a: XY;
  readonly b: XY;
  readonly shape: Shape;
}

/** All that never moves, ready to be measured. */
export interface Ground {
  readonly width: number;
  readonly depth: number;
  readonly shapes: readonly Shape[];
  /** The edges that no base may overlap: those of everything but marsh and forest. */
  readonly barriers: Buckets<Edge>;
  /** Highest first. */
  readonly heights: readonly Shape[];
  readonly slow: readonly Shape[];
  /** The polygons that nothing stands in. */
  readonly solids: readonly Shape[];
}

export function shapeOf(terrain: Terrain, index: number): Shape {
  const closed = terrain.polygon !== undefined;
  const points = (terrain.polygon ?? ("line" in terrain ? terrain.line : undefined) ?? []).map(
    toXY,
  );
  const levels =
    terrain.type === "height" ? terrain.level : terrain.type === "obstacle" ? terrain.levels : 0;
  const edges: Edge[] = [];
  // Written out, not spread: these are read in the hottest loops, where one layout is faster.
  const { left, top, right, bottom } = boxOf(points);
  const shape = {
    left,
    top,
    right,
    bottom,
    index,
    type: terrain.type,
    levels,
    points,
    closed,
    edges,
  };
  for (const [a, b] of segmentsOf(points, closed)) {
    const box = boxOf([a, b]);
    edges.push({ left: box.left, top: box.top, right: box.right, bottom: box.bottom, a, b, shape });
  }
  return shape;
}

export function isSlow({ type }: Shape): boolean {
  return type === "marsh" || type === "forest";
}

function isObstacle({ type }: Shape): boolean {
  return type === "obstacle" || type === "half-obstacle";
}

function survey(table: Table, scenery: readonly Terrain[]): Ground {
  const shapes = [...table.terrain, ...scenery].map(shapeOf);
  const [width, depth] = [mm(table.width), mm(table.depth)];
  const barriers = shapes.filter((shape) => !isSlow(shape));
  return {
    width,
    depth,
    shapes,
    barriers: new Buckets(
      width,
      depth,
      barriers.flatMap(({ edges }) => edges),
    ),
    heights: shapes.filter(({ type }) => type === "height").sort((a, b) => b.levels - a.levels),
    slow: shapes.filter(isSlow),
    solids: barriers.filter(({ closed, type }) => closed && type !== "height"),
  };
}

const surveyed = new WeakMap<object, { table: Table; ground: Ground }>();

/** Kept for as long as the lists are: `evolve` replaces the scenery, and never adds to it. */
export function groundOf(table: Table, scenery: readonly Terrain[] = []): Ground {
  const key = scenery.length > 0 ? scenery : table;
  let found = surveyed.get(key);
  if (found?.table !== table)
    surveyed.set(key, (found = { table, ground: survey(table, scenery) }));
  return found.ground;
}

function holds(shape: Shape, p: XY): boolean {
  return nearBox(shape, p, p) && inside(shape.points, p);
}

export function levelAt(ground: Ground, p: XY): number {
  for (const height of ground.heights) if (holds(height, p)) return height.levels;
  return 0;
}

export function onTable({ width, depth }: Ground, { x, y }: XY, r: number): boolean {
  return x >= r && y >= r && x + r <= width && y + r <= depth;
}

/** An edge that a base of radius `r` would overlap on its way from `a` to `b`. */
export function barrierOn(ground: Ground, a: XY, b: XY, r: number): Edge | undefined {
  return ground.barriers.find(a, b, r, (edge) => sweeps(a, b, r, edge.a, edge.b));
}

/** The terrain that keeps a base from standing at `p`. */
export function shapeUnder(ground: Ground, p: XY, r: number): Shape | undefined {
  const edge = ground.barriers.find(p, p, r, ({ a, b }) => beyond(p, a, b, r) < 0);
  return edge?.shape ?? ground.solids.find((solid) => holds(solid, p));
}

export function fits(ground: Ground, p: XY, r: number): boolean {
  return onTable(ground, p, r) && !shapeUnder(ground, p, r);
}

/** The edges that a line shares a point with. */
export function edgesMet(ground: Ground, a: XY, b: XY): Edge[] {
  return ground.barriers.filter(a, b, 0, (edge) => meet(a, b, edge.a, edge.b));
}

/** Whether a base is within 1 cm of an edge. */
export function isAt(base: Disc, { a, b }: Edge): boolean {
  return beyond(base, a, b, base.r + CONTACT) <= 0;
}

/** SK-1: on one level, with no obstacle between. */
export function nothingBetween(ground: Ground, a: XY, b: XY): boolean {
  return (
    levelAt(ground, a) === levelAt(ground, b) &&
    !ground.barriers.find(a, b, 0, (edge) => isObstacle(edge.shape) && meet(a, b, edge.a, edge.b))
  );
}

/** SK-15: the length of a leg, with the stretch of it in marsh or forest counted twice. */
export function legCost(ground: Ground, a: XY, b: XY, onSlow?: (shape: Shape) => void): number {
  const slow: Stretch[] = [];
  for (const shape of ground.slow) {
    if (!nearBox(shape, a, b)) continue;
    const stretches = stretchesInside(shape.points, a, b);
    if (stretches.length > 0) onSlow?.(shape);
    slow.push(...stretches);
  }
  return distance(a, b) * (slow.length > 0 ? 1 + covered(slow) : 1);
}

/** Rounds a cost up to the millimetre, but for the dust that adding doubles leaves. */
export function wholeCost(cost: number): number {
  return Math.ceil(cost - 1e-6) + 0;
}

/** What a path costs from its first point, in whole millimetres. */
export function pathCost(ground: Ground, from: XY, path: readonly XY[]): number {
  let cost = 0;
  for (const [index, to] of path.entries()) cost += legCost(ground, path[index - 1] ?? from, to);
  return wholeCost(cost);
}
