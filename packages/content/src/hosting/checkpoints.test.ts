import { checkpoint, createGame, createStore, dispatchRequest, linesSince } from "@pirate/core";
import { loadRecord, prepareContent, resume, resumePending, writeRecord } from "@pirate/core";
import { botDice, nextMove } from "@pirate/core/bots";
import { darkside } from "@pirate/darkside";
import * as darksideBots from "@pirate/darkside/bots";
import { df16 } from "@pirate/df16";
import * as df16Bots from "@pirate/df16/bots";
import { seededDice } from "@pirate/dice";
import { skirmish } from "@pirate/skirmish";
import * as skirmishBots from "@pirate/skirmish/bots";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadShipped } from "../index.js";

const stored = (value) => JSON.parse(JSON.stringify(value));
const length = process.env.SOAK ? 150 : 25;

const steps = fc.array(
  fc.record({
    does: fc.constantFrom("smart", "smart", "smart", "smart", "random", "undo", "redo"),
    checkpoints: fc.boolean(),
  }),
  { minLength: length, maxLength: length },
);

/** Keeps nothing but text between requests: a record, a checkpoint and the lines since. */
function stateless(first, content, dice) {
  const { ruleset } = first;
  let [record, saved, tail] = [writeRecord(first), stored(checkpoint(first)), ""];
  const whole = () => loadRecord(ruleset, record).game;
  const present = () => resume(ruleset, saved, { content, tail });
  return {
    record: () => record,
    present,
    play(request, actor, checkpoints) {
      let game = present();
      let result = dispatchRequest(game, request, { actor });
      const far = result.reasons?.[0].code === "needs-record";
      if (far) result = dispatchRequest((game = whole()), request, { actor });
      while (result.status === "needs-dice") {
        const { request, pending } = resumePending(present(), stored(result.pending));
        result = pending.supply(dice.roll(request));
      }
      if (result.status !== "done") return result;
      const lines = linesSince(game, result.game);
      [record, tail] = [record + lines, tail + lines];
      if (checkpoints || far) [saved, tail] = [stored(checkpoint(result.game)), ""];
      return result;
    },
  };
}

function standing(game, viewer) {
  const { view, actions, canUndo, canRedo, serial } = createStore(game, { viewer }).getSnapshot();
  return { view, actions, canUndo, canRedo, serial };
}

const games = [
  ["the-wager", "adventure", df16, df16Bots],
  ["buried-chest", "scenario", skirmish, skirmishBots],
  ["dockside-ambush", "encounter", darkside, darksideBots],
];

test.each(games.flatMap((game) => ["seeded", "table"].map((source) => [source, ...game])))(
  "with %s dice, %s writes the same record when checkpointed at random places",
  (source, id, kind, ruleset, { smartBot, randomBot }) => {
    const content = prepareContent(ruleset, loadShipped(kind, id));
    const bots = { smart: smartBot(content), random: randomBot() };
    const property = fc.property(fc.nat(), steps, (seed, steps) => {
      let game = createGame(ruleset, { content }, { dice: { source, seed } });
      const [choices, dice] = [botDice(seed), seededDice("table")];
      const server = stateless(game, content, seededDice("table"));
      let actor = ruleset.seats(game.state)[0];
      for (const { does, checkpoints } of steps) {
        const move = bots[does] && nextMove(game, bots[does], choices);
        if (bots[does] && !move) continue;
        actor = move?.actor ?? actor;
        const expected = standing(game, actor);
        expect(standing(server.present(), actor)).toEqual(expected);
        const { serial } = expected;
        const request = move ? { type: "command", command: move.command, serial } : { type: does };
        let result = dispatchRequest(game, request, { actor });
        while (result.pending) result = result.pending.supply(dice.roll(result.request));
        expect(server.play(request, actor, checkpoints).reasons).toEqual(result.reasons);
        game = result.game ?? game;
      }
      expect(game.steps).toBeGreaterThan(1);
      expect(server.record()).toBe(writeRecord(game));
    });
    fc.assert(property, { seed: 1, numRuns: process.env.SOAK ? 3 : 1, endOnFailure: true });
  },
);
