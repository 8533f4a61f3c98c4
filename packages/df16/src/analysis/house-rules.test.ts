import { createGame, dispatch, verifyRecord, view } from "@pirate/core";
import { simulate } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { randomBot, smartBot } from "../bots/index.js";
import { duelBook, house } from "../extending.fixture.js";
import { book, CAPTAIN } from "../games.fixture.js";
import { df16 } from "../index.js";
import { analyse, createAdviser, solve } from "./index.js";

const go = (goto, more = {}) => ({ choices: [{ id: "go", text: "", goto, ...more }], rest: false });
const withItem = (item, steps, more = {}) =>
  book(
    {
      stall: { do: [{ set: { stamina: 3 } }, { gain: "tonic" }], ...go("flats") },
      flats: { do: steps, end: "win" },
    },
    { captain: CAPTAIN, items: { tonic: { name: "", ...item } }, ...more },
  );
const tonic = { use: { do: [{ add: { stamina: 6 } }] } };
const thirst = [{ add: { stamina: -5 } }];
const codes = (adventure, how) =>
  analyse(adventure, { budget: 3000, ...how }).map(({ code }) => code);
const started = (rules, content) =>
  view(dispatch(createGame(rules, { content }), { type: "start" }).game, "captain");
const outcomes = (content, bot, games = 20) =>
  simulate(df16, { content }, { bot, games, seed: 1, maxCommands: 300 }).outcomes;

test("a potion that saves the game is found by solve, the search, the adviser and the smart bot", () => {
  const [content, dry] = [withItem(tonic, thirst), withItem({}, thirst)];
  expect([solve(content), solve(dry)]).toMatchObject([
    { exact: true, win: 1 },
    { exact: true, win: 0 },
  ]);
  expect([codes(content), codes(dry)]).toEqual([[], ["unwinnable"]]);
  expect(createAdviser(content)(started(df16, content)).command).toEqual({
    type: "use-item",
    item: "tonic",
  });
  expect(outcomes(content, smartBot(content))).toEqual({ win: 20 });
});

test("one found only as a fight begins is used in it", () => {
  const duel = { enemies: [{ skill: 10, stamina: 2 }] };
  const content = book(
    { a: { do: [{ set: { stamina: 2 } }, { gain: "tonic" }, { duel }], end: "win" } },
    { captain: CAPTAIN, items: { tonic: { name: "", ...tonic } } },
  );
  // With 8 stamina, only four wounds in a row lose.
  expect(solve(content).win).toBeCloseTo(15 / 16, 12);
  expect(smartBot(content)(started(df16, content)).type).toBe("use-item");
});

test("an item that can be used for ever hangs nothing", () => {
  const purse = { use: { keep: true, do: [{ add: { gold: 1 } }] } };
  const content = withItem(purse, [{ end: "wager" }], { wager: { rivalBooty: 1000 } });
  expect(solve(content, { budget: 300, games: 10 })).toMatchObject({
    exact: false,
    reason: "budget",
  });
  expect(codes(content)).not.toContain("unwinnable");
  for (const bot of [smartBot(content), randomBot()])
    expect(outcomes(content, bot, 5)).toEqual({ lose: 5 });
  expect(solve(withItem({ use: { keep: true } }, []))).toMatchObject({ exact: true, win: 1 });
});

test("a fault in an item is reported there, and a kept item is no way out of a dead end", () => {
  const [finding] = analyse(withItem({ use: { do: [{ add: { gold: "1 / slaves" } }] } }, []), {
    options: { wound: 3 },
  });
  expect(finding).toMatchObject({ code: "bad-amount", path: ["items", "tonic", "use", "do", 0] });
  expect(finding.message).toMatch(/^In item "tonic".*\(use tonic\)/);
  expect([verifyRecord(df16, finding.record).ok, finding.record]).toEqual([
    true,
    expect.stringContaining('"wound":3'),
  ]);
  const shut = withItem({ use: { keep: true } }, []);
  shut.sections.stall.choices[0].if = "gold > 99";
  expect(codes(shut)).toContain("trapped");
});

test("the search and solve follow the options, a game's over the adventure's", () => {
  const content = book(
    { a: { do: [{ if: "skill < 13", then: [{ end: "lose" }] }], end: "win" } },
    { options: { skillBase: 9 } },
  );
  const options = { skillBase: 6 };
  expect([codes(content), codes(content, { options })]).toEqual([[], ["unwinnable"]]);
  expect([solve(content).win, solve(content, { options }).win]).toEqual([
    expect.closeTo(0.5, 12),
    0,
  ]);
});

test("under house rules in code, the adviser gives a move and no chances", () => {
  const content = duelBook();
  const hint = createAdviser(content)(started(house({ hit() {} }), content));
  expect(hint).toEqual({ command: { type: "attack" }, exact: false, moves: [] });
});
