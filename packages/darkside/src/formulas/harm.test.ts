import { expect, test } from "vitest";
import { contactDamage, hitPoints, masteryBonus, maximumStrength } from "../index.js";
import { rangedDamage, woundState } from "../index.js";

test("DS-25 Strength 3D+1 is 19, so 57 hit points, and 59 after 11.25 XP", () => {
  expect([maximumStrength("3D+1"), hitPoints("3D+1"), hitPoints("3D+1", 11.25)]).toEqual([
    19, 57, 59,
  ]);
});

test("DS-26 3D+1 at master 2 deals 11 in contact", () => {
  expect(contactDamage("3D+1", masteryBonus("master 2"))).toBe(11);
  expect(contactDamage("3D+1", masteryBonus("competent"))).toBe(9);
});

test("DS-26 the bonus is a table, whose last figure holds for higher levels", () => {
  const levels = ["competent", "master 1", "master 2", "master 5"];
  expect(levels.map((level) => masteryBonus(level, [2, 5]))).toEqual([0, 2, 5, 5]);
});

test("DS-27 3D+1 with faces 2 3 4 and a d8 showing 7, at master 1, deals 9", () => {
  expect(rangedDamage("3D+1", [2, 3, 4], 7, masteryBonus("master 1"))).toBe(9);
});

test.each([
  ["unhurt", 54, 54],
  ["stunned", 53, 28],
  ["wounded", 27, 14],
  ["incapacitated", 13, 1],
  ["mortally-wounded", 0, -17],
  ["dead", -18, -40],
])("DS-28 with Strength 3D and 54 points, %s is from %d to %d", (state, from, to) => {
  expect([woundState(from, 54, "3D"), woundState(to, 54, "3D")]).toEqual([state, state]);
});

test("DS-28 exactly a quarter belongs to the worse state", () => {
  expect([16, 15].map((left) => woundState(left, 60, "3D+2"))).toEqual([
    "wounded",
    "incapacitated",
  ]);
});
