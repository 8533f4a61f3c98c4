import { simulate } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { attack, book, CAPTAIN, choose, LOSE, reading, running } from "../../games.fixture.js";
import { df16 } from "../../index.js";
import { createAdviser, solve } from "../index.js";
import { wilsonFloor } from "./estimate.js";

const choice = (id, more = {}) => ({ id, text: "", ...more });
const check = (roll, atLeast, pass, fail = []) => ({ check: { roll, atLeast, pass, fail } });
const [win, lose] = [[{ end: "win" }], [{ end: "lose" }]];
const chance = (content, how = {}) => solve(content, { captain: CAPTAIN, ...how }).win;

test("a loop is solved, not crept toward: a fair gambler with 20 reaches 50 two times in five", () => {
  const bet = choice("bet", {
    do: [check("1d2", 2, [{ add: { gold: 1 } }], [{ add: { gold: -1 } }])],
    goto: "table",
  });
  const content = book({
    table: {
      do: [
        { if: "gold == 0", then: lose },
        { if: "gold == 50", then: win },
      ],
      choices: [bet],
    },
  });
  expect(chance(content)).toBeCloseTo(0.4, 12);
});

test("the rarest chance is a certainty if it can be tried for ever", () => {
  expect(
    chance(book({ a: { choices: [choice("try", { do: [check("20d6", 120, win)] })] } })),
  ).toBeCloseTo(1, 12);
});

test("across rolled captains, a luck test holds as often as 2d6 is at most 1d6 + 6", () => {
  const content = book({ a: { do: [{ luck: { lucky: win } }], end: "lose" } });
  expect(solve(content)).toMatchObject({
    exact: true,
    win: expect.closeTo((21 + 26 + 30 + 33 + 35 + 36) / 216, 12),
  });
});

test("it forgets what no later section reads", () => {
  const sections = Array.from({ length: 40 }, (_, at) => [
    `s${at}`,
    { do: [{ add: { gold: "2d6" } }], goto: `s${at + 1}` },
  ]);
  const { exact, positions } = solve(
    book({ ...Object.fromEntries(sections), s40: { end: "win" } }),
  );
  expect([exact, positions]).toEqual([true, 40]);
});

const ambush = book(
  {
    camp: {
      do: [{ add: { stamina: -8 } }],
      choices: [choice("wait"), choice("go", { goto: "pass" })],
    },
    pass: {
      do: [{ duel: { enemies: [{ skill: 10, stamina: 12 }] } }, { add: { days: 7 } }],
      end: "win",
    },
  },
  { wager: { days: 10, rivalBooty: 0 } },
);

test("it rests as long as the deadline allows: 12 against 12 between equals is even", () => {
  expect(chance(ambush)).toBeCloseTo(0.5, 12);
});

test("hints win as often as they say, and never dawdle in a loop", () => {
  const advise = createAdviser(ambush);
  expect(advise(reading(ambush).view())).toMatchObject({
    exact: true,
    command: { type: "rest", days: 1 },
    win: expect.closeTo(0.5, 12),
  });
  const { outcomes } = simulate(
    df16,
    { content: ambush, captain: CAPTAIN },
    { bot: (view) => advise(view).command, games: 600, seed: 1, maxCommands: 200 },
  );
  expect(Object.keys(outcomes).sort()).toEqual(["lose", "win"]);
  expect(Math.abs(outcomes.win / 600 - 0.5)).toBeLessThan(4 * Math.sqrt(0.25 / 600));
});

test("a hint weighs luck: at 2 stamina, only a lucky test survives the blow", () => {
  const content = book({
    a: { do: [{ duel: { enemies: [{ skill: 10, stamina: 2 }], luck: true } }], end: "win" },
  });
  const { command, moves } = createAdviser(content)(
    reading(content, { captain: { stamina: 2, luck: 2 } })
      .when(attack, LOSE)
      .view(),
  );
  expect(command).toEqual({ type: "test-luck" });
  expect(moves.map((move) => move.win)).toEqual([0, expect.closeTo(0.5 / 36, 12)]);
});

test("riddles are solved unless it is told otherwise, and a hint never gives the answer", () => {
  const riddle = { text: "", answers: ["echo"], right: win };
  const content = book({ here: { do: [{ riddle }], end: "lose" } });
  expect([chance(content), chance(content, { riddles: false })]).toEqual([1, 0]);
  expect([
    solve(content),
    solve(content, { riddles: false }),
    solve(ambush, { captain: CAPTAIN }),
  ]).toMatchObject([true, false, false].map((riddlesSolved) => ({ riddlesSolved })));
  const hint = createAdviser(content)(running([{ riddle }]).view());
  expect([hint.win, JSON.stringify(hint).includes("echo")]).toEqual([1, false]);
});

test("past its budget it gives an estimate, and a hint falls back on the bot", () => {
  const { interval, ...rest } = solve(ambush, { captain: CAPTAIN, budget: 2, games: 2000 });
  expect(rest).toMatchObject({ exact: false, reason: "budget", win: expect.closeTo(0.5, 1) });
  expect([interval[0] > 0.35, interval[0] < 0.5, interval[1]]).toEqual([true, true, 1]);
  const hint = createAdviser(ambush, { budget: 1 })(reading(ambush).when(choose("wait")).view());
  expect(hint).toMatchObject({ exact: false, command: { type: "rest" } });
});

test("the floor is Wilson's: 81 of 263 gives 0.2553 at 95% (R. G. Newcombe, 1998)", () => {
  expect(wilsonFloor(81, 263, 1.959964)).toBeCloseTo(0.2553, 4);
});
