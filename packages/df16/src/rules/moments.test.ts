import { given } from "@pirate/core/testing";
import { expect, test } from "vitest";
import { duelBook, house } from "../extending.fixture.js";
import { attack, CAPTAIN, LOSE, WIN } from "../games.fixture.js";
import {
  changeSheet,
  currentOdds,
  endGame,
  gainItem,
  loseItem,
  testLuck,
  woundFighter,
} from "../index.js";

const act = { type: "act" };
const opening = (rules, terms) => given(rules, { content: duelBook(terms), captain: CAPTAIN });
const fighting = (rules, terms) => opening(rules, terms).when({ type: "start" });
const slay = (turn) => woundFighter(turn, "rat", 99);
const die = (turn) => changeSheet(turn, "stamina", -99);

test("each moment comes with its facts, after the effects of the same blow", () => {
  // A scene plays each command twice.
  const seen = new Map();
  const note = (turn, moment) =>
    seen.set(JSON.stringify(moment), { ...moment, rat: turn.state.fight?.enemies[0].stamina });
  const section = (turn, moment) => (note(turn, moment), gainItem(turn, "venom"));
  fighting(house({ round: note, hit: note, wound: note, section }))
    .when(attack, WIN)
    .when(attack, LOSE);
  expect([...seen.values()]).toEqual([
    { type: "section", section: "a", first: true },
    { type: "round", round: 1, rat: 8 },
    { type: "hit", enemy: "rat", wound: 2, rat: 5 },
    { type: "round", round: 2, rat: 5 },
    { type: "wound", enemy: "rat", wound: 2, rat: 5 },
  ]);
});

const ways = [
  ["a round's start", (rule) => fighting(house({ round: rule })).when(attack, { faces: [] })],
  ["a hit", (rule) => fighting(house({ hit: rule })).when(attack, WIN)],
  ["a wound", (rule) => fighting(house({ wound: rule })).when(attack, LOSE)],
  ["an added command", (rule) => fighting(house({}, rule)).when(act)],
  [
    "one given in mid-round",
    (rule) => fighting(house({}, rule), { luck: true }).when(attack, WIN).when(act),
  ],
];

test.each(ways)("an enemy killed at %s ends the fight, and the story goes on", (_, play) => {
  const scene = play(slay).thenIncludes({ type: "fight-ended", result: "won" });
  expect(scene.view()).toMatchObject({ phase: "choice", fight: null, section: { id: "b" } });
});

test.each(ways)("a death or an ending at %s is the last thing that happens", (_, play) => {
  expect(play(die).events.slice(-2)).toMatchObject([
    { type: "fight-ended", result: "lost" },
    { type: "game-ended", reason: "stamina" },
  ]);
  const thenMore = (turn) => {
    endGame(turn, "win");
    for (const verb of [slay, die, testLuck]) verb(turn);
    gainItem(turn, "venom");
    endGame(turn, "lose");
  };
  expect(play(thenMore).events.at(-1)).toEqual({
    type: "game-ended",
    outcome: "win",
    reason: "story",
  });
});

test("a death on arriving runs none of the section's steps", () => {
  const { events } = fighting(house({ section: die }));
  expect(events.map(({ type }) => type).slice(-3)).toEqual([
    "section-entered",
    "score-changed",
    "game-ended",
  ]);
});

test("an added command ends nothing before the start, and may not close every choice", () => {
  expect(opening(house({})).when(act).view().phase).toBe("new");
  expect(fighting(house({})).when(act).view().phase).toBe("fight");
  const spend = (turn) => changeSheet(turn, "gold", -99);
  fighting(house({ hit: slay }, spend))
    .when(attack, WIN)
    .when(act)
    .thenRefused("no-choice");
});

test("verbs follow the rules, and refuse what does not exist", () => {
  const does = (rule, how) => fighting(house({}, rule)).when(act, how);
  const busy = (turn) => {
    changeSheet(turn, "stamina", 5);
    changeSheet(turn, "skill", 1, true);
    if (testLuck(turn))
      for (const verb of [loseItem, gainItem, gainItem, loseItem]) verb(turn, "venom");
  };
  does(busy, { faces: [1, 1] }).thenEvents(
    { type: "score-changed", score: "skill", to: 11 },
    { type: "luck-tested" },
    { type: "score-changed", score: "luck" },
    { type: "item-gained" },
    { type: "item-lost" },
  );
  expect(() => does((turn) => changeSheet(turn, "stamna", 1))).toThrow(/"stamna".*stamina/);
  expect(() => does((turn) => changeSheet(turn, "gold", 0.5))).toThrow(/whole number/);
  expect(() => does((turn) => woundFighter(turn, "cat", 1))).toThrow(/no fighter "cat"/);
  expect(() => does((turn) => gainItem(turn, "rope"))).toThrow(/no item "rope"/);
});

test("the odds are unknown where code reacts, and only there", () => {
  expect(currentOdds(fighting(house({ hit: slay })).view())).toBeUndefined();
  expect(currentOdds(fighting(house({})).view()).win).toBeGreaterThan(0.5);
});
