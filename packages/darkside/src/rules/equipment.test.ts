import { createNarrator } from "@pirate/core";
import { expect, test } from "vitest";
import { darkside, exportCharacter } from "../index.js";
import { sheetText } from "../sheet/index.js";
import { ann, begun, catalogue, characterIn, expectRoundTrip, file, gm } from "../table.fixture.js";
import { kai, sheetIn, soldier, steps, table } from "../table.fixture.js";

const add = (name, count, note) => ({ type: "add-gear", character: "kai", name, count, note });
const remove = (name, count) => ({ type: "remove-gear", character: "kai", name, count });

test("gear of one name is counted together, and goes into the sheet and the file", () => {
  const scene = steps(
    kai(),
    add("Rope"),
    add("Medpac", 2, "Stolen"),
    add("medpac", 3),
    remove("Medpac", 1),
  );
  const medpacs = { name: "Medpac", count: 4, note: "Stolen" };
  expect(sheetIn(scene).gear).toEqual([{ name: "Rope", count: 1 }, medpacs]);
  expect(exportCharacter(characterIn(scene), catalogue).gear).toEqual(["Rope", medpacs]);
  expect(sheetText(characterIn(scene), catalogue)).toMatch(
    /Gear\n +Rope +1\n +Medpac +4\n +Medpac: Stolen/,
  );
  expect(createNarrator(darkside).tell(scene.game, "bob").slice(-2)).toEqual([
    "kai gains Medpac ×3, and has 5.",
    "kai gives up Medpac ×1, and has 4 left.",
  ]);
  expectRoundTrip(characterIn(scene));
  steps(scene, remove("Medpac", 5)).thenRefused("not-enough-gear");
  steps(scene, remove("Lamp")).thenRefused("not-enough-gear");
  expect(characterIn(steps(scene, remove("Rope"), remove("Medpac")))).toEqual(characterIn(kai()));
});

test("gear outlasts a step taken back", () => {
  expect(sheetIn(steps(begun(), soldier, add("Rope"), { type: "take-back" })).gear).toHaveLength(1);
});

test("DS-33 in an encounter a player may use gear up, but only the game master hands any out", () => {
  const scene = table({ ann: file("kai", { gear: ["Rope"] }), gm: file("thug") });
  const fight = gm(scene, { type: "start", opponents: ["npc:thug"] });
  ann(fight, add("Medpac")).thenRefused("in-encounter", "DS-31");
  ann(fight, remove("Rope")).thenEvents({ type: "gear-changed", by: -1 });
  gm(fight, add("Medpac")).thenEvents({ type: "gear-changed", by: 1 });
});
