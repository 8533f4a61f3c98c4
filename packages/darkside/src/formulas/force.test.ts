import { expect, test } from "vitest";
import { flameLevel, powerCost, rankCost } from "../index.js";

test("DS-17 ranks cost 1 to 30 FP: 16 in all for rank 4, and 119 for rank 9", () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map(rankCost)).toEqual([1, 2, 5, 8, 12, 16, 20, 25, 30]);
  expect([0, 4, 9].map(powerCost)).toEqual([0, 16, 119]);
  expect(() => powerCost(10)).toThrow("10 is not a rank from 0 to 9.");
});

test("DS-20 each level holds up to its figure, and the next begins one point after", () => {
  const tops = [40, 80, 120, 160, 200, 250, 300, 350, 400, 500, 600, 700, 800, 900, 1000];
  for (const [at, top] of [...tops, 1200, 1400, 1600, 1800].entries()) {
    expect([flameLevel(top), flameLevel(top + 1)]).toEqual([at + 1, at + 2]);
  }
  expect([0, 1, 2000, 2001, 99_999].map(flameLevel)).toEqual([0, 1, 20, 20, 20]);
});
