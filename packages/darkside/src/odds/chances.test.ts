import { expect, test } from "vitest";
import { chanceToBeat, chanceToMeet, DIFFICULTIES } from "../index.js";

const pool = (dice, modifier = 0) => ({ dice, modifier });

/** Every way that a pool can fall, straight from DS-9 and DS-32, with the wild die cut at 30 sixes. */
function totals({ dice, modifier }, wildDie) {
  let hands = [[]];
  for (let die = 1; die < dice; die++)
    hands = hands.flatMap((h) => [1, 2, 3, 4, 5, 6].map((f) => [...h, f]));
  const found = new Map();
  for (const others of hands) {
    for (let sixes = 0; sixes <= (wildDie === "off" ? 0 : 30); sixes++) {
      for (let face = 1; face <= (wildDie === "off" ? 6 : 5); face++) {
        let total = others.reduce((a, b) => a + b, 6 * sixes + face + modifier);
        if (wildDie === "drop" && sixes === 0 && face === 1) total -= 1 + Math.max(0, ...others);
        total = Math.max(0, total);
        found.set(total, (found.get(total) ?? 0) + 6 ** -(dice + sixes));
      }
    }
  }
  return [...found];
}

test("DS-29 the difficulties", () => {
  expect(DIFFICULTIES).toEqual({
    easy: 2,
    moderate: 4,
    difficult: 8,
    "very-difficult": 12,
    heroic: 16,
    "super-heroic": 24,
    divine: 32,
  });
});

test("DS-29 a total at the difficulty succeeds", () => {
  expect(String(chanceToMeet(pool(2), "difficult"))).toBe("5/12");
  expect(chanceToMeet(pool(2), 13, undefined, { wildDie: "drop" })).toEqual(
    chanceToMeet(pool(2), 13, "drop"),
  );
  expect(String(chanceToMeet(pool(1, -3), "easy"))).toBe("1/3");
});

test("DS-16 each of a power's rolls must meet the difficulty", () => {
  expect(String(chanceToMeet([pool(1), pool(2)], 4))).toBe("11/24");
});

test("DS-30 a tie goes to the defender, even at a total of 0 (DS-9)", () => {
  expect(String(chanceToBeat(pool(1), pool(1)))).toBe("5/12");
  // Totals 0 0 0 1 2 3: a 1 beats three of them, a 2 four, a 3 five.
  expect(String(chanceToBeat(pool(1, -3), pool(1, -3)))).toBe("1/3");
});

test("DS-31 a roll left with no dice fails, whatever its pips", () => {
  expect(String(chanceToMeet(pool(0, 2), "easy"))).toBe("0/1");
  expect(String(chanceToBeat(pool(1, -3), pool(0, 2)))).toBe("1/1");
  expect(String(chanceToBeat(pool(0), pool(0)))).toBe("0/1");
});

test("DS-32 odds with the wild die are exact, however often it may explode", () => {
  // Two wild dice tie with chance 5/36 × (1 + 1/36 + …) = 1/7, and share the rest.
  expect(String(chanceToBeat(pool(1), pool(1), "complication"))).toBe("3/7");
  expect(String(chanceToMeet(pool(1), 6 * 20 + 1, "complication"))).toBe(`1/${6n ** 20n}`);
});

test.each(["off", "complication", "drop"])(
  "DS-32 with %s, the odds agree with a count",
  (wildDie) => {
    const pools = [pool(1, -3), pool(2, 1), pool(4, 2)];
    for (const attacker of pools) {
      const mine = totals(attacker, wildDie);
      const atLeast = (least) =>
        mine.reduce((sum, [total, p]) => sum + (total >= least ? p : 0), 0);
      for (const difficulty of [1, 4, 12, 32]) {
        expect(chanceToMeet(attacker, difficulty, wildDie).toNumber()).toBeCloseTo(
          atLeast(difficulty),
          12,
        );
      }
      for (const defender of pools) {
        const wins = totals(defender, wildDie).reduce(
          (sum, [total, p]) => sum + p * atLeast(total + 1),
          0,
        );
        expect(chanceToBeat(attacker, defender, wildDie).toNumber()).toBeCloseTo(wins, 12);
      }
    }
  },
);
