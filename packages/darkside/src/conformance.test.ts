import { conformance } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { randomBot, smartBot } from "./bots/index.js";
import { darkside, isNpc } from "./index.js";
import { brawl, catalogue } from "./table.fixture.js";

const fight = { content: brawl };
const campaign = { content: catalogue, players: ["ann", "bob"] };

/** DS-33: alters all that players may not know of an NPC. Strength stays, as it sets the wound state. */
const secrets = {
  state({ characters, fight }, viewer) {
    if (viewer === "gm") return;
    for (const npc of characters.filter(({ id }) => isNpc(id))) {
      Object.assign(npc, { skills: {}, specialties: {}, ledger: [], weapons: [], flame: null });
      npc.attributes.dexterity++;
    }
    for (const fighter of fight?.fighters ?? []) if (isNpc(fighter.id)) fighter.initiative++;
  },
  event(event, viewer) {
    if (viewer === "gm") return;
    if (event.defence && isNpc(event.target.id)) event.defence.total++;
    if (!event.who || !isNpc(event.who.id)) return;
    if (event.attempt) event.attempt.total++;
    for (const key of ["points", "left", "face"]) if (key in event) event[key]++;
  },
};
const quick = { games: 2, probes: 5, secrets };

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
