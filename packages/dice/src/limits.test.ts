import { expect, test } from "vitest";
import { DICE_ERROR_CODES, DICE_LIMITS, distribution, parse, roll } from "./index.js";
import { refusal } from "./refusal.fixture.js";

const nested = (open, close, times) => `${open.repeat(times)}1${close.repeat(times)}`;

function expectLimit(error, limit) {
  expect(error.code).toBe("limit");
  expect(error.message).toContain(`the ${limit} limit is`);
}

test.each([
  ["dice", "999999999d20"],
  ["dice", "10001d6"],
  ["sides", "1d1000000001"],
  ["number", "9".repeat(400)],
  ["length", nested("(", ")", 20_000)],
  ["length", "1+".repeat(500) + "1"],
  ["nesting", nested("(", ")", 51)],
  ["nesting", nested("{", "}", 51)],
  ["nesting", nested("abs(", ")", 51)],
  ["nesting", nested("-", "", 51)],
  ["nesting", nested("1d(", ")", 51)],
  ["nesting", nested("1d6kh(", ")", 51)],
  ["rerolls", "1d1!"],
  ["rerolls", "1d1!!"],
  ["rerolls", "1d1!p"],
  ["rerolls", "1d6!>0"],
  ["rerolls", "1d6rr<=6"],
  ["rerolls", "1d2r1r2"],
  ["rerolls", "1d6r<4r>3"],
  ["rerolls", "1dF!>=-1"],
])("the %s limit stops notation as it is read (%#)", (limit, notation) => {
  expectLimit(parse(notation).error, limit);
});

test.each([
  ["dice", "6000d6 + 6000d6"],
  ["dice", "(10000d6)d6"],
  ["dice", "10000d6!"],
  ["sides", "1d(100000 * 100000)"],
  ["number", "100000000 * 100000000"],
  ["rerolls", "1d(2 - 1)!"],
  ["rerolls", "1d2r1!"],
  ["rerolls", "1d1w"],
  ["rerolls", "1d1000000000rr>1"],
])("the %s limit stops the roll %s", (limit, notation) => {
  expectLimit(
    refusal(() => roll(notation, { seed: 1 })),
    limit,
  );
});

test.each([
  ["totals", "1d1000000000"],
  ["work", "1000d1000"],
  ["work", "1000d100kh500"],
  ["work", "1d10000 * 1d10000"],
  ["work", "1 / 1d100000"],
  ["totals", "1d1000000"],
  ["totals", "1d2000000"],
  ["totals", "1d1000 * 1000 + 1d1000"],
  ["totals", "1d150000 + 1d150000"],
  ["totals", "1000d100"],
  ["dice", "(1d20000)d6"],
  ["rerolls", "1d2r1!"],
])("the %s limit stops the odds of %s", (limit, notation) => {
  expectLimit(
    refusal(() => distribution(notation).variance),
    limit,
  );
});

test("what reaches a limit without passing it is rolled", () => {
  expect(roll("10000d1").total).toBe(10_000);
  expect(roll("1d1000000000", { faces: [1e9] }).total).toBe(1e9);
  expect(roll(nested("(", ")", 50)).total).toBe(1);
  expect(roll("1+".repeat(499) + "10").total).toBe(509);
  expect(roll("1d2!", { faces: [...Array(1000).fill(2), 1] }).total).toBe(2001);
  expect(roll("1d1!o + 1d1ro1").total).toBe(3);
});

test("a total beyond the depth is followed further, or refused, and never called impossible", () => {
  const odds = distribution("1d6!");
  // Sixteen sixes, and then 4 or more.
  expect(String(odds.atLeast(100))).toBe(`1/${2n * 6n ** 16n}`);
  expect(String(odds.probability(100))).toBe(`1/${6n ** 17n}`);
  expect(String(odds.beats("99"))).toBe(`1/${2n * 6n ** 16n}`);
  expect(String(distribution("-1d6!").atMost(-100))).toBe(`1/${2n * 6n ** 16n}`);
  expect(String(distribution("100").ties("1d6!"))).toBe(`1/${6n ** 17n}`);
  expect(String(odds.atMost(0))).toBe("0/1");
  expect(String(distribution("min(1d6!, 20)").atLeast(21))).toBe("0/1");
  expect(refusal(() => distribution("1d2!").atLeast(1e9)).code).toBe("limit");
});

test("nothing that is handed out can be changed for others", () => {
  const odds = distribution("2d6");
  const { action } = parse("2d6kh1").expression.root.modifiers[0];
  const { outcomes } = odds;
  const shared = [odds, outcomes, outcomes[0], outcomes[0].probability, action];
  for (const one of [...shared, DICE_LIMITS, DICE_ERROR_CODES])
    expect(one).toSatisfy(Object.isFrozen);
});
