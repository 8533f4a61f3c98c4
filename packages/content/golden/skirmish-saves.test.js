import {
  actions,
  advance,
  dispatchOrThrow,
  linesSince,
  loadRecord,
  outcomeOf,
  readHeader,
} from "@pirate/core";
import { view, waitingOn, writeRecord } from "@pirate/core";
import { botDice } from "@pirate/core/bots";
import { skirmish } from "@pirate/skirmish";
import { smartBot } from "@pirate/skirmish/bots";
import { expect, test } from "vitest";
import { read, recordFiles, sharedContent } from "./shelf.js";

const saves = recordFiles().filter((file) => {
  const { ruleset, rulesVersion } = readHeader(read(file));
  return ruleset === "skirmish" && rulesVersion === 1;
});

/** Where a save is worth cutting: just after the first, and the last, line with such an event. */
const MOMENTS = [
  "move-rolled",
  "goods-moved",
  "declared",
  "wounded",
  "guard-mounted",
  "fighting-ended",
  "crew-returned",
];

function cutsOf(lines) {
  const has = (type) => (line) => line.includes(`{"type":"${type}"`);
  const cuts = process.env.SOAK
    ? MOMENTS.flatMap((type) => [lines.findIndex(has(type)), lines.findLastIndex(has(type))])
    : ["declared", "fighting-ended"].map((type) => lines.findIndex(has(type)));
  return new Set(cuts.filter((index) => index > 0));
}

test.each(saves)(
  "%s, saved under the first rules, plays on from the middle of a turn or between games",
  (file) => {
    const lines = read(file).split(/(?<=\n)/);
    const [bot, dice] = [smartBot(), botDice(file)];
    for (const cut of [1, ...cutsOf(lines)]) {
      const save = lines.slice(0, cut + 1).join("");
      const { game: loaded, verified } = loadRecord(skirmish, save, { sharedContent });
      expect(verified).toBe(false);
      // A save may end among the NPCs' activations.
      let { game } = advance(loaded);
      for (
        let left = process.env.SOAK ? 5000 : 25;
        left > 0 && outcomeOf(game) === undefined;
        left--
      ) {
        const [actor] = waitingOn(game);
        expect(actions(game, actor).commands).toContainEqual({ type: "withdraw" });
        game = dispatchOrThrow(game, bot(view(game, actor), dice), { actor }).game;
      }
      for (const record of [save + linesSince(loaded, game), writeRecord(game)])
        expect(loadRecord(skirmish, record, { sharedContent }).game.state).toEqual(game.state);
    }
  },
);
