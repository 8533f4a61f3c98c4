import { createGame, dispatch, prepareContent, view } from "@pirate/core";
import { playGame } from "@pirate/core/bots";
import { conformance } from "@pirate/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { attack, book, CAPTAIN, running } from "../games.fixture.js";
import { someItem, someOptions } from "../house-rules.fixture.js";
import { currentOdds, df16, fightOdds, luckChance, RULEBOOK } from "../index.js";

test("fightOdds follows the wound and the dice, and refuses a value out of range", () => {
  const [side, foe] = [
    { skill: 9, stamina: 3 },
    { skill: 9, stamina: 6 },
  ];
  // Between equals: two hits before one wound; and three before two.
  expect(fightOdds(side, foe, {}, { wound: 3 }).win).toBeCloseTo(1 / 4, 12);
  expect(fightOdds(side, foe).win).toBeCloseTo(5 / 16, 12);
  expect(fightOdds(side, { ...foe, damage: 2 }, {}, { wound: 3 }).win).toBeCloseTo(1 / 2, 12);
  // One die each and a lead of 1: 21 throws of 36 hit, and 10 wound.
  const once = fightOdds({ skill: 10, stamina: 2 }, { skill: 9, stamina: 2 }, {}, { fightDice: 1 });
  expect(once.win).toBeCloseTo(21 / 31, 12);
  expect(() => fightOdds(side, foe, {}, { wound: 0 })).toThrow(/wound.*from 1 to 99/);
  expect(luckChance(10, 0, { ...RULEBOOK, luckTestDice: 3 })).toBe(0.5);
});

test("the odds count an item held, and one that a blow gives", () => {
  const items = { venom: { name: "", onHit: [{ harm: 2 }] } };
  const win = (before, terms) => {
    const duel = { enemies: [{ skill: 10, stamina: 4 }], ...terms };
    return currentOdds(
      running([...before, { duel }], { items }, { captain: { stamina: 2 } }).view(),
    ).win;
  };
  expect(win([], {})).toBeCloseTo(1 / 4, 12);
  expect(win([{ gain: "venom" }], {})).toBeCloseTo(1 / 2, 12);
  expect(win([], { onHit: [{ gain: "venom" }] })).toBeCloseTo(1 / 2, 12);
});

const one = fc.constantFrom;
const steps = fc.array(
  one(
    ...[{ harm: 1 }, { harm: "1d2" }, { add: { stamina: -1 } }, { gain: "b" }, { lose: "a" }],
    ...[{ luck: { lucky: [{ harm: 2 }] } }, { if: "stamina < 3", then: [{ goto: "away" }] }],
  ),
  { minLength: 1, maxLength: 2 },
);
const fighter = fc.record({ skill: one(9, 10, 11), stamina: one(3, 5) });
const duel = fc.record(
  {
    enemies: fc.array(fighter, { minLength: 1, maxLength: 2 }),
    together: one(true),
    rounds: one(3),
    onWound: steps,
  },
  { requiredKeys: ["enemies"] },
);
const [numRuns, games] = process.env.SOAK ? [60, 2000] : [10, 300];
const tables = fc
  .sample(fc.tuple(someOptions, someItem(steps), someItem(steps), duel), { seed: 17, numRuns })
  .map(([options, a, b, terms]) => {
    const sections = {
      here: { do: [{ gain: "a" }, { duel: terms }], goto: "away" },
      away: { choices: [{ id: "end", text: "", do: [{ end: "win" }] }] },
    };
    const more = { captain: { ...CAPTAIN, stamina: 6 }, items: { a, b } };
    const content = prepareContent(df16, JSON.parse(JSON.stringify(book(sections, more))));
    return { content, options: { ...options } };
  });

test("under random settings and items, exact odds agree with simulated fights", () => {
  const bot = ({ phase }) =>
    ({ new: { type: "start" }, fight: attack, luck: { type: "decline-luck" } })[phase] ?? {
      type: "choose",
      choice: "end",
    };
  for (const { content, options } of tables) {
    const { game } = dispatch(createGame(df16, { content }, options), { type: "start" });
    const odds = currentOdds(view(game, "captain"));
    const counts = { won: 0, lost: 0, stopped: 0 };
    for (let seed = 0; seed < games; seed++) {
      const events = playGame(df16, { content }, { bot, seed, options }).steps.flatMap(
        (step) => step.events,
      );
      counts[events.find(({ type }) => type === "fight-ended").result]++;
    }
    const exact = { won: odds.win, lost: odds.lose, stopped: odds.stopped };
    for (const [result, chance] of Object.entries(exact)) {
      const error = 4.5 * Math.sqrt((chance * (1 - chance)) / games) + 2 / games;
      const about = JSON.stringify([result, options, content]);
      expect(Math.abs(counts[result] / games - chance), about).toBeLessThan(error);
    }
  }
}, 600_000);

test("and such games pass the conformance suite", () => {
  for (const { content, options } of tables.slice(0, process.env.SOAK ? 30 : 3)) {
    for (const { name, run } of conformance(df16, { content }, { options, games: 2 }))
      expect(run, `${name} ${JSON.stringify([options, content])}`).not.toThrow();
  }
}, 600_000);
