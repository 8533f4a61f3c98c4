import { seededDice } from "@pirate/dice";
import { describe, expect, test } from "vitest";
import { smartBot } from "../bots/index.js";
import { book, CAPTAIN, choose, reading } from "../games.fixture.js";
import { analyse, createAdviser, solve } from "./index.js";

const [win, lose] = [{ end: "win" }, { end: "lose" }];
const solved = (content, how = {}) => solve(content, { captain: CAPTAIN, games: 400, ...how });
const codes = (content, how) => analyse(content, how).map(({ code }) => code);
const purse = (gold, steps = []) => book({ a: { do: [{ add: { gold } }, ...steps], ...win } });

describe("dice with no odds", () => {
  test.each(["{(1d4)d6 + 1d8}kh1", "1d2000000", "1d2!"])(
    "%s is of no account if nothing reads it",
    (roll) => {
      expect(solve(purse(roll))).toMatchObject({ exact: true, win: 1 });
      expect(analyse(purse(roll))).toEqual([]);
    },
  );

  test("those with few faces are tried face by face", () => {
    // All the dice are kept, so this is two d2, which give 2 one time in four.
    const kept = purse("{(1d2)d1 + 1d2}kh9", [{ if: "gold > 22", then: [lose] }]);
    expect(solved(kept)).toMatchObject({ exact: true, win: 0.25 });
    // A fault is a loss, but only when it happens.
    expect(solved(purse("6 / (1d2 - 1)"))).toMatchObject({ exact: true, win: 0.5 });
  });

  test("where one matters, the answer is an interval, with the reason", () => {
    const coin = { check: { roll: "1d4", under: 2, pass: [lose] } };
    const { interval, ...rest } = solved(
      purse("1d1000000", [coin, { if: "gold > 500020", then: [lose] }]),
    );
    expect(rest).toMatchObject({ exact: false, reason: "no-odds", roll: "1d1000000" });
    expect([interval[0] > 0.1, interval[0] < 0.375, interval[1] >= 0.375]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("explosions past those followed are not lost games", () => {
    expect(solved(purse("1d2!", [{ if: "gold < 21", then: [lose] }]))).toMatchObject({
      exact: true,
      win: expect.closeTo(1, 10),
    });
    const again = {
      id: "again",
      text: "",
      do: [{ check: { roll: "1d2!", over: 500, pass: [win] } }],
    };
    expect(solved(book({ a: { choices: [again] } }), { games: 10 })).toMatchObject({
      exact: false,
      interval: [0, 1],
    });
  });

  test("the adviser and the bot do not take them for a loss", () => {
    const rolls = (roll, under) => ({ do: [{ check: { roll, under, pass: [win] } }], ...lose });
    const to = (id) => ({ id, text: "", goto: id });
    const content = book({
      a: { choices: [to("poor"), to("good")] },
      poor: rolls("1d6", 2),
      good: rolls("1d2000000", 1_900_000),
    });
    const view = reading(content).view();
    expect(smartBot(content)(view, seededDice("bot"))).toEqual(choose("good"));
    expect(createAdviser(content)(view)).toEqual({
      exact: false,
      command: choose("good"),
      moves: [],
    });
  });

  test("a gap in their table is not passed over", () => {
    const table = { roll: "1d2000000", rows: [{ on: "1..1999998" }, { on: 2_000_000 }] };
    expect(codes(book({ a: { do: [{ table }], ...win } }), { budget: 1000 })).toEqual([
      "not-checked",
    ]);
  });
});

test("the interval holds best play where no strategy found comes near it", () => {
  const ask = { text: "", into: "code", min: 0, max: 300 };
  const steps = [
    { add: { gold: "1d100" } },
    { add: { slaves: "1d100" } },
    { ask },
    { if: "code == gold + slaves", then: [win] },
  ];
  const lock = book({ a: { do: steps, ...lose } }, { counters: { code: {} } });
  expect(solved(lock, { budget: 1000 })).toMatchObject({
    exact: false,
    reason: "budget",
    interval: [expect.closeTo(0, 1), 1],
  });
});

describe("a command that runs too long", () => {
  const counting = (gold, most) =>
    book({
      a: { do: [{ add: { gold } }, { if: `gold > ${most}`, then: [{ goto: "z" }] }], goto: "a" },
      z: win,
    });

  test("is found", () => expect(codes(counting(1, 100_000))).toEqual(["endless-loop"]));

  test("is a loss, as in play", () => {
    expect([3000, 4000].map((most) => solved(counting(1, most)).win)).toEqual([1, 0]);
  });

  test("leaves the answer open if the dice decide it", () => {
    const rare = book({
      a: { do: [{ check: { roll: "5d6", atLeast: 30, pass: [win] } }], goto: "a" },
    });
    expect(solved(rare, { games: 10 })).toMatchObject({ exact: false, reason: "long-loop" });
  });
});

test("a duel that only luck can win is not called unwinnable, and the adviser knows the option", () => {
  const duel = { enemies: [{ skill: 0, stamina: 4 }], rounds: 1, won: [win] };
  const content = book({ a: { do: [{ duel }], ...lose } });
  expect(codes(content, { budget: 1000 })).toEqual(["not-checked"]);
  const waiting = book({
    start: { choices: [{ id: "on", text: "", goto: "a" }] },
    ...content.sections,
  });
  const view = reading(waiting, { captain: { skill: 12 }, options: { luckInDuels: true } }).view();
  expect(createAdviser(waiting)(view).win).toBeCloseTo(21 / 36, 12);
});
