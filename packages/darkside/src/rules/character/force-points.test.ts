import { createNarrator } from "@pirate/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AIMS, darkside, exportCharacter } from "../../index.js";
import { catalogue, characterIn, expectRoundTrip, kai, sheetIn } from "../../table.fixture.js";
import { steps, table } from "../../table.fixture.js";

const correct = (line) => ({ type: "correct-award", line });
const convert = (fp) => ({ type: "convert", fp });
const raise = { type: "raise-attribute", attribute: "strength" };
/** Worth 18 FP. */
const deed = {
  type: "judge-deed",
  aims: AIMS.dark,
  progress: "lot",
  term: "short",
  personalGoal: true,
};
const penalty = { ...deed, against: true };
/** 14 FP unspent, of a total of 30. */
const lit = kai({ flame: { side: "dark", alter: "3D", powers: { telekinesis: 4 } } });
const fp = (scene) => sheetIn(scene).forcePoints;

test("DS-33 corrections create no FP", () => {
  const scene = steps(lit, deed, penalty, penalty, penalty, ...[0, 1, 2, 3].map(correct));
  expect(fp(scene)).toEqual({ unspent: 14, total: 30, convertible: 0 });
  expect(sheetIn(scene).flameLevel).toBe(1);
  expectRoundTrip(characterIn(scene));
});

test.each([
  ["award", deed],
  ["penalty", penalty],
])(
  "DS-24, DS-33 once a mistaken %s is corrected, a later penalty counts as if alone",
  (_, mistake) => {
    const scene = steps(lit, mistake, penalty, correct(0));
    expect(fp(scene)).toEqual({ unspent: 0, total: 12, convertible: 0 });
  },
);

test("DS-24, DS-33 a later penalty keeps the price that it had at another table", () => {
  const moved = (scene, options) =>
    table({ ann: exportCharacter(characterIn(scene), catalogue) }, options);
  // The second penalty is worth 13, and finds only 12 to take.
  const there = steps(moved(steps(lit, penalty), { personalGoalFp: 0 }), penalty);
  expect(fp(steps(moved(there), correct(0)))).toEqual({ unspent: 1, total: 17, convertible: 0 });
});

test("DS-33 correcting awards in any order equals never having made them", () => {
  const award = fc.oneof(
    fc.constantFrom(deed, penalty, { type: "award-xp", xp: 3 }),
    fc.record(
      {
        type: fc.constant("judge-deed"),
        aims: fc.constantFrom(AIMS.dark, AIMS.dark.slice(0, 1), AIMS.light, AIMS.neutral),
        term: fc.constantFrom("long", "short"),
      },
      { noNullPrototype: true },
    ),
  );
  // A number corrects one of the awards that stand by then.
  const moves = fc.array(fc.oneof(award, award, fc.nat(20)), { maxLength: 16, size: "max" });
  const starts = fc.constantFrom(lit, steps(lit, deed, convert(5)));
  const figures = (scene) => ({ ...sheetIn(scene), ledger: [] });
  const property = fc.property(starts, moves, (start, all) => {
    let [scene, line] = [start, start === lit ? 0 : 2];
    const standing = [];
    for (const move of all) {
      if (typeof move !== "number") {
        standing.push({ move, line: line++ });
        scene = steps(scene, move);
      } else if (standing.length > 0) {
        scene = steps(scene, correct(standing.splice(move % standing.length, 1)[0].line));
        line++;
      }
    }
    expect(figures(scene)).toEqual(figures(steps(start, ...standing.map(({ move }) => move))));
  });
  fc.assert(property, { seed: 33, numRuns: process.env.SOAK ? 4000 : 100 });
});

test.each([
  ["no deed", []],
  ["a corrected deed", [deed, correct()]],
  ["a corrected penalty", [penalty, correct()]],
])("DS-8 after %s, flaw XP turned into FP and back buy no attribute", (_, history) => {
  const flaws = ["a", "b", "c", "d"].map((name) => ({ name, severity: "minor" }));
  const made = kai({ flaws, flame: { side: "dark", alter: "3D", flawFp: 10 } });
  // 40 XP and the flame's 30 FP pay for the flame and four pips. The 20 XP left came from flaws.
  const scene = steps(made, ...history, convert(40), raise, raise, raise, raise);
  expect(sheetIn(scene).xp.unspent).toBe(20);
  steps(scene, raise).thenRefused("not-with-flaw-xp", "DS-8");
});

test("DS-33 a debt of FP bars no purchase in XP", () => {
  const owing = steps(lit, deed, convert(32), correct(0));
  expect(fp(owing).unspent).toBe(-18);
  steps(owing, convert(1)).thenRefused("not-enough-fp");
  expect(sheetIn(steps(owing, raise)).attributes.strength).toBe("3D+1");
});

test("DS-33 a correction's line tells what became of the flame's total", () => {
  const told = (scene, language) =>
    createNarrator(darkside, language).tell(scene.game, "ann").at(-1);
  const restored = steps(lit, convert(14), penalty, correct());
  expect(told(restored)).toMatch(
    /: 18 FP given back to the flame's total, and 0 to those unspent\.$/,
  );
  expect(told(restored, "fr")).toMatch(
    /18\sPF de plus au total de la flamme, et 0 de plus en réserve/,
  );
  expect(told(steps(lit, deed, penalty, correct(0)))).toContain(
    "18 FP lost from the flame's total, and 14 from those unspent",
  );
});
