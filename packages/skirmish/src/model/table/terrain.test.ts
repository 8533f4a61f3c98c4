import { expect, test } from "vitest";
import { outlineOf } from "../../geometry/outline.js";
import { beyond, toXY } from "../../geometry/plane.js";
import { lineOfFire, lobLanding } from "../../index.js";
import { at, table, wall } from "../../table.fixture.js";

test("SK-22, SK-27: a wall added to a copy of a view has 3 levels unless it says otherwise", () => {
  for (const list of [(view) => view.scenario.table.terrain, (view) => view.scenery]) {
    const view = structuredClone(table({ a: [at(20)], b: [at(30)] }).view());
    list(view).push(wall(25));
    expect(lineOfFire(view, "a.1", "b.1").blocked?.code).toBe("shot-obstacle");
    expect(lobLanding(view, "a.1", [30, 50]).result).toBe("stopped");
  }
});

const [west, east] = [
  [10, 19],
  [60, 20.4],
];

test.each([
  [[[west, east]], "shot-cover"],
  [[[west, [40, 19.84], east]], "shot-cover"],
  [
    [
      [west, [40, 19.84]],
      [east, [40, 19.84]],
    ],
    "shot-cover",
  ],
  [[[west, [25, 19.42], [39, 19.812], [40, 19.84], east]], "shot-cover"],
  // A true bend, of 2.4 mm: the line crosses one stretch, and the figure touches the other.
  [[[west, [40, 19.6], east]], undefined],
])("SK-25: a slanting fence drawn as %j gives %s", (lines, code) => {
  const terrain = lines.map((line) => ({ type: "half-obstacle", line }));
  const view = table({ a: [at(31.7, 12)], b: [at(41.9, 22.1)], terrain }).view();
  expect(lineOfFire(view, "a.1", "b.1").blocked?.code).toBe(code);
});

test("SK-25: a side that is nearly upright is one, whichever way its points round", () => {
  const corners = [
    [10, 50],
    [10.1, 0],
    [40, 20],
  ];
  const more = corners.toSpliced(1, 0, [10.04, 30], [10.07, 15]);
  expect(outlineOf([more.map(toXY)], true)).toEqual(outlineOf([corners.map(toXY)], true));
});

test.each([0.1, 5, 40])(
  "SK-25: a ring of radius %d cm keeps within 1 mm of its points",
  (radius) => {
    const points = Array.from({ length: 200 }, (_, index) => {
      const angle = (index * Math.PI) / 100;
      return toXY([50 + radius * Math.cos(angle), 50 + radius * Math.sin(angle)]);
    });
    const outline = outlineOf([points], true);
    expect(outline.length).toBeGreaterThan(1);
    expect(points.filter((p) => outline.every(([a, b]) => beyond(p, a, b, 1) > 0))).toEqual([]);
  },
);
