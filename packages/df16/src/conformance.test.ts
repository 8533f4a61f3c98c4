import { view } from "@pirate/core";
import { conformance } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { duelBook, house } from "./extending.fixture.js";
import { book, companion } from "./games.fixture.js";
import { changeSheet, woundFighter } from "./index.js";
import { checkAdventure, COMPARISONS, df16, MODIFIERS, SCORE_DICE, SCORES } from "./index.js";

describe.each([{}, { luckInDuels: true, deadline: "inclusive" }])(
  "the companion with %j",
  (options) => {
    test.each(conformance(df16, {}, { options, games: process.env.SOAK ? 20 : 4 }))(
      "$name",
      ({ run }) => expect(run).not.toThrow(),
    );
  },
);

describe("an extended rule set", () => {
  const rules = house(
    {
      round: (turn, { round }) => woundFighter(turn, "rat", round - 1),
      hit: (turn, { enemy }) => woundFighter(turn, enemy, turn.roll(1, "venom").total),
      wound: (turn) => changeSheet(turn, "stamina", -5),
      section: (turn) => changeSheet(turn, "gold", 1),
    },
    (turn) => woundFighter(turn, "rat", 3),
    ({ phase }) => phase === "fight" || phase === "luck",
  );
  const how = { games: process.env.SOAK ? 100 : 6, options: { luckInDuels: true } };
  test.each(conformance(rules, { content: duelBook() }, how))("$name", ({ run }) =>
    expect(run).not.toThrow(),
  );
});

test("English and French use the same parameters for every key", () => {
  const parameters = (catalogue) =>
    Object.entries(catalogue).map(([key, text]) => [key, new Set(text.match(/(?<=\{)\w+/g))]);
  expect(parameters(df16.catalogues.fr)).toEqual(parameters(df16.catalogues.en));
});

test("nothing that is handed out can change another game", () => {
  const thawed = (value) =>
    typeof value === "object" &&
    value !== null &&
    (!Object.isFrozen(value) || Object.values(value).some(thawed));
  const { game } = companion().when({ type: "duel", enemies: [{ skill: 7, stamina: 7 }] });
  const [first, second] = [view(game, "captain").names, view(game, "captain").names];
  const shared = Object.keys(first).flatMap((key) =>
    first[key] === second[key] ? [first[key]] : [],
  );
  const constants = [
    df16.waitingOn(game.state),
    df16.catalogues,
    SCORES,
    SCORE_DICE,
    MODIFIERS,
    COMPARISONS,
  ];
  expect([...shared, ...constants].filter(thawed)).toEqual([]);
});

test("a checked adventure that is then changed is read as it now is", () => {
  const content = checkAdventure(
    book({ a: { goto: "b" }, b: { end: "win" }, c: { end: "win" } }),
  ).value;
  content.sections.a.goto = "c";
  expect(Object.keys(df16.publicContent(content).sections)).toEqual(["a", "c"]);
});
