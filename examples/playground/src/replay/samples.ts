import chest from "@pirate/content/shipped/buried-chest.json";
import ambush from "@pirate/content/shipped/dockside-ambush.json";
import rock from "@pirate/content/shipped/gull-rock.json";
import { prepareContent, writeRecord } from "@pirate/core";
import { playGame } from "@pirate/core/bots";
import { darkside } from "@pirate/darkside";
import { smartBot as darksideBot } from "@pirate/darkside/bots";
import { df16 } from "@pirate/df16";
import { smartBot as df16Bot } from "@pirate/df16/bots";
import { skirmish } from "@pirate/skirmish";
import { smartBot as skirmishBot } from "@pirate/skirmish/bots";

const seed = 1;

/** A record for each rule set. The bots play it when it is asked for, so it is never out of date. */
export const SAMPLES = {
  df16() {
    const bot = df16Bot(prepareContent(df16, rock));
    return writeRecord(playGame(df16, { content: rock }, { bot, seed }).game());
  },
  skirmish: () =>
    writeRecord(playGame(skirmish, { content: chest }, { bot: skirmishBot(), seed }).game()),
  darkside: () =>
    writeRecord(playGame(darkside, { content: ambush }, { bot: darksideBot(), seed }).game()),
};
