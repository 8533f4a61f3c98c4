import { beyond, same, type XY } from "./plane.js";

type Stretch = [XY, XY];

/** Rounding to the millimetre leaves a point of a slanting line up to this far off it. */
const ROUNDING = 1;

const keyOf = ({ x, y }: XY): string => `${x} ${y}`;

/** The points along each run of stretches that go on from each other with no clear corner. */
function runsOf(stretches: readonly Stretch[]): XY[][] {
  const ending = new Map<string, Stretch[]>();
  for (const stretch of stretches) {
    for (const key of stretch.map(keyOf)) {
      if (!ending.has(key)) ending.set(key, []);
      ending.get(key)?.push(stretch);
    }
  }
  const left = new Set(stretches);
  const onward = (before: XY, from: XY): XY[] => {
    const points = [before, from];
    for (;;) {
      const [last, joint] = points.slice(-2) as Stretch;
      const far = ([a, b]: Stretch): XY => (same(a, joint) ? b : a);
      // A joint's neighbours may have been rounded the other way.
      const next = ending
        .get(keyOf(joint))
        ?.find((one) => left.has(one) && beyond(joint, last, far(one), 2 * ROUNDING) <= 0);
      if (!next) return points.slice(1);
      left.delete(next);
      points.push(far(next));
    }
  };
  const runs: XY[][] = [];
  for (const first of left) {
    left.delete(first);
    const [a, b] = first;
    runs.push([...onward(b, a).reverse(), ...onward(a, b)]);
  }
  return runs;
}

/** Douglas and Peucker's method: a run is cut at its farthest joint, so a curve stays a curve. */
function chordsOf(run: readonly XY[]): Stretch[] {
  const chords: Stretch[] = [];
  const spans: [number, number][] = [[0, run.length - 1]];
  for (const [first, last] of spans) {
    const [a, b] = [run[first], run[last]] as Stretch;
    // A run that closes on itself is always cut.
    let [cut, most] = [0, same(a, b) ? -Infinity : 0];
    for (let at = first + 1; at < last; at++) {
      const off = beyond(run[at] as XY, a, b, ROUNDING);
      if (off > most) [cut, most] = [at, off];
    }
    if (cut > 0) spans.push([first, cut], [cut, last]);
    else chords.push([a, b]);
  }
  return chords;
}

/** SK-25: stretches are one where every joint between them is within 1 mm of their chord. */
export function straightened(stretches: readonly Stretch[]): Stretch[] {
  return runsOf(stretches).flatMap(chordsOf);
}
