import { whyNot } from "@pirate/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawScenario } from "../../drawing/index.js";
import {
  attackChance,
  blastAt,
  checkScenario,
  contactsOf,
  diceOf,
  levelAt,
  lineOfFire,
} from "../../index.js";
import { lobLanding, pathCost, pathToward, reachOutline, skirmish } from "../../index.js";
import {
  at,
  box,
  declaring,
  ends,
  rolled,
  scenario,
  shoot,
  table,
  wall,
} from "../../table.fixture.js";
import { fits, groundOf } from "./ground.js";

test("SK-15: the side that a marsh and a forest share is as slow as either", () => {
  const terrain = [
    { type: "marsh", polygon: box(0, 20, 30, 50) },
    { type: "forest", polygon: box(30, 20, 60, 50) },
  ];
  const cost = (x) =>
    pathCost(table({ a: [at(x, 55)], terrain }).view(), "a.1", [
      [x, 52],
      [x, 15],
    ]);
  expect([29.9, 30, 30.1, 60].map(cost)).toEqual([70, 70, 70, 40]);
});

const fences = (...lines) =>
  lines.map((xs) => ({ type: "half-obstacle", line: xs.map((x) => [x, 20]) }));

test.each([
  [[[10, 60]]],
  [[[10, 40, 60]]],
  [
    [
      [10, 40],
      [60, 40],
    ],
  ],
])("SK-25: a straight fence drawn as %j is one", (lines) => {
  const scene = table({
    a: [at(31.7, 12), at(50, 30)],
    b: [at(41.9, 22.2), at(15, 18)],
    terrain: fences(...lines),
  });
  expect(lineOfFire(scene.view(), "a.1", "b.1").blocked?.code).toBe("shot-cover");
  // Having shot across one part of it, a figure is exposed across the other.
  const shot = ends(declaring(ends(scene), shoot("b.1", "a.1")), 1);
  expect(lineOfFire(shot.view(), "a.1", "b.1").blocked).toBeNull();
});

// Corners 5 cm apart, and places on a finer grid through them, so that lines run along the cuts.
const corner = fc.integer({ min: 0, max: 4 }).map((step) => 40 + 5 * step);
const along = fc.integer({ min: 0, max: 20 }).map((step) => 37.5 + 1.25 * step + (step % 2) * 0.05);
const point = fc.tuple(along, along);
const ends2 = fc.tuple(corner, corner, corner, corner);
const between = (a, b, share) => a.map((one, axis) => one + (b[axis] - one) * share);
// The last three cut off the grid of millimetres.
const share = fc.constantFrom(0.2, 0.5, 0.6, 1 / 3, 0.437, 0.871);

/** A rectangle, whole and cut: across, along a diagonal, or only with more points on its outline. */
const area = fc
  .tuple(
    ends2.filter(([l, t, r, b]) => l !== r && t !== b),
    share,
    fc.nat(3),
  )
  .map(([sides, part, how]) => {
    const [a, b, c, d] = box(...sides);
    const [p, q, middle] = [between(a, b, part), between(d, c, part), between(a, c, 0.5)];
    const cuts = [
      [
        [a, p, q, d],
        [c, q, p, b],
      ],
      [
        [a, b, c],
        [a, d, c],
      ],
      [[a, p, b, c, q, d]],
      [
        [a, b, middle],
        [b, c, middle],
        [a, d, c],
      ],
    ];
    return { key: "polygon", whole: [a, b, c, d], cut: cuts[how] };
  });
const line = fc
  .tuple(
    ends2.filter(([l, t, r, b]) => l !== r || t !== b),
    share,
    fc.nat(2),
  )
  .map(([[l, t, r, b], part, how]) => {
    const [from, to, bend] = [
      [l, t],
      [r, b],
      [r + 1, b + 7],
    ];
    const p = between(from, to, part);
    const cuts = [
      [[from, p, to, bend]],
      [
        [from, p],
        [bend, to, p],
      ],
      [
        [from, to],
        [to, bend],
      ],
    ];
    return { key: "line", whole: [from, to, bend], cut: cuts[how] };
  });
const obstacles = [
  { type: "half-obstacle" },
  { type: "obstacle", levels: 1 },
  { type: "obstacle", levels: 3 },
];
const areas = [
  { type: "marsh" },
  { type: "forest" },
  { type: "sea" },
  ...[1, 3].map((level) => ({ type: "height", level })),
];
const shapes = fc.array(
  fc.oneof(
    fc.tuple(fc.constantFrom(...obstacles), line),
    fc.tuple(fc.constantFrom(...areas, ...obstacles), area),
  ),
  { minLength: 1, maxLength: 2 },
);

const start = rolled(table({ a: [{ move: 4 }] }), "a.1", 3, 3, 3, 3).view("a");

function answers(terrain, places, aim) {
  const laid = { ...start.scenario.table, terrain };
  const figures = places.map((place, index) => ({
    ...start.figures[0],
    id: `${"ab"[index]}.1`,
    side: "ab"[index],
    at: place,
  }));
  const view = { ...start, figures, scenario: { ...start.scenario, table: laid } };
  const standing = places.map(([x, y]) =>
    fits(groundOf(laid), { x: Math.round(x * 10), y: Math.round(y * 10) }, 12.5),
  );
  const sound = checkScenario(scenario({ terrain })).ok;
  const level = levelAt(view, aim);
  if (!sound || standing.includes(false)) return { sound, standing, level };
  const still = { ...view, move: null, figures: figures.map((one) => ({ ...one, done: false })) };
  return {
    level,
    contacts: contactsOf(view, "a.1"),
    lines: [lineOfFire(view, "a.1", "b.1"), lineOfFire(view, "b.1", "a.1")],
    lob: [lobLanding(view, "a.1", aim, 8), blastAt(view, aim)],
    cost: pathCost(view, "a.1", [aim, places[1]]),
    refusals: whyNot(skirmish, view, { type: "move", figure: "a.1", path: [aim] }),
    plan: pathToward(view, "a.1", aim),
    actions: skirmish.actions(still),
  };
}

test("SK-15, SK-25: cutting any shape in pieces changes no answer", () => {
  const numRuns = process.env.SOAK ? 20_000 : 150;
  let played = 0;
  const property = fc.property(shapes, fc.tuple(point, point), point, (all, places, aim) => {
    const whole = all.map(([sort, shape]) => ({ ...sort, [shape.key]: shape.whole }));
    const cut = all.flatMap(([sort, shape]) =>
      shape.cut.map((piece) => ({ ...sort, [shape.key]: piece })),
    );
    const expected = answers(whole, places, aim);
    if (expected.sound === false) return;
    expect(answers(cut, places, aim)).toEqual(expected);
    if (expected.plan) played++;
  });
  fc.assert(property, { seed: 15, numRuns });
  expect(played).toBeGreaterThan(numRuns / 4);
});

test("every query follows the edits to a copy of a view", () => {
  const view = structuredClone(table({ a: [at(20, 50, { gear: ["mail"] })], b: [at(30)] }).view());
  const { table: laid, market } = view.scenario;
  const answer = () => [
    lineOfFire(view, "a.1", "b.1").blocked?.code,
    lobLanding(view, "a.1", [30, 50]).result,
    reachOutline(view, "a.1", { allowance: 6 })[0][0] < 25,
    attackChance(view, "b.1", [shoot("a.1", "b.1")]).toNumber() === 0,
  ];
  const [open, walled] = [
    [undefined, "on-target", false, false],
    ["shot-obstacle", "stopped", true, true],
  ];
  for (const list of [laid.terrain, view.scenery]) {
    expect(answer()).toEqual(open);
    list.push(wall(25, { levels: 3 }));
    expect(answer()).toEqual(walled);
    for (const end of list[0].line) end[0] = 80;
    expect(answer()).toEqual(open);
  }
  expect(diceOf(market, view.figures[0], "defence")).toBe(2);
  market.objects.unshift({ ...market.objects.find(({ id }) => id === "mail"), defence: 3 });
  expect(diceOf(market, view.figures[0], "defence")).toBe(4);
});

test("a drawing follows the edits to a scenario", () => {
  const edited = structuredClone(checkScenario(scenario()).value);
  drawScenario(edited);
  edited.title = "Renamed";
  expect(drawScenario(edited)).toContain("Renamed");
});
