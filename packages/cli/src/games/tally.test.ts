import { expect, test } from "vitest";
import { shareCells } from "./tally.js";

// From Wilson's formula, with z = 1.96.
test.each([
  [50, 100, ["50.0%", "(40–60)"]],
  [0, 10, ["0.0%", "(0–28)"]],
  [10, 10, ["100.0%", "(72–100)"]],
])("%i wins in %i games come with their interval", (wins, games, cells) => {
  expect(shareCells(wins, games, "en")).toEqual(cells);
});
