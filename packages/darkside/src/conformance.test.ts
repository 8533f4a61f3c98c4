import { conformance } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { randomBot, smartBot } from "./bots/index.js";
import { darkside } from "./index.js";
import { brawl, catalogue } from "./table.fixture.js";

const fight = { content: brawl };
const campaign = { content: catalogue, players: ["ann", "bob"] };
const quick = { games: 2, probes: 5 };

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
    { ...quick, maxCommands: 80, ends: false },
  ],
  ["a campaign", campaign, { ...quick, maxCommands: 120, ends: false }],
])("%s", (_, setup, how) => {
  test.each(conformance(darkside, setup, how))("$name", ({ run }) => expect(run).not.toThrow());
});
