import { createGame } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { audit } from "./invariants/audit.js";
import { skirmishInvariants } from "./invariants/skirmish.js";
import { shelfOf } from "./shelf.js";
import runCases, { SUITES } from "./suites.js";
import { play } from "./tables.js";

test.each(Object.entries(SUITES))("%s", (name, { quick, outcomes }) => {
  let unmet = outcomes;
  // An edit to the shipped content deals other cases, and so few may miss an outcome by chance.
  for (let lap = 0; lap < 5 && unmet.length > 0; lap++) {
    const { counts, failures } = runCases({ name, seed: "1", from: lap * quick, cases: quick });
    expect(failures.join("\n\n")).toBe("");
    unmet = unmet.filter((outcome) => !(outcome in counts));
  }
  expect(unmet).toEqual([]);
});

test("SK-34, SK-35: a death is too soon after a wound, unless the boat has cured it", () => {
  const { content } = shelfOf("skirmish").find(({ id }) => id === "no-quarter");
  const { state } = play("skirmish", content, "smart", 1, 20).played;
  const figure = state.figures.find(({ npc }) => !npc).id;
  const watch = (...types) => {
    const { before } = skirmishInvariants(state, { content });
    for (const type of types) before({ type, figure });
  };
  expect(() => watch("wounded", "died")).toThrow(/before its player's turn/);
  expect(() => watch("wounded", "boarded", "died")).not.toThrow();
});

const placed = ({ figures }) => figures.filter(({ at }) => at);
const hero = ({ characters }) => characters[0];

describe.each([
  [
    "df16",
    "gull-rock",
    [
      [/luck is -1/, ({ sheet }) => (sheet.scores.luck = -1)],
      [/skill is 99/, ({ sheet }) => (sheet.scores.skill = 99)],
      [/gold is 0.5/, ({ sheet }) => (sheet.counters.gold = 0.5)],
    ],
  ],
  [
    "skirmish",
    "buried-chest",
    [
      [/overlaps/, (state) => (placed(state)[0].at = placed(state)[1].at)],
      [/off the table/, (state) => (placed(state)[0].at = [0, 10])],
      [/gold in play/, ({ figures }) => figures[0].gold++],
      [/of purse in play/, ({ piles }) => piles[0].objects.push("purse")],
      [/ of \S+ in play/, ({ figures }) => figures.forEach(({ objects }) => objects.pop())],
    ],
  ],
  [
    "darkside",
    "dockside-ambush",
    [
      [/XP, where the ledger/, (state) => hero(state).xp.unspent++],
      [/FP, where the ledger/, (state) => hero(state).fp.unspent++],
      [/pips, where the ledger/, (state) => hero(state).attributes.knowledge++],
      [/hit points/, (state) => (hero(state).damage = -1)],
    ],
  ],
])("the invariants of %s", (game, id, faults) => {
  test.each(faults)("notice a fault: %s", (message, spoil) => {
    const { content } = shelfOf(game).find((one) => one.id === id);
    const { ruleset, setup, options, played } = play(game, content, "smart", 1, 60);
    const last = played.steps.at(-1).events.at(-1);
    const evolve = (state, event) => {
      ruleset.evolve(state, event);
      if (event === last) spoil(state);
    };
    const opening = createGame({ ...ruleset, evolve }, setup, options);
    expect(() => audit(opening, played.steps)).toThrow(message);
  });
});
