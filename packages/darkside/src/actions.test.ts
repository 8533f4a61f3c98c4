import { actions, whyNot } from "@pirate/core";
import { expect, test } from "vitest";
import { darkside } from "./index.js";
import { award, begun, flaw, kai, set, steps } from "./table.fixture.js";

const flame = { side: "dark", alter: "3D" };
const making = steps(begun(), flaw("proud"), { type: "buy-flame", side: "dark" });
const made = steps(kai({ flame, gear: [{ name: "Rope", count: 3 }] }), award(1));
const own = { name: "Mine", severity: "major" };
const skills = ["blaster", "dodge", "melee", "search", "sneak", "tactics"];

test.each([
  [making, set("strength", "4D"), { attribute: "strength" }],
  [making, flaw(own), {}],
  [making, { type: "choose-background", background: { name: "Mine", skills } }, {}],
  [making, { type: "buy-fp", fp: 2 }, { most: 2 }],
  [made, { type: "convert", fp: 30 }, { most: 30 }],
  [made, { type: "gain-flaw", flaw: own }, {}],
  [made, { type: "add-gear", name: "Lamp" }, {}],
  [made, { type: "remove-gear", name: "Rope", count: 2 }, { name: "Rope", most: 3 }],
])("what is accepted and cannot be listed has its bounds (%#)", (scene, command, bounds) => {
  const [{ type }, character] = [command, "kai"];
  expect(whyNot(darkside, scene.view("gm"), { ...command, character })).toEqual([]);
  expect(actions(scene.game, "gm").bounds).toContainEqual({ type, character, ...bounds });
});

test("each award that stands is listed for the game master to correct", () => {
  const corrections = (seat) =>
    actions(made.game, seat).commands.filter(({ type }) => type === "correct-award");
  expect(corrections("gm")).toEqual([{ type: "correct-award", character: "kai", line: 0 }]);
  expect(corrections("ann")).toEqual([]);
});
