import { createGame } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { expect, test } from "vitest";
import { attack, book, companion, LOSE, reading, running, WIN } from "../games.fixture.js";
import { df16, longestRest, RULEBOOK, woundAfterLuck } from "../index.js";

const foe = { skill: 10, stamina: 9 };
const duel = (more = {}) => ({ type: "duel", enemies: [foe], ...more });
const scores = ({ state }) => state.sheet.scores;

test("the game's options prevail over the adventure's, and those over the rulebook", () => {
  const options = { wound: 4, flightCost: 1, luckInDuels: true };
  const { settings } = running([], { options }, { options: { wound: 3 } }).view();
  expect(settings).toEqual({ ...RULEBOOK, ...options, wound: 3 });
});

test("a value out of range is refused with its key and its range", () => {
  expect(() => createGame(df16, {}, { wound: 0 })).toThrow(/wound.*from 1 to 99/);
  expect(() => running([], { options: { fightDice: 5 } })).toThrow(/fightDice.*from 1 to 4/);
});

test("wound costs either side, in a duel or a battle, unless an enemy has its own damage", () => {
  const table = companion({}, { wound: 3 });
  expect(table.when(duel()).when(attack, WIN).state.fight.enemies[0].stamina).toBe(6);
  expect(scores(table.when(duel()).when(attack, LOSE)).stamina).toBe(15);
  const battle = table.when({ type: "battle", enemies: [{ strike: 9, strength: 9 }] });
  expect(battle.when(attack, WIN).state.fight.enemies[0].stamina).toBe(6);
  expect(scores(battle.when(attack, LOSE)).crewStrength).toBe(9);
  const own = table.when(duel({ enemies: [{ ...foe, damage: 2 }] }));
  expect(scores(own.when(attack, LOSE)).stamina).toBe(16);
});

test("fightDice is rolled by everyone, and flightCost is paid", () => {
  const fight = companion({}, { fightDice: 1, flightCost: 5 }).when(
    duel({ allies: [foe], flee: true }),
  );
  fight.when(attack, { faces: [3, 3, 2, 2] }).thenEvents({
    type: "round-fought",
    exchanges: [
      { enemyTotal: 13, total: 13 },
      { enemyTotal: 12, total: 12 },
    ],
  });
  expect(scores(fight.when({ type: "flee" })).stamina).toBe(13);
});

test("a test of luck has its dice and its cost", () => {
  const tested = companion({}, { luckTestDice: 3, luckCost: 2 }).when(
    { type: "test-luck" },
    { faces: [2, 3, 3] },
  );
  tested.thenIncludes({ type: "luck-tested", total: 8, lucky: false });
  expect(scores(tested).luck).toBe(5);
});

test("luck shifts a wound by its settings, and never below 0", () => {
  const shifts = { luckyHit: 5, unluckyHit: -9, luckyWound: -2, unluckyWound: 4 };
  const settings = { ...RULEBOOK, ...shifts };
  const after = (result) =>
    [true, false].map((lucky) => woundAfterLuck(2, result, lucky, settings));
  expect([after("hit"), after("wounded")]).toEqual([
    [7, 0],
    [0, 6],
  ]);
  const struck = companion({}, { ...shifts, luckInDuels: true })
    .when(duel())
    .when(attack, LOSE);
  expect(scores(struck.when({ type: "test-luck" }, { faces: [6, 6] })).stamina).toBe(12);
});

test("each score has its dice and its base, and is at least 1", () => {
  const options = {
    crewStrikeDice: 0,
    crewStrengthDice: 1,
    skillDice: 2,
    skillBase: 0,
    staminaBase: 20,
    luckDice: 0,
    luckBase: 0,
  };
  given(df16, {}, options)
    .when({ type: "start" }, { faces: [1, 2, 3, 4, 5] })
    .thenEvents({
      type: "captain-made",
      faces: [1, 2, 3, 4, 5],
      scores: { crewStrike: 6, crewStrength: 7, skill: 5, stamina: 29, luck: 1 },
    });
});

test("rest gives restStamina a day, the last day only what is lacking; at 0 there is none", () => {
  const hurt = (restStamina) =>
    companion({}, { restStamina }).when({ type: "change", by: { stamina: -7 } });
  const rest = (days) => ({ type: "rest", days });
  expect([2, 3].map((days) => scores(hurt(3).when(rest(days))).stamina)).toEqual([17, 18]);
  hurt(3).when(rest(4)).thenRefused("rest-past-start", "DF-11");
  const view = hurt(3).view();
  expect(df16.validate(view, rest(4))[0].message).toMatch(/lack only 7/);
  expect([longestRest(view.sheet, null, view.settings), longestRest(view.sheet, null)]).toEqual([
    3, 7,
  ]);
  hurt(0).when(rest(1)).thenRefused("no-rest-here", "DF-11");
  expect(df16.actions(hurt(0).view()).bounds.map(({ type }) => type)).not.toContain("rest");
});

test("startingGold prevails over the counter's start, within its limits", () => {
  const content = book({ a: { end: "win" } }, { counters: { gold: { start: 3, max: 50 } } });
  const gold = (options) => reading(content, { options }).state.sheet.counters.gold;
  expect([{}, { startingGold: 9 }, { startingGold: 99 }].map(gold)).toEqual([3, 9, 50]);
});
