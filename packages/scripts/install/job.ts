// A user's program. run.js compiles it as an ES module and as CommonJS, against what was installed.
import { loadShipped } from "@pirate/content";
import { verifyRecord, writeRecord, type GameTypes, type Ruleset, type Setup } from "@pirate/core";
import { playGame, type Bot } from "@pirate/core/bots";
import { darkside } from "@pirate/darkside";
import { smartBot as darksideBot } from "@pirate/darkside/bots";
import { df16, type Df16Command } from "@pirate/df16";
import { smartBot as df16Bot } from "@pirate/df16/bots";
import { roll } from "@pirate/dice";
import { skirmish } from "@pirate/skirmish";
import { smartBot as skirmishBot } from "@pirate/skirmish/bots";

function play<T extends GameTypes>(ruleset: Ruleset<T>, setup: Setup<T>, bot: Bot<T>) {
  const record = writeRecord(playGame(ruleset, setup, { bot, seed: 1 }).game());
  const { ok, finished } = verifyRecord(ruleset, record);
  return { record, ok, finished };
}

const adventure = loadShipped("adventure", "short-crossing");

export const games = {
  df16: play(df16, { content: adventure }, df16Bot(adventure)),
  skirmish: play(skirmish, { content: loadShipped("scenario", "no-quarter") }, skirmishBot()),
  darkside: play(darkside, { content: loadShipped("encounter", "dockside-ambush") }, darksideBot()),
};

export const total: number = roll("2d6 + 1", { faces: [3, 4] }).total;

// @ts-expect-error Types that had decayed to `any` would accept this.
export const unknown: Df16Command = { type: "keelhaul" };
