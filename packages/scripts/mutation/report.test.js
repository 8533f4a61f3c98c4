import { expect, test } from "vitest";
import { isKilled, scoreLine } from "./report.js";

test("a sample's score has Wilson's interval, and that of every mutant has none", () => {
  expect(scoreLine(90, 100, 900, "1")).toContain("90.0% (95% interval 82.6% to 94.5%)");
  expect(scoreLine(0, 10, 900, "1")).toContain("(95% interval 0.0% to 27.8%)");
  expect(scoreLine(90, 100, 100, "1")).not.toContain("interval");
});

test("a run that Vitest could not finish is no kill", () => {
  const statuses = ["killed", "endless", "survived", "uncovered", "error"];
  expect(statuses.filter((status) => isKilled({ status }))).toEqual(["killed", "endless"]);
});
