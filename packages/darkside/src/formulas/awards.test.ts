import { expect, test } from "vitest";
import { AIMS, deedFp, scenarioXp } from "../index.js";

test.each([
  ["easy", 7.5, 5, 2.5],
  ["normal", 9, 6, 3],
  ["hard", 11.25, 7.5, 3.75],
  ["very-hard", 13.5, 9, 4.5],
])("DS-21 a scenario that is %s gives %d, %d or %d", (scenario, ...expected) => {
  const parts = ["decisive", "active", "passive"];
  expect(parts.map((part) => scenarioXp({ scenario, part }))).toEqual(expected);
  expect(scenarioXp({ scenario, part: "passive", exceptional: true })).toBe(expected[2] + 3);
});

test("DS-22 each flame has three aims", () => {
  expect(AIMS).toEqual({
    dark: ["anger", "hatred", "ambition"],
    light: ["altruism", "calm", "love"],
    neutral: ["inner-balance", "outer-balance", "universal-balance"],
  });
});

test.each([
  [{}, 1],
  [{ progress: "lot" }, 3],
  [{ term: "long" }, 2],
  [{ term: "medium" }, 3],
  [{ term: "short" }, 4],
  [{ aims: ["anger", "hatred"] }, 4],
  [{ aims: AIMS.dark }, 8],
  [{ personalGoal: true }, 6],
  [{ progress: "lot", term: "short", aims: AIMS.dark, personalGoal: true }, 18],
])("DS-23 DS-24 a deed with %j earns %d, or costs as much", (more, fp) => {
  const deed = { aims: ["anger"], ...more };
  expect(deedFp("dark", deed)).toBe(fp);
  expect(deedFp("dark", { ...deed, against: true })).toBe(-fp);
  expect(deedFp("light", deed)).toBe(-fp);
});

test("DS-24 dark and light oppose each other and neutral, whose aims are nothing to them", () => {
  const row = (flame) =>
    ["anger", "calm", "inner-balance"].map((aim) => deedFp(flame, { aims: [aim] }));
  expect(["dark", "light", "neutral"].map(row)).toEqual([
    [1, -1, 0],
    [-1, 1, 0],
    [-1, -1, 1],
  ]);
  expect(() => deedFp("dark", { aims: ["anger", "calm"] })).toThrow(RangeError);
});
