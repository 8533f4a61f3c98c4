import { expect, test } from "vitest";
import { workspace } from "../../cli.fixture.js";

test("fight gives the odds of Johnston's table, and says how to write a side", () => {
  const { pirate } = workspace();
  expect(pirate("fight 8/14 9/6 --json").json.win).toBeCloseTo(0.7210081, 7);
  expect(pirate("fight 9/12 9/12 --lang fr").stdout).toMatch(/Victoire +50,00\s%/);
  expect(pirate("fight 10 9/8")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("skill/stamina"),
  });
});

test("fight follows --option, and refuses a value with its range", () => {
  const { pirate } = workspace();
  // Between equals, two hits before one wound.
  expect(pirate("fight 9/3 9/6 --option wound=3 --json").json.win).toBeCloseTo(0.25, 12);
  expect(pirate("fight 9/3 9/6 --option wound=0")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/wound.*from 1 to 99/),
  });
});
