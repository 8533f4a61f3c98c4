import { seededDice } from "@pirate/dice";
import { describe, expect, test, vi } from "vitest";
import { auction, content } from "../auction.fixture.js";
import { extendRuleset, randomInteger, verifyRecord, writeRecord } from "../index.js";
import { conformance } from "../testing/index.js";
import { bestByHalving } from "./halving.js";
import { playGame, playOut, randomBot, searchBot } from "./index.js";
import { nim, sealed, take } from "./search.fixture.js";

const heap = (sticks) => ({ viewer: "ann", sticks, next: "ann", winner: null });
const imagined = (sticks) => nim.imagine(heap(sticks), null, seededDice(0));
const one = ({ sticks }) => (sticks > 0 ? take(1) : undefined);

describe("a playout", () => {
  test("leaves the imagined game as it was, and can be cut short", () => {
    const game = imagined(9);
    const how = { bot: one, seed: 1, first: { actor: "ann", command: take(3) } };
    expect(playOut(nim, game, how)).toMatchObject({ outcome: "ann", commands: 7 });
    expect(playOut(nim, game, { ...how, maxCommands: 2 }).state.sticks).toBe(5);
    const cut = playOut(nim, game, { ...how, until: ({ sticks }) => sticks < 4 });
    expect(cut).toMatchObject({ outcome: "unfinished", state: { sticks: 3 } });
    expect(game).toEqual(imagined(9));
  });

  test("rolls the same faces for one purpose, whatever else is rolled", () => {
    const rolled = (others, seed) => {
      const faces = [];
      const resolve = (turn, command) => {
        turn.roll(others, "other");
        faces.push(...turn.roll(3, "kept").faces);
        nim.resolve(turn, command);
      };
      playOut({ ...nim, resolve }, imagined(5), { bot: one, seed });
      return faces;
    };
    expect(rolled(1, "a")).toEqual(rolled(4, "a"));
    expect(rolled(1, "a")).not.toEqual(rolled(1, "b"));
  });

  test("ends at a fault in the content", () => {
    const resolve = (turn) => turn.fault({ code: "cursed", message: "Cursed." });
    expect(playOut({ ...nim, resolve }, imagined(5), { bot: one, seed: 1 }).outcome).toBe("fault");
  });
});

describe("sequential halving", () => {
  const noise = (game) => randomInteger(seededDice(game), 0, 100) / 100;

  test.each([2, 3, 10, 40])("finds the best of %i in shared noise, within its budget", (count) => {
    const play = vi.fn((index, game) => noise(game) + (index === 1 ? 0.01 : 0));
    expect(bestByHalving(count, 4 * count, play)).toBe(1);
    expect(play.mock.calls.length).toBeLessThanOrEqual(4 * count);
  });

  test("keeps the first unless another leads it by enough", () => {
    // Over 40 games the second leads by 0.1, with a standard error of 0.16.
    const play = (index, game) => index * (game % 2 ? 1.1 : -0.9);
    expect([0, 1].map((caution) => bestByHalving(2, 80, play, caution))).toEqual([1, 0]);
  });

  test("stops early when nothing makes a difference", () => {
    const play = vi.fn((_, game) => noise(game));
    expect(bestByHalving(4, 1200, play, 1)).toBe(0);
    expect(play).toHaveBeenCalledTimes(400);
  });
});

describe("the search bot", () => {
  // Whoever leaves a multiple of four wins.
  test.each([5, 6, 7, 9, 10, 11])("finds the one winning move from %i sticks", (sticks) => {
    expect(searchBot(nim, null, { playouts: 1500 })(heap(sticks), seededDice(1))).toEqual(
      take(sticks % 4),
    );
  });

  test.each([1, 2, 3])(
    "outbids whatever the sealed bid may be, for the lot that wins (%i)",
    (seed) => {
      const state = {
        deck: [8],
        bids: { ann: 0 },
        coins: { ann: 3, bob: 6 },
        won: { ann: 4, bob: 3 },
      };
      const bot = searchBot(sealed, content, { maxCommands: 2 });
      expect(bot(sealed.view(state, "bob"), seededDice(seed)).coins).toBeGreaterThan(3);
    },
  );

  test("plays the same game from the same seed, and that game replays", () => {
    const search = searchBot(sealed, content, { playouts: 40 });
    const how = { bot: { ann: randomBot(sealed), bob: search }, seed: 1 };
    const [first, again] = [0, 1].map(() => writeRecord(playGame(sealed, { content }, how).game()));
    expect(again).toBe(first);
    expect(verifyRecord(sealed, first).failure).toBeUndefined();
  });

  test.each([2, 7])("searches with only %i playouts", (playouts) => {
    const bot = searchBot(nim, null, { playouts, policy: one });
    expect(bot(heap(2), seededDice(1))).toEqual(take(2));
  });

  test("keeps to its budget, and spends none on a forced move", () => {
    const evaluate = vi.fn(({ state }, seat) => nim.score(state, seat));
    const bot = searchBot(nim, null, { playouts: 30, policy: one, evaluate });
    expect(bot(heap(1), seededDice(1))).toEqual(take(1));
    expect(evaluate).not.toHaveBeenCalled();
    // Against one stick at a time, whoever leaves an even number wins.
    expect(bot(heap(20), seededDice(1))).toEqual(take(2));
    expect(evaluate.mock.calls.length).toBeLessThanOrEqual(30);
  });

  test("follows the plan that it chose, until that has no move", () => {
    const plan = ({ sticks }) => (sticks > 18 ? take(2) : undefined);
    const candidates = vi.fn(() => [plan]);
    const policy = ({ sticks }) => take(sticks === 19 ? 3 : 1);
    const evaluate = ({ state }) => 1 - state.sticks / 30;
    const bot = searchBot(nim, null, { policy, candidates, evaluate, maxCommands: 1 });
    expect([30, 19].map((sticks) => bot(heap(sticks), seededDice(1)))).toEqual([take(2), take(2)]);
    expect(candidates).toHaveBeenCalledTimes(1);
    expect(bot(heap(18), seededDice(1))).toEqual(take(1));
  });

  test("makes the policy's move where nothing can be imagined", () => {
    const bot = searchBot({ ...nim, imagine: () => undefined }, null, { policy: one });
    expect(bot(heap(6), seededDice(1))).toEqual(take(1));
  });

  test("says what is wrong with a rule set or a budget", () => {
    expect(() => searchBot(auction, null)).toThrow('"auction" has no "imagine"');
    expect(() => searchBot({ ...nim, score: undefined }, null)).toThrow('has no "score"');
    expect(() => searchBot(nim, null, { playouts: 0.5 })).toThrow("whole number from 1, not 0.5");
    const wrong = searchBot({ ...nim, imagine: () => imagined(7) }, null);
    expect(() => wrong(heap(6), seededDice(1))).toThrow("No seat has this view");
  });
});

describe("an extension", () => {
  const extended = (more) => extendRuleset(nim, { id: "house", version: 1, ...more });
  const tally = { initialState: () => ({ tally: 3 }), view: ({ tally }) => ({ tally }) };

  test("is searched as its base is, within its own refusals", () => {
    const banned = [{ code: "banned", message: "Not one." }];
    const validate = ({ sticks }, { count }) => (count === 1 && sticks > 1 ? banned : []);
    const rules = extended({ validate });
    const view = rules.view(imagined(5).state, "ann");
    // One stick would win, and is refused.
    const candidates = () => [1, 2, 3].map(take);
    expect(searchBot(rules, null, { candidates })(view, seededDice(1)).count).toBeGreaterThan(1);
  });

  test.each(["initialState", "view"])("cannot be imagined once it has its own %s", (part) => {
    expect(() => searchBot(extended({ [part]: tally[part] }), null)).toThrow('no "imagine"');
  });

  test("may imagine what it adds, and score in its own way", () => {
    const score = (state, seat) => 1 - nim.score(state, seat);
    const rules = extended({ ...tally, imagine: ({ tally }) => ({ tally }), score });
    const view = rules.view({ ...imagined(2).state, tally: 8 }, "ann");
    expect(rules.imagine(view, null, seededDice(1)).state).toMatchObject({ sticks: 2, tally: 8 });
    expect(searchBot(rules, null)(view, seededDice(1))).toEqual(take(1));
  });
});

describe("the conformance suite", () => {
  const secrets = {
    state(draft, viewer) {
      draft.deck?.reverse();
      for (const seat in draft.bids) if (seat !== viewer) draft.bids[seat]++;
    },
  };
  const checksOf = (flaw) =>
    conformance({ ...sealed, ...flaw }, { content }, { secrets, games: 2 });
  const changing = (change) => ({
    imagine(...given) {
      const { state, context } = sealed.imagine(...given);
      return { state: { ...state, ...change(state) }, context };
    },
  });
  let calls = 0;

  test.each(checksOf({}).filter(({ name }) => /imagine|score/.test(name)))("$name", ({ run }) =>
    expect(run).not.toThrow(),
  );

  test.each([
    ["same view", changing(() => ({ coins: { ann: 1, bob: 1 } }))],
    ["same view", { imagine: () => undefined }],
    ["played on", changing(({ deck }) => ({ deck: deck && deck.map(() => -1) }))],
    ["imagine the same", changing(() => ({ calls: calls++ }))],
    [
      "imagine the same",
      { view: (state, seat) => ({ ...sealed.view(state, seat), won: state.bids }) },
    ],
    ["score", { score: () => 2 }],
    ["score", { score: () => NaN }],
  ])("fails on %s (%#)", (name, flaw) => {
    expect(checksOf(flaw).find((check) => check.name.includes(name)).run).toThrow(/^With seed/);
  });
});
