import { describe, expect, test, vi } from "vitest";
import { scriptedDice, seededDice, tableDice } from "./index.js";
import { fingerprint } from "./internal/index.js";

const d = (count, sides, visibility?) => ({ count, sides, purpose: "test", visibility });

function chiSquared(values, cells) {
  const counts = new Array(cells).fill(0);
  for (const value of values) counts[value - 1]++;
  const expected = values.length / cells;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe("seeded dice", () => {
  // Not a check of correctness: saved games depend on these values never changing.
  test("the output for a seed is frozen", () => {
    expect(seededDice("tak").roll(d(12, 6)).join(" ")).toMatchInlineSnapshot(
      `"2 1 4 6 3 3 1 1 1 6 4 3"`,
    );
    expect(seededDice(0).roll(d(4, 1000)).join(" ")).toMatchInlineSnapshot(`"129 493 430 185"`);
    expect(fingerprint("Nippur")).toMatchInlineSnapshot(`"4fa6d213da76d96342788c2e772df4bf"`);
  });

  test("a number and its text are one seed", () => {
    expect(seededDice(7).roll(d(20, 6))).toEqual(seededDice("7").roll(d(20, 6)));
  });

  // The bounds are the 99.9th percentiles of chi-squared for 35, 5 and 19 degrees of freedom.
  test("consecutive seeds open with all 36 pairs, evenly", () => {
    const pairs = Array.from({ length: 36_000 }, (_, seed) => {
      const [first, second] = seededDice(seed).roll(d(2, 6));
      return (first - 1) * 6 + second;
    });
    expect(chiSquared(pairs, 36)).toBeLessThan(66.62);
  });

  test.each([
    [6, 20.52],
    [20, 43.82],
  ])("a d%i is even", (sides, bound) => {
    expect(chiSquared(seededDice("even").roll(d(120_000, sides)), sides)).toBeLessThan(bound);
  });

  test("a fork goes on from the same place and leaves the original alone", () => {
    const dice = seededDice("fork");
    dice.roll(d(3, 6));
    expect(dice.fork().roll(d(20, 6))).toEqual(dice.roll(d(20, 6)));
  });

  test.each([d(-1, 6), d(1.5, 6), d(1, 0), d(1, NaN)])("refuses $count d $sides", (request) => {
    expect(() => seededDice(1).roll(request)).toThrow(/Cannot roll/);
  });
});

test("cryptographic dice throw away the words that would favour low faces", async () => {
  // A fresh module has drawn no words yet.
  vi.resetModules();
  const { cryptoDice } = await import("./sources.js");
  // 2^32 is 4 more than a multiple of 6, so the top four words cannot be used.
  const spy = vi.spyOn(crypto, "getRandomValues").mockImplementationOnce((words) => {
    words.set([0x7fffffff, 0x7ffffffc, 0x7ffffffb, -0x80000000]);
    return words;
  });
  expect(cryptoDice().roll(d(2, 6))).toEqual([6, 1]);
  spy.mockRestore();
});

describe("scripted dice", () => {
  test("give their faces in order, then say that they ran out", () => {
    const dice = scriptedDice([3, 4, 5]);
    expect(dice.roll(d(2, 6))).toEqual([3, 4]);
    expect(dice.left).toBe(1);
    expect(() => dice.roll(d(2, 6))).toThrow(/Not enough faces: 2d6 \(test\)/);
  });

  test("refuse a face that the die does not have", () => {
    expect(() => scriptedDice([7]).roll(d(1, 6))).toThrow("7 is not a face of a d6");
  });
});

describe("the table's dice", () => {
  test("are asked for public and private rolls, never for secret ones", () => {
    const ask = vi.fn(() => [2]);
    const dice = tableDice(ask, scriptedDice([5]));
    expect(dice.roll(d(1, 6))).toEqual([2]);
    expect(dice.roll(d(1, 6, "private"))).toEqual([2]);
    expect(dice.roll(d(1, 6, "secret"))).toEqual([5]);
    expect(ask).toHaveBeenCalledTimes(2);
  });

  test.each([[[1]], [[1, 0]], [[1, 2.5]], [["1", 2]], [undefined]])(
    "refuse %j for 2d6",
    (faces) => {
      expect(() => tableDice(() => faces).roll(d(2, 6))).toThrow(
        expect.objectContaining({ code: "bad-faces" }),
      );
    },
  );
});
