import fc from "fast-check";
import { expect, test } from "vitest";
import { Buckets } from "./buckets.js";
import * as plain from "./exact.fixture.js";
import { nearestPoint } from "./nearest.js";
import { beyond, meet, mm, overlap, shareAtMeeting, sweeps, within } from "./plane.js";
import {
  boxOf,
  covered,
  inside,
  nearBox,
  repeatedPoint,
  selfCrossing,
  stretchesInside,
  touches,
} from "./polygon.js";
import { Queue } from "./queue.js";

const holds = (runs, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: runs });
const lattice = (most, step = 1) => {
  const along = fc.integer({ min: 0, max: most }).map((value) => value * step);
  return fc.record({ x: along, y: along });
};
// On a lattice this small, touching, collinear and zero-length cases are the common ones.
const near = lattice(4, 5);
const point = fc.oneof(near, lattice(10_000), lattice(4, 2500));
const four = fc.oneof(
  ...[near, lattice(10_000), lattice(4, 2500)].map((one) => fc.tuple(one, one, one, one)),
);
const radius = fc.oneof(
  fc.constantFrom(2.5, 5, 10, 12.5),
  fc.integer({ min: 1, max: 2000 }).map((twice) => twice / 2),
);
const polygon = fc
  .array(near, { minLength: 3, maxLength: 7 })
  .filter((points) => repeatedPoint(points, true) === undefined && !selfCrossing(points, true));

test("the distance to a segment is compared exactly", () => {
  holds(3000, four, radius, ([p, a, b], r) => {
    expect(Math.sign(beyond(p, a, b, r)) + 0).toBe(plain.versus(p, a, b, r));
  });
});

test("a tangent is exact on the largest table, where products pass 2^53", () => {
  const [a, b] = [
    { x: 0, y: 0 },
    { x: 7992, y: 5994 },
  ];
  const p = { x: 4000 - 15, y: 3000 + 20 };
  expect([24.5, 25, 25.5].map((reach) => Math.sign(beyond(p, a, b, reach)))).toEqual([1, 0, -1]);
  expect(
    beyond({ x: 0, y: 10_000 }, { x: 1, y: 0 }, { x: 10_000, y: 10_000 }, 12.5),
  ).toBeGreaterThan(0);
});

test("segments meet where the plain geometry says, and first at the same place", () => {
  holds(3000, four, ([a, b, c, d]) => {
    const shares = plain.touchings(a, b, c, d).map(plain.toNumber);
    expect(meet(a, b, c, d)).toBe(shares.length > 0);
    if (shares.length > 0) expect(shareAtMeeting(a, b, c, d)).toBeCloseTo(Math.min(...shares), 9);
  });
});

test("a sliding base collides as in the plain geometry", () => {
  holds(3000, four, radius, ([a, b, c, d], r) => {
    expect(sweeps(a, b, r, c, d)).toBe(plain.collides(a, b, r, c, d));
  });
});

test("discs overlap and come within a gap as in the plain geometry", () => {
  holds(2000, four, radius, radius, ([a, b], r, s) => {
    expect(overlap({ ...a, r }, { ...b, r: s })).toBe(plain.versus(a, b, b, r + s) < 0);
    expect(within({ ...a, r }, { ...b, r: s }, 10)).toBe(plain.versus(a, b, b, r + s + 10) <= 0);
  });
});

test("points and stretches are inside a polygon as in the plain geometry", () => {
  holds(600, polygon, near, near, (points, a, b) => {
    const sides = plain.sidesOf(points);
    expect(inside(points, a)).toBe(plain.isInside(points, a));
    expect(touches(points, a, b)).toBe(
      plain.isInside(points, a) || sides.some((side) => plain.meets(a, b, ...side)),
    );
    const within = plain.pieces(a, b, sides).filter(({ middle }) => plain.isInside(points, middle));
    const share =
      a.x === b.x && a.y === b.y ? 0 : within.reduce((sum, { from, to }) => sum + to - from, 0);
    expect(covered(stretchesInside([points], a, b))).toBeCloseTo(share, 9);
  });
});

test("a polygon crosses itself when two sides share more than their common corner", () => {
  holds(1000, fc.array(near, { minLength: 3, maxLength: 6 }), (points) => {
    fc.pre(repeatedPoint(points, true) === undefined);
    const sides = plain.sidesOf(points);
    const crossed = sides.some((one, i) =>
      sides.slice(0, i).some((other, j) => {
        const shares = new Set(plain.touchings(...one, ...other).map(plain.toNumber));
        return shares.size > (i - j === 1 || i - j === sides.length - 1 ? 1 : 0);
      }),
    );
    expect(selfCrossing(points, true) !== undefined).toBe(crossed);
  });
});

test("buckets give each nearby thing once, as a full scan does", () => {
  holds(
    200,
    fc.array(fc.tuple(point, point), { maxLength: 12 }),
    point,
    point,
    radius,
    (segments, a, b, margin) => {
      const boxes = segments.map((ends, id) => ({ ...boxOf(ends), id }));
      const found = new Buckets(3000, 2000, boxes).filter(a, b, margin, () => true);
      expect(found.sort((x, y) => x.id - y.id)).toEqual(
        boxes.filter((one) => nearBox(one, a, b, margin)),
      );
    },
  );
});

test("the nearest point is the nearest to the millimetre, or none", () => {
  holds(100, fc.array(lattice(33), { minLength: 1, maxLength: 5 }), (allowed) => {
    const found = nearestPoint({ x: 0, y: 0 }, 48, (p) =>
      allowed.some(({ x, y }) => x === p.x && y === p.y),
    );
    expect(Math.hypot(found.x, found.y)).toBeCloseTo(
      Math.min(...allowed.map(({ x, y }) => Math.hypot(x, y))),
    );
  });
  expect(nearestPoint({ x: 0, y: 0 }, 500, ({ x }) => x > 300).x).toBeLessThan(313);
  expect(nearestPoint({ x: 0, y: 0 }, 100, ({ x }) => x > 100)).toBeUndefined();
});

test("the queue gives its items lowest first", () => {
  holds(200, fc.array(fc.integer({ min: 0, max: 20 })), (ranks) => {
    const queue = new Queue();
    for (const rank of ranks) queue.push({ rank });
    expect(ranks.map(() => queue.pop().rank)).toEqual(ranks.toSorted((a, b) => a - b));
    expect(queue.pop()).toBeUndefined();
  });
});

test("centimetres round to the millimetre, and never to -0", () => {
  expect([1.14, 1.16, -0.01, 0.1 + 0.2].map(mm)).toEqual([11, 12, 0, 3]);
});
