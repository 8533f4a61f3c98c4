import { abreast, beyond, distance, side, type XY } from "../../geometry/plane.js";
import { edgesMet, fits, levelAt, type Ground } from "./ground.js";
import type { Edge, Shape } from "./shapes.js";

/** SK-16: how far over the edge a climber may be put, in millimetres. */
export const LANDING = 30;

/** SK-16: one level or one obstacle at a time, so nothing that rises two levels at once. */
export function isClimbable({ type, levels }: Shape): boolean {
  return type === "height" || type === "half-obstacle" || (type === "obstacle" && levels === 1);
}

/** Whether a base at `to` is on the far side of an edge, clear of it and within 3 cm. */
export function isOver({ a, b }: Edge, from: XY, to: XY, r: number): boolean {
  if (side(a, b, from) > 0 === side(a, b, to) > 0) return false;
  return beyond(to, a, b, r) >= 0 && beyond(to, a, b, r + LANDING) <= 0;
}

/** Whether a climb or a descent over `edge` from `from` may end at `to`, figures aside. */
export function isLanding(ground: Ground, edge: Edge, from: XY, to: XY, r: number): boolean {
  if (!isOver(edge, from, to, r) || !fits(ground, to, r)) return false;
  const { shape } = edge;
  const step = shape.type === "height";
  const met = edgesMet(ground, from, to);
  return (
    met.includes(edge) &&
    met.every((other) => (step ? other.shape.type === "height" : other.shape === shape)) &&
    Math.abs(levelAt(ground, from) - levelAt(ground, to)) === (step ? 1 : 0)
  );
}

/** A place to stand at an edge, and a place to land on its other side. */
export interface Passage {
  readonly from: XY;
  readonly to: XY;
  readonly edge: Edge;
}

const SPACING = 50;

/** Places to get over a shape from either side, about 5 cm apart. */
export function passagesOver(ground: Ground, shape: Shape, r: number): Passage[] {
  const passages: Passage[] = [];
  if (!isClimbable(shape)) return passages;
  for (const edge of shape.edges) {
    const count = Math.ceil(distance(edge.a, edge.b) / SPACING);
    for (let index = 0; index < count * 2; index++) {
      const [share, sign] = [((index >> 1) + 0.5) / count, index % 2 ? 1 : -1];
      const from = abreast(edge.a, edge.b, share, sign * (r + 1.5));
      if (!fits(ground, from, r)) continue;
      for (let over = 1.5; over < LANDING; over += 7) {
        const to = abreast(edge.a, edge.b, share, -sign * (r + over));
        if (!isLanding(ground, edge, from, to, r)) continue;
        passages.push({ from, to, edge });
        break;
      }
    }
  }
  return passages;
}
