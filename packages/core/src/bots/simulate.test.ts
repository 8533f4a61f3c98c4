import { expect, test } from "vitest";
import { auction, bid, content } from "../auction.fixture.js";
import { createGame, dispatchOrThrow, stepsOf, verifyRecord, writeRecord } from "../index.js";
import { botDice, nextMove, playGame, randomBot, simulate } from "./index.js";

const bot = randomBot(auction);

test("shards add up to the whole, and each game can be played again from its seed", () => {
  const records = (shard?) => {
    const all = [];
    simulate(
      auction,
      { content },
      {
        bot,
        games: 10,
        seed: "s",
        shard,
        onGame: ({ game }, index) => all.push([index, writeRecord(game())]),
      },
    );
    return all;
  };
  const parts = [1, 2, 3].flatMap((index) => records({ index, count: 3 }));
  expect(parts.sort((a, b) => a[0] - b[0])).toEqual(records());
  expect(writeRecord(playGame(auction, { content }, { bot, seed: "s/7" }).game())).toBe(
    parts[7][1],
  );
  expect(verifyRecord(auction, parts[7][1])).toMatchObject({ ok: true, finished: true });
});

test("steps read after a simulation are those of dispatch, and ask no bot again", () => {
  const games = [];
  let asked = 0;
  const counting = (view, dice) => (asked++, bot(view, dice));
  const onGame = (played) => games.push(played);
  simulate(auction, { content }, { bot: counting, games: 3, seed: "s", onGame });
  const askedInPlay = asked;
  for (const { seed, commands, state, steps } of games) {
    const choices = botDice(seed);
    let game = createGame(auction, { content }, { seed });
    for (let move; (move = nextMove(game, bot, choices));) {
      game = dispatchOrThrow(game, move.command, { actor: move.actor }).game;
    }
    expect([commands, state, steps]).toEqual([game.steps, game.state, stepsOf(game)]);
  }
  expect([games.length, asked]).toEqual([3, askedInPlay]);
});

test("each seat may have its own bot", () => {
  const bidding = (coins) => (view) => (view.lots === null ? { type: "deal" } : bid(coins));
  const bots = { ann: bidding(1), bob: bidding(2) };
  expect(simulate(auction, { content }, { bot: bots, games: 5, seed: 1 })).toEqual({
    games: 5,
    commands: 65,
    outcomes: { bob: 5 },
    faults: [],
  });
});

test("a game that goes on is stopped, and a fault is reported with its seed", () => {
  expect(playGame(auction, { content }, { bot, seed: 1, maxCommands: 2 }).outcome).toBe(
    "unfinished",
  );
  expect(
    simulate(auction, { content: { name: "", lots: [-1] } }, { bot, games: 3, seed: 1 }),
  ).toMatchObject({
    outcomes: { fault: 3 },
    faults: [{ seed: "1/0", reason: { code: "cursed" } }],
  });
});

test("a bot's illegal move is its programmer's mistake", () => {
  expect(() => playGame(auction, { content }, { bot: () => bid(1), seed: 1 })).toThrow(
    /refused: Not now/,
  );
});
