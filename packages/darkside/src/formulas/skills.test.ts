import { expect, test } from "vitest";
import { codeOf, levelCost, levelName, levelOf, pipsOf, skillCost, skillDice } from "../index.js";

const code = (...args) => codeOf(skillDice(...args));

test("DS-5 a die splits into three pips", () => {
  expect([6, 7, 8, 9].map((pips) => codeOf(pips))).toEqual(["2D", "2D+1", "2D+2", "3D"]);
  expect(["2D", "2d+1", "10D+2"].map(pipsOf)).toEqual([6, 7, 32]);
});

test.each(["3D+3", "3", "D", "3D-1", "", -1, 2.5])("%j is not a rating", (rating) => {
  expect(() => pipsOf(rating)).toThrow(/is not a code such as 3D/);
});

test.each([
  ["1D", "1D-3", "1D-2"],
  ["2D+2", "1D-3", "1D-2"],
  ["3D", "1D", "1D"],
  ["4D+2", "1D", "1D"],
  ["5D", "1D+2", "1D+2"],
  ["6D+2", "1D+2", "1D+2"],
  ["7D", "2D", "2D"],
  ["8D", "2D", "2D"],
  ["10D", "2D", "2D"],
])("DS-9 without the skill, %s rolls %s, or %s for a background skill", (attribute, plain, own) => {
  expect([code(attribute, 0), code(attribute, "untrained", { background: true })]).toEqual([
    plain,
    own,
  ]);
});

test("DS-10 levels cost 1, 2, 4, 8, then 16 each", () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((level) => levelCost(level))).toEqual([
    0, 1, 2, 4, 8, 16, 16, 16,
  ]);
});

test("DS-7 DS-10 master 2 costs 15 in all, 7.5 at half price and 13 at half a point off", () => {
  const background = true;
  expect(skillCost("master 2")).toBe(15);
  expect(skillCost("master 2", { background })).toBe(7.5);
  expect(skillCost("master 2", { background, backgroundDiscount: "half-point" })).toBe(13);
  expect(skillCost("master 2", { backgroundDiscount: "half-point" })).toBe(15);
});

test("DS-11 an apprentice rolls a die less, and a master n, n more", () => {
  const levels = ["apprentice", "competent", "master 1", "master 4"];
  expect(levels.map((level) => code("3D+1", level))).toEqual(["2D+1", "3D+1", "4D+1", "7D+1"]);
});

test("DS-11 an apprentice whose attribute is under 2D rolls 1D-2", () => {
  expect(["1D", "1D+2", "2D"].map((one) => code(one, "apprentice"))).toEqual([
    "1D-2",
    "1D-2",
    "1D",
  ]);
});

test("DS-13 Dexterity 3D+1 at master 2 rolls 5D+1, or 6D+1 in a specialty", () => {
  expect(code("3D+1", "master 2")).toBe("5D+1");
  expect(code("3D+1", "master 2", { specialty: true })).toBe("6D+1");
});

test("levels are read and written by name", () => {
  expect([0, 1, 2, 3, 14].map(levelName)).toEqual([
    "untrained",
    "apprentice",
    "competent",
    "master 1",
    "master 12",
  ]);
  expect(levelOf("master 12")).toBe(14);
  expect(() => levelOf("master 0")).toThrow(RangeError);
});
