import { simulate } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { attack, book, CAPTAIN, companion, WIN } from "../games.fixture.js";
import { currentOdds, df16, fightOdds } from "../index.js";

// I. G. Johnston, "Optimal strategies in the Fighting Fantasy gaming system", European Journal of
// Operational Research, 2022 (arXiv:2002.10172): the chance of winning with no luck.
const STAMINAS = [
  [2, 2],
  [12, 12],
  [14, 6],
  [18, 12],
  [24, 24],
];
const JOHNSTON = [
  [-3, [0.1728188, 0.005557406, 0.1928896, 0.02260592, 0.0001436658]],
  [-1, [0.3762976, 0.1968931, 0.7210081, 0.4403375, 0.1115108]],
  [0, [0.5, 0.5, 0.9101562, 0.7880249, 0.5]],
  [2, [0.735269, 0.9552504, 0.9980605, 0.996687, 0.9923656]],
];

test.each(JOHNSTON)("a skill difference of %i matches the published table", (difference, wins) => {
  for (const [column, [ours, theirs]] of STAMINAS.entries()) {
    const { win, lose } = fightOdds(
      { skill: 9 + difference, stamina: ours },
      { skill: 9, stamina: theirs },
    );
    expect(Math.abs(win - wins[column])).toBeLessThan(1e-7);
    expect(win + lose).toBeCloseTo(1, 12);
  }
});

test("expected losses, worked by hand for equals with 3 stamina against 2", () => {
  // Half the time unhurt, a quarter with one wound, and a quarter dead, having lost the 3 there were.
  expect(fightOdds({ skill: 7, stamina: 3 }, { skill: 7, stamina: 2 })).toMatchObject({
    win: expect.closeTo(0.75, 12),
    expectedLoss: expect.closeTo(0.25 * 2 + 0.25 * 3, 12),
    lossIfWon: expect.closeTo(2 / 3, 12),
  });
});

test("one round between equals ties in 146 of 1,296 ways", () => {
  const { win, stopped } = fightOdds(
    { skill: 7, stamina: 2 },
    { skill: 7, stamina: 2 },
    { rounds: 1 },
  );
  expect([win * 1296, stopped * 1296]).toEqual([expect.closeTo(575, 9), expect.closeTo(146, 9)]);
});

test("a gap of 10 or more in skill is a certainty", () => {
  expect(fightOdds({ skill: 1, stamina: 24 }, { skill: 11, stamina: 1 })).toMatchObject({
    win: 0,
    lossIfWon: 0,
    expectedLoss: expect.closeTo(24, 12),
  });
});

const foe = (skill, stamina, damage?) => ({ skill, stamina, damage });

test.each([
  { enemies: [foe(10, 8), foe(11, 6, 3)] },
  { enemies: [foe(8, 6), foe(9, 5)], together: true },
  { enemies: [foe(12, 14)], allies: [foe(9, 4, 3)] },
  { enemies: [foe(9, 4), foe(10, 4)], allies: [foe(9, 2)], together: true, rounds: 4 },
])("the odds of %j agree with playing it", ({ enemies, ...terms }) => {
  const content = book({
    a: { do: [{ duel: { enemies, ...terms, stopped: [{ end: "lose" }] } }], end: "win" },
  });
  const bot = (view) => (view.phase === "new" ? { type: "start" } : attack);
  const { outcomes, games } = simulate(
    df16,
    { content, captain: CAPTAIN },
    { bot, games: 6000, seed: 1 },
  );
  const { win } = fightOdds(CAPTAIN, enemies, terms);
  expect(Math.abs(outcomes.win / games - win)).toBeLessThan(
    4 * Math.sqrt((win * (1 - win)) / games),
  );
});

test("a view gives the odds from where its fight stands, with modifiers", () => {
  const fighting = companion({ skill: 7, stamina: 14 }).when({
    type: "duel",
    enemies: [foe(9, 8)],
    modifiers: { attack: 1 },
  });
  expect(currentOdds(fighting.when(attack, WIN).view()).win).toBeCloseTo(0.7210081, 7);
  expect(currentOdds(companion().view())).toBeUndefined();
});

test("bad scores and vast fights are refused", () => {
  expect(() => fightOdds(foe(7, 1.5), foe(7, 2))).toThrow("whole numbers");
  expect(() => fightOdds(foe(7, 2), foe(7, 2), { rounds: 0 })).toThrow("1 or more");
  expect(() => fightOdds(foe(7, 9), new Array(30).fill(foe(7, 9)), { together: true })).toThrow(
    "too many ways",
  );
});

test("a fight's modifiers count, and a crew may be given as it is written", () => {
  const modifiers = { attack: -3, damage: 1, armour: 1 };
  const plain = fightOdds(
    { skill: 6, stamina: 18, damage: 3, armour: 1 },
    { skill: 8, stamina: 10 },
  );
  expect(fightOdds({ skill: 9, stamina: 18 }, { skill: 8, stamina: 10 }, { modifiers })).toEqual(
    plain,
  );
  expect(
    fightOdds({ strike: 9, strength: 18 }, { strike: 8, strength: 10 }, { modifiers }),
  ).toEqual(plain);
});
