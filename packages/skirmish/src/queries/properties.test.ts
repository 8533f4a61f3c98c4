import { prepareContent, whyNot } from "@pirate/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as plain from "../geometry/exact.fixture.js";
import {
  blastAt,
  contactsOf,
  groupOf,
  lineOfFire,
  lobLanding,
  pathCost,
  pathToward,
  reachOutline,
  skirmish,
} from "../index.js";
import { box, rolled, scenario, table } from "../table.fixture.js";

/** The product's queries on random tables, against the rules restated in the plain geometry. */

const holds = (runs, ...parts) => fc.assert(fc.property(...parts), { seed: 2, numRuns: runs });
const mm = ([x, y]) => ({ x: Math.round(x * 10), y: Math.round(y * 10) });
const R = 12.5;

// Quarter-base steps round the middle of the table, so that things touch and line up.
const along = fc.integer({ min: 0, max: 40 }).map((step) => 40 + step / 2);
const point = fc.tuple(along, along);
const whole = fc.integer({ min: 0, max: 8 }).map((step) => 40 + step * 2.5);
const segment = fc
  .tuple(fc.tuple(whole, whole), fc.tuple(whole, whole))
  .filter(([a, b]) => `${a}` !== `${b}`);
const area = segment
  .filter(([a, b]) => a[0] !== b[0] && a[1] !== b[1])
  .map(([a, b]) => box(...a, ...b));
const triangle = area.map((corners) => corners.slice(1));
const terrain = fc
  .tuple(
    fc.array(
      fc.oneof(
        fc.record({
          type: fc.constant("obstacle"),
          levels: fc.integer({ min: 1, max: 3 }),
          line: segment,
        }),
        fc.record({ type: fc.constant("half-obstacle"), line: segment }),
        fc.record({ type: fc.constantFrom("marsh", "forest"), polygon: fc.oneof(area, triangle) }),
      ),
      { maxLength: 3 },
    ),
    fc.option(
      fc.record({
        type: fc.constant("height"),
        level: fc.integer({ min: 1, max: 3 }),
        polygon: fc.oneof(area, triangle),
      }),
      { freq: 2 },
    ),
  )
  .map(([flat, height]) => [...flat, ...(height ? [height] : [])]);

const sidesOf = (one) => (one.line ? [one.line.map(mm)] : plain.sidesOf(one.polygon.map(mm)));
const ofType = (all, ...types) => all.filter(({ type }) => types.includes(type));
const barriers = (all) => ofType(all, "obstacle", "half-obstacle", "height").flatMap(sidesOf);
const levelAt = (all, p) =>
  ofType(all, "height").find(({ polygon }) => plain.isInside(polygon.map(mm), p))?.level ?? 0;
const crossed = (list, a, b) => list.flatMap(sidesOf).filter((side) => plain.meets(a, b, ...side));
const gapAtMost = (a, b, most) => plain.versus(a, b, b, 2 * R + most) <= 0;

const start = rolled(table({ a: [{ move: 4 }] }), "a.1", 3, 3, 3, 3).view("a");

/**
 * A view with this terrain, and a's and b's figures in turn at each of these places that is legal.
 */
const worlds = fc
  .tuple(terrain, fc.array(point, { minLength: 4, maxLength: 10 }))
  .map(([all, wanted]) => {
    const places = [];
    for (const p of wanted) {
      const clear = barriers(all).every((side) => plain.versus(mm(p), ...side, R) >= 0);
      if (clear && places.every((other) => plain.versus(mm(p), mm(other), mm(other), 2 * R) >= 0))
        places.push(p);
    }
    const figures = places.map((at, index) => {
      const side = index % 2 ? "b" : "a";
      return { ...start.figures[0], id: `${side}.${(index >> 1) + 1}`, side, at };
    });
    const { table: laid } = prepareContent(skirmish, scenario({ terrain: all }));
    return {
      all,
      figures,
      view: { ...start, figures, scenario: { ...start.scenario, table: laid } },
    };
  });
const world = worlds.filter(({ figures }) => figures.length >= 2);

function inContact(all, one, other) {
  const [a, b] = [mm(one.at), mm(other.at)];
  return (
    gapAtMost(a, b, 10) &&
    levelAt(all, a) === levelAt(all, b) &&
    crossed(ofType(all, "obstacle", "half-obstacle"), a, b).length === 0
  );
}

function groupWith(all, figures, first) {
  let group = [first];
  for (let pass = 0; pass < figures.length; pass++) {
    group = figures.filter((one) =>
      group.some(
        (member) => member === one || (member.side === one.side && inContact(all, member, one)),
      ),
    );
  }
  return group.map(({ id }) => id);
}

test("SK-1, SK-28, SK-29: contact, groups and blasts", () => {
  holds(150, world, point, ({ all, figures, view }, centre) => {
    const blast = new Map();
    for (const one of figures) {
      const touching = figures.filter((other) => other !== one && inContact(all, one, other));
      expect(contactsOf(view, one.id)).toEqual(touching.map(({ id }) => id));
      const group = groupWith(all, figures, one);
      expect(groupOf(view, one.id)).toEqual(group);
      const multiple = [0, 20, 40].filter(
        (gap) => plain.versus(mm(centre), mm(one.at), mm(one.at), R + gap) <= 0,
      ).length;
      if (multiple > 0 && stopsOf(all, mm(centre), mm(one.at)).length === 0)
        blast.set(`${group}`, Math.max(multiple, blast.get(`${group}`) ?? 0));
    }
    expect(new Map(blastAt(view, centre).map(({ ids, multiple }) => [`${ids}`, multiple]))).toEqual(
      blast,
    );
  });
});

/** The level under where a line meets a side: the higher, on the very edge of a height. */
function levelsMet(all, a, b, side) {
  const share = Math.min(...plain.touchings(a, b, ...side).map(plain.toNumber));
  const runs = plain.pieces(a, b, ofType(all, "height").flatMap(sidesOf));
  return {
    share,
    level: Math.max(
      ...runs
        .filter(({ from, to }) => from <= share && share <= to)
        .map(({ middle }) => levelAt(all, middle)),
    ),
  };
}

/** The shares of the way from `a` to `b` at which a lob would be stopped. */
function stopsOf(all, a, b) {
  const ceiling = levelAt(all, a) + 2;
  return [
    ...plain
      .pieces(a, b, ofType(all, "height").flatMap(sidesOf))
      .flatMap(({ from, middle }) => (levelAt(all, middle) > ceiling ? from : [])),
    ...ofType(all, "obstacle").flatMap((one) =>
      crossed([one], a, b)
        .map((side) => levelsMet(all, a, b, side))
        .flatMap(({ share, level }) => (level + one.levels > ceiling ? share : [])),
    ),
  ];
}

function lineBetween(all, a, b) {
  const [high, low] = levelAt(all, a) >= levelAt(all, b) ? [a, b] : [b, a];
  const [top, bottom] = [levelAt(all, high), levelAt(all, low)];
  const standing = (type) =>
    ofType(all, type).flatMap((one) =>
      crossed([one], high, low).filter(
        (side) => levelsMet(all, high, low, side).level + (one.levels ?? 1) > bottom,
      ),
    );
  const levels = plain
    .pieces(a, b, ofType(all, "height").flatMap(sidesOf))
    .map(({ middle }) => levelAt(all, middle));
  const touched = (p) => (side) => plain.versus(p, ...side, R + 10) <= 0;
  const forest = ofType(all, "forest").some(
    (one) => crossed([one], a, b).length > 0 || plain.isInside(one.polygon.map(mm), a),
  );
  let code = null;
  if (standing("obstacle").length > 0) code = "shot-obstacle";
  else if (levels.some((level) => level > top)) code = "shot-high-ground";
  else if (top > bottom && !crossed(ofType(all, "height"), a, b).some(touched(high))) {
    code = high === a ? "shot-shooter-not-at-edge" : "shot-target-not-at-edge";
  } else if (standing("half-obstacle").some(touched(b))) code = "shot-cover";
  return { code, halved: forest || standing("half-obstacle").length > 0, bottom };
}

test("SK-22 to SK-26: lines of fire, cover and figures in the way", () => {
  const seen = new Set();
  holds(400, world, ({ all, figures, view }) => {
    const [shooter, target] = figures;
    const [a, b] = [mm(shooter.at), mm(target.at)];
    const { code, halved, bottom } = lineBetween(all, a, b);
    const line = lineOfFire(view, shooter.id, target.id);
    expect([line.blocked?.code ?? null, line.halved]).toEqual([code, halved]);
    const between = figures.slice(2).filter((one) => {
      const p = mm(one.at);
      if (plain.versus(p, a, b, R) > 0 || levelAt(all, p) < bottom) return false;
      return (
        !(one.side === "a" && inContact(all, one, shooter)) &&
        lineBetween(all, a, p).code !== "shot-cover"
      );
    });
    expect(line.inTheWay.toSorted()).toEqual(between.map(({ id }) => id).sort());
    seen.add(code).add(between.length > 0);
  });
  expect(seen.size).toBe(8);
});

test("SK-27: where a lob comes down", () => {
  const seen = new Set();
  holds(
    300,
    world,
    point,
    fc.integer({ min: 1, max: 12 }),
    ({ all, figures: [thrower], view }, aim, pips) => {
      const [a, b] = [mm(thrower.at), mm(aim)];
      const length = Math.hypot(b.x - a.x, b.y - a.y);
      const stops = stopsOf(all, a, b).map((share) => share * length);
      const forest = ofType(all, "forest").some(
        (one) => crossed([one], a, b).length > 0 || plain.isInside(one.polygon.map(mm), a),
      );
      const carry = R + pips * (forest ? 10 : 20);
      const result =
        Math.min(...stops) <= carry + 1e-9 ? "stopped" : length <= carry ? "on-target" : "short";
      const share = length === 0 ? 0 : Math.min(...stops, carry, length) / length;
      const landing = lobLanding(view, thrower.id, aim, pips);
      expect(landing.result).toBe(result);
      const off = Math.hypot(
        mm(landing.at).x - a.x - (b.x - a.x) * share,
        mm(landing.at).y - a.y - (b.y - a.y) * share,
      );
      expect(off).toBeLessThan(result === "stopped" ? 1.8 : 0.8);
      seen.add(result);
    },
  );
  expect(seen.size).toBe(3);
});

function costOf(all, points) {
  const slow = ofType(all, "marsh", "forest");
  return points.slice(1).reduce((sum, b, index) => {
    const a = points[index];
    const inside = plain
      .pieces(a, b, slow.flatMap(sidesOf))
      .filter(({ middle }) => slow.some(({ polygon }) => plain.isInside(polygon.map(mm), middle)));
    return (
      sum +
      Math.hypot(b.x - a.x, b.y - a.y) *
        inside.reduce((share, { from, to }) => share + to - from, 1)
    );
  }, 0);
}

function isLegal({ all, figures: [own, ...others] }, path) {
  const points = [own.at, ...path].map(mm);
  const legs = points.slice(1).map((b, index) => [points[index], b]);
  const end = points.at(-1);
  return (
    legs.every((leg) => barriers(all).every((side) => !plain.collides(...leg, R, ...side))) &&
    legs.every((leg) =>
      others.every(({ side, at }) => side === "a" || plain.versus(mm(at), ...leg, 2 * R) >= 0),
    ) &&
    others.every(({ at }) => plain.versus(mm(at), end, end, 2 * R) >= 0) &&
    costOf(all, points) <= 240 + 1e-6
  );
}

test("SK-1, SK-14, SK-15: a path is accepted just when it is clear and within the roll", () => {
  const seen = new Set();
  holds(400, world, fc.array(point, { maxLength: 3 }), (one, path) => {
    const accepted = whyNot(skirmish, one.view, { type: "move", figure: "a.1", path }).length === 0;
    expect(accepted).toBe(isLegal(one, path));
    expect(
      pathCost(one.view, "a.1", path) * 10 - costOf(one.all, [one.figures[0].at, ...path].map(mm)),
    ).toSatisfy((over) => over > -1e-5 && over < 1);
    seen.add(accepted);
  });
  expect(seen.size).toBe(2);
});

test("a planned path is legal, and no dearer than any other that gets there", () => {
  let compared = 0;
  holds(
    150,
    world,
    point,
    fc.array(point, { minLength: 12, maxLength: 12 }),
    (one, goal, bends) => {
      const plan = pathToward(one.view, "a.1", goal, { climbing: false });
      expect(isLegal(one, plan.path)).toBe(true);
      expect(plan.arrives).toBe(`${plan.path.at(-1) ?? one.figures[0].at}` === `${goal}`);
      const full = pathToward(one.view, "a.1", goal, { climbing: false, allowance: 200 });
      // A planned path keeps up to 2 mm clear of corners, so it is held to those that do the same.
      const roomy = (path) =>
        [one.figures[0].at, ...path].map(mm).every((a, index, points) => {
          const leg = [a, points[index + 1] ?? a];
          const enemies = one.figures.filter(({ side }) => side === "b");
          return (
            barriers(one.all).every((side) => !plain.collides(...leg, R + 2, ...side)) &&
            enemies.every(({ at }) => plain.versus(mm(at), ...leg, 2 * R + 3) >= 0)
          );
        });
      for (const path of [[goal], ...bends.map((bend) => [bend, goal])]
        .filter((other) => isLegal(one, other) && roomy(other))
        .slice(0, 3)) {
        expect(full.arrives).toBe(true);
        expect(full.cost).toBeLessThanOrEqual(1.06 * pathCost(one.view, "a.1", path) + 0.2);
        compared++;
      }
    },
  );
  expect(compared).toBeGreaterThan(50);
});

test("every point of a reach's outline can be moved to", () => {
  holds(10, world, (one) => {
    for (const end of reachOutline(one.view, "a.1")) expect(isLegal(one, [end])).toBe(true);
  });
});
