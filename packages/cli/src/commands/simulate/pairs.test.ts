import { randomInteger } from "@pirate/core";
import { seededDice } from "@pirate/dice";
import { expect, test } from "vitest";
import { countPair, differencesIn, figuresOf } from "./pairs.js";

/** Each pair is two games, and each game its outcome and its tally. */
function compare(pairs) {
  const tally = {};
  const count = (name) => (tally[name] = (tally[name] ?? 0) + 1);
  for (const games of pairs)
    countPair(count, ...games.map(([outcome, counts = {}]) => figuresOf(outcome, counts)));
  return Object.fromEntries(differencesIn(tally, pairs.length).map((one) => [one.name, one]));
}

const times = (count, before, after) => Array(count).fill([[before], [after]]);

test("only the games that went otherwise count, as in McNemar's test", () => {
  const pairs = [times(400, "win", "win"), times(565, "lose", "lose")].flat();
  const { win } = compare([pairs, times(30, "lose", "win"), times(5, "win", "lose")].flat());
  // Two outcomes share the 5%, so z is 2.241; the error is the root of 35 + 1 games in 1,000.
  expect(win).toMatchObject({ before: 40.5, after: 43, change: 2.5, real: true });
  expect(win.interval[0]).toBeCloseTo(2.5 - 2.241 * 0.6, 2);
  expect(win.interval[1]).toBeCloseTo(2.5 + 2.241 * 0.6, 2);
  // The same totals, from games that have nothing in common, show nothing.
  const apart = [times(430, "lose", "win"), times(405, "win", "lose"), times(165, "lose", "lose")];
  expect(compare(apart.flat()).win).toMatchObject({ change: 2.5, real: false });
});

test("differences that cancel are still counted", () => {
  const pairs = [times(3, "win", "lose"), times(3, "lose", "win"), times(4, "win", "win")];
  expect(compare(pairs.flat()).win).toMatchObject({ change: 0, differing: 6 });
});

test("five games of five prove nothing, as an exact test gives 1 in 16", () => {
  expect(compare(times(5, "lose", "win")).win.real).toBe(false);
});

test("a member that played in only one version has no known change", () => {
  const played = (crew) => ["p1", { [`played crew ${crew}`]: 1, [`won crew ${crew}`]: 1 }];
  expect(compare([[played("reds"), played("blues")]])["crew:reds"]).toMatchObject({
    ...{ before: 100, after: null, change: null, interval: null, real: null },
  });
});

test("versions that differ only by chance are called different in under 5% of reports", () => {
  const dice = seededDice("pairs");
  const game = () => {
    const [crew, won] = [randomInteger(dice, 1, 4), randomInteger(dice, 0, 1)];
    const counts = { [`played crew ${crew}`]: 1, [`won crew ${crew}`]: won };
    return [won ? "p1" : "p2", { ...counts, [`rounds ${randomInteger(dice, 3, 9)}`]: 1 }];
  };
  const reports = Array.from({ length: 200 }, () =>
    compare(Array.from({ length: 60 }, () => [game(), game()])),
  );
  const wrong = reports.filter((report) => Object.values(report).some(({ real }) => real));
  expect(wrong.length).toBeLessThan(10);
});
