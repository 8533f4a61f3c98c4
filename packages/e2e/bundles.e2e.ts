import { loadShipped } from "@pirate/content";
import { writeRecord, RULES } from "@pirate/core";
import { playGame, randomBot } from "@pirate/core/bots";
import * as darkside from "@pirate/darkside";
import { randomBot as darksideBot } from "@pirate/darkside/bots";
import * as df16 from "@pirate/df16";
import * as skirmish from "@pirate/skirmish";
import { randomBot as randomCrew } from "@pirate/skirmish/bots";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { withBrowser } from "./browser.fixture.js";

const open = withBrowser();

test.each([
  ["df16", "PirateDf16", df16, ["adventure", "gull-rock"], randomBot(df16.df16)],
  ["skirmish", "PirateSkirmish", skirmish, ["scenario", "no-quarter"], randomCrew()],
  ["darkside", "PirateDarkside", darkside, ["encounter", "dockside-ambush"], darksideBot()],
])("%s's script adds one global, and plays as Node does", async (id, global, entry, named, bot) => {
  const page = await open("about:blank");
  const globals = () => page.evaluate("Object.keys(window)");
  const before = await globals();
  await page.addScriptTag({
    path: createRequire(import.meta.url).resolve(`@pirate/${id}/browser`),
  });
  expect((await globals()).filter((name) => !before.includes(name))).toEqual([global]);
  expect(await page.evaluate(`Object.keys(${global})`)).toEqual(
    expect.arrayContaining(Object.keys(entry)),
  );

  const content = loadShipped(...named);
  const played = playGame(entry[id], { content }, { bot, seed: 1, maxCommands: 300 });
  const moves = played.steps.filter(({ actor }) => actor !== RULES);
  expect(moves.length).toBeGreaterThan(3);
  const record = await page.evaluate(
    ({ global, id, content, moves }) => {
      const pirate = globalThis[global];
      let game = pirate.createGame(pirate[id], { content }, { seed: 1 });
      for (const { command, actor } of moves) game = pirate.dispatch(game, command, { actor }).game;
      return pirate.writeRecord(game);
    },
    { global, id, content, moves },
  );
  // The bots may have stopped just short of an automatic command, which `dispatch` plays.
  const expected = writeRecord(played.game());
  expect(record.slice(0, expected.length)).toBe(expected);
});
