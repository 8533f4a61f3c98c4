import { randomItem } from "@pirate/core";
import { conformance } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { randomBot, smartBot } from "./bots/index.js";
import { darkside, isNpc } from "./index.js";
import { secrets } from "./secrets.fixture.js";
import { brawl, catalogue } from "./table.fixture.js";

const fight = { content: brawl };
const campaign = { content: catalogue, players: ["ann", "bob"] };

const quick = { games: process.env.SOAK ? 8 : 1, probes: process.env.SOAK ? 20 : 4, secrets };

/** Picks a type first, so that the many things to buy leave room for NPCs and awards. */
function meddler(view, dice) {
  if (view.role === "player" && !view.fight && randomItem(dice, [true, false])) return undefined;
  if (view.role === "game-master" && !view.characters.some(({ id }) => isNpc(id))) {
    return darkside.sample(view, { type: "import", player: "gm" }, dice);
  }
  const { commands, bounds } = darkside.actions(view);
  const all = [...commands, ...bounds];
  if (all.length === 0) return undefined;
  const type = randomItem(dice, [...new Set(all.map((one) => one.type))]);
  const action = randomItem(
    dice,
    all.filter((one) => one.type === type),
  );
  return commands.includes(action) ? action : darkside.sample(view, action, dice);
}

describe.each([
  ["an encounter, fought well", fight, { ...quick, bot: smartBot() }],
  [
    "an encounter, fought at random",
    fight,
    { ...quick, bot: randomBot(), options: { wildDie: "drop" } },
  ],
  [
    "an encounter that the game master meddles with",
    fight,
    { ...quick, maxCommands: process.env.SOAK ? 200 : 30, ends: false },
  ],
  [
    "a campaign",
    campaign,
    { ...quick, bot: meddler, maxCommands: process.env.SOAK ? 300 : 80, ends: false },
  ],
])("%s", (_, setup, how) => {
  test.each(conformance(darkside, setup, how))("$name", ({ run }) => expect(run).not.toThrow());
});
