import { actions, createGame, dispatch, eventsFor, outcomeOf, publicContent } from "@pirate/core";
import { SPECTATOR, stepsOf, undo, view, waitingOn, whyNot } from "@pirate/core";
import { botDice } from "@pirate/core/bots";
import { seededDice } from "@pirate/dice";
import { expect, test } from "vitest";
import { wayward } from "./bots/wayward.fixture.js";
import { skirmish } from "./index.js";
import { CROWDED } from "./table.fixture.js";

const content = skirmish.checkContent(CROWDED).value;
const players = [{ id: "a" }, { id: "b" }];
const viewers = ["a", "b", SPECTATOR];

/** All that anyone is told when a command is sent. Open dice are the table's, and so the same. */
function send(game, actor, command, seed) {
  const [dice, requests] = [seededDice(seed), []];
  let result = dispatch(game, command, { actor });
  for (; result.status === "needs-dice"; result = result.pending.supply(dice.roll(result.request)))
    requests.push(result.request);
  return { result, requests };
}

function known(game, probes) {
  // The briefing has every NPC's card and the whole market, as it had before anything was dealt.
  const [briefing] = skirmish.publicContent(content).scenarios;
  for (const viewer of viewers) expect(view(game, viewer).scenario).toEqual(briefing);
  return viewers.map((viewer) => ({
    view: { ...view(game, viewer), scenario: null },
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

test.each([
  ["kim", ["a"]],
  [undefined, ["a", SPECTATOR, "anyone"]],
])("SK-50: with %s as keeper, only %j are told where the objects are", (keeper, told) => {
  const fresh = createGame(skirmish, { content, players, keeper }, { setup: "open" });
  const { game, events } = dispatch(fresh, { type: "start" });
  const all = ["a", ...(keeper ? [keeper] : []), SPECTATOR, "anyone"];
  const byView = (viewer) => view(game, viewer).piles.some(({ marked }) => marked.blue.length > 0);
  const byEvent = (viewer) => eventsFor(game, viewer, events).some((one) => one.marked === "chest");
  expect([all.filter(byView), all.filter(byEvent)]).toEqual([told, told]);
});
