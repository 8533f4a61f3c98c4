import { randomItem } from "@pirate/core";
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
      npc.gear = [{ name: "Plans", count: 1 }];
    }
    if (fight?.attack && isNpc(fight.attack.attacker)) fight.attack.modifier = 99;
    for (const fighter of fight?.fighters ?? []) if (isNpc(fighter.id)) fighter.initiative++;
  },
  event(event, viewer) {
    if (viewer === "gm") return;
    if (event.defence && isNpc(event.target.id)) event.defence.total++;
    if (!event.who || !isNpc(event.who.id)) return;
    if (event.attempt) event.attempt.total++;
    for (const key of ["points", "left", "face", "modifier", "by"]) if (key in event) event[key]++;
  },
};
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
