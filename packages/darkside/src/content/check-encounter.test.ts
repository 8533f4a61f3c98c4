import { createGame, publicContent } from "@pirate/core";
import { expect, test } from "vitest";
import { darkside } from "../index.js";
import { brawl, catalogue, file } from "../table.fixture.js";

const found = (raw) =>
  darkside.checkContent(raw).problems.map(({ code, path }) => `${code} ${path.join(".")}`);
const against = (...opponents) => ({ ...brawl, opponents });

test("an encounter seats its players, and numbers opponents that are alike", () => {
  const party = [
    { character: file("kai") },
    { character: file("pet"), player: "gm", name: "Rex", weapons: ["knife", "fists"] },
  ];
  const game = createGame(darkside, { content: { ...brawl, party } });
  expect(darkside.seats(game.state)).toEqual(["gm", "kai"]);
  expect(game.state.characters.map(({ id, name }) => `${id} ${name}`)).toEqual([
    "kai kai",
    "npc:pet Rex",
    "npc:thug-1 thug 1",
    "npc:thug-2 thug 2",
  ]);
  expect(game.state.characters[1].weapons).toEqual(["knife"]);
  expect(publicContent(game)).toEqual({ id: "brawl", catalogue });
});

test("every member's problems come at once, each under its own path", () => {
  const raw = against(
    { character: file("a", { type: "humanoid" }), count: 0 },
    { character: "b" },
    { character: file("c"), weapons: ["axe"] },
  );
  expect(found({ ...raw, rounds: "ten" })).toEqual([
    "wrong-type rounds",
    "out-of-range opponents.0.count",
    "minor-flaw-missing opponents.0.character.flaws",
    "no-character opponents.1.character",
    "unknown-weapon opponents.2.weapons.0",
  ]);
});

test.each([
  [against({ character: file("a") }, { character: file("a") }), ["duplicate-id opponents.1"]],
  [
    against({ character: file("a", { finished: false }) }),
    ["unfinished opponents.0.character.finished"],
  ],
  [
    against({ character: file("a", { damage: 50 }) }),
    ["cannot-act opponents.0", "empty-side opponents"],
  ],
  [against({ count: 2 }), ["missing-key opponents.0.character"]],
  [against("thug"), ["wrong-type opponents.0"]],
  [against(), ["out-of-range opponents"]],
  [file("kai"), ["wrong-value kind"]],
  [null, ["no-catalogue "]],
])("unplayable content %# gives its reason", (raw, problems) => {
  expect(found(raw)).toEqual(problems);
});

test("no player may take the game master's seat", () => {
  expect(() => createGame(darkside, { content: catalogue, players: ["gm"] })).toThrow(
    /game master's seat/,
  );
});
