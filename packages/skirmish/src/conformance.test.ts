import {
  contextOf,
  createGame,
  dispatch,
  eventsFor,
  actions,
  outcomeOf,
  publicContent,
  SPECTATOR,
  stepsOf,
  undo,
  view,
  waitingOn,
  whyNot,
} from "@pirate/core";
import { botDice, playGame, randomBot as anyAction } from "@pirate/core/bots";
import { conformance } from "@pirate/core/testing";
import { seededDice } from "@pirate/dice";
import { describe, expect, test } from "vitest";
import { randomBot, smartBot } from "./bots/index.js";
import { loadOf, skirmish } from "./index.js";
import { groundUnder } from "./rules/figures.js";
import { fits } from "./table/ground.js";
import { CROWDED } from "./table.fixture.js";

const content = skirmish.checkContent(CROWDED).value;
const players = [{ id: "a" }, { id: "b" }];
const saga = {
  kind: "campaign",
  format: 1,
  id: "saga",
  title: "Saga",
  scenarios: [1, 2].map(() => ({ ...CROWDED, rounds: 3 })),
};

/** Mostly purposeful, so that crews meet, and often enough odd. */
function wayward() {
  const bots = [randomBot(), smartBot(), smartBot()];
  return (seen, dice) => bots[dice.roll({ count: 1, sides: 3, purpose: "bot" })[0] - 1](seen, dice);
}

describe.each([
  ["three players", { content, players: [...players, { id: "c" }] }, { bot: wayward() }],
  [
    "a keeper",
    { content, players, keeper: "kim" },
    { bot: wayward(), options: { setup: "open", unit: 1 } },
  ],
  [
    "a campaign",
    { content: saga, players },
    { bot: wayward(), options: { setup: "blind", spareWeapons: "kept" } },
  ],
  ["any action at all", { content }, { bot: anyAction(skirmish) }],
])("conformance, with %s", (_, setup, how) => {
  for (const { name, run } of conformance(skirmish, setup, { games: 1, probes: 8, ...how }))
    test(name, run);
});

test("SK-1, SK-39: however they are played, figures stand clear and are not overloaded", () => {
  const seen = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const played = playGame(
      skirmish,
      { content, players, ...(seed % 4 === 0 && { keeper: "kim" }) },
      { bot: wayward(), seed },
    );
    const [state, context] = [
      skirmish.initialState(contextOf(played.game())),
      contextOf(played.game()),
    ];
    for (const { events } of played.steps) {
      for (const event of events) {
        seen.add(event.type);
        skirmish.evolve(state, event);
      }
      const ground = groundUnder(skirmish.view(state, "a", context));
      const placed = state.figures.filter(({ at }) => at);
      const apart = (a, b) =>
        a === b || Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]) > (a.base + b.base) / 2 - 1e-9;
      const stands = ({ at: [x, y], base }) =>
        fits(ground, { x: Math.round(x * 10), y: Math.round(y * 10) }, base * 5);
      const sound = placed.every(
        (one) => stands(one) && placed.every((other) => apart(one, other)),
      );
      const light = state.figures.every((one) => one.npc || (loadOf(one) <= 4 && one.gold >= 0));
      if (!sound || !light || state.players.some(({ gold }) => gold < 0))
        expect.fail(`Seed ${seed}, after ${JSON.stringify(events)}`);
    }
    expect(played.state.phase).toBe("over");
  }
  expect(seen.size).toBeGreaterThan(45);
});

describe("secrets", () => {
  const viewers = ["a", "b", SPECTATOR];

  /** All that anyone is told when a command is sent. Open dice are the table's, and so the same. */
  function send(game, actor, command, seed) {
    const [dice, requests] = [seededDice(seed), []];
    let result = dispatch(game, command, { actor });
    for (
      ;
      result.status === "needs-dice";
      result = result.pending.supply(dice.roll(result.request))
    )
      requests.push(result.request);
    return { result, requests };
  }

  function known(game, probes) {
    return viewers.map((viewer) => ({
      view: view(game, viewer),
      actions: actions(game, viewer),
      refusals: probes.map((command) => whyNot(skirmish, view(game, viewer), command)),
      undo: undo(game, { actor: viewer }).reasons,
    }));
  }

  test.each([
    ["shuffled", { identities: "shuffle" }],
    ["given by the die", { identities: "die" }],
    ["rolled when met", { setup: "blind" }],
  ])(
    "SK-5, SK-7: games whose identities differ, %s, look the same until one is revealed",
    (_, options) => {
      let compared = 0;
      for (let pair = 0; pair < 3; pair++) {
        let games = [0, 1].map((twin) =>
          createGame(
            skirmish,
            { content, players },
            { ...options, dice: { source: "table", seed: `${pair}/${twin}` } },
          ),
        );
        const [bot, dice, sent] = [wayward(), botDice(pair), []];
        expect(publicContent(games[0])).toEqual(publicContent(games[1]));
        for (let parted = false; !parted && outcomeOf(games[0]) === undefined;) {
          const [actor] = waitingOn(games[0]);
          const command = bot(view(games[0], actor), dice);
          const told = games.map((game) => send(game, actor, command, sent.length));
          sent.push(command);
          games = told.map(({ result }) => result.game);
          const events = told.map(({ result }) =>
            viewers.map((viewer) => eventsFor(result.game, viewer, result.events)),
          );
          const reveal = events[0][0].findIndex(({ type }) => type === "token-turned");
          parted = reveal >= 0;
          expect(events[0].map((list) => list.slice(0, parted ? reveal : undefined))).toEqual(
            events[1].map((list) => list.slice(0, parted ? reveal : undefined)),
          );
          if (parted) continue;
          const guesses = ["rat#1", "ogre#2", "witch#4", "pile:2"].flatMap((target) => [
            { type: "shoot", figure: "a.1", target },
            { type: "roll-move", figure: target },
          ]);
          const [one, other] = games.map((game) =>
            JSON.stringify(known(game, [...guesses, ...sent.slice(-3)])),
          );
          expect([one, told[0].requests]).toEqual([other, told[1].requests]);
          expect(one).not.toMatch(
            options.setup === "blind" ? /"(witch|bat|cat)"/ : /"(rat|ogre|archer|witch|bat|cat)"/,
          );
          compared++;
        }
        if (options.setup !== "blind")
          expect(stepsOf(games[0]).flatMap(({ dice: draws }) => draws)).not.toEqual(
            stepsOf(games[1]).flatMap(({ dice: draws }) => draws),
          );
      }
      expect(compared).toBeGreaterThan(40);
    },
  );
});
