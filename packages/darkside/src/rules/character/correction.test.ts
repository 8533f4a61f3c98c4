import { createNarrator } from "@pirate/core";
import { expect, test } from "vitest";
import { AIMS, darkside } from "../../index.js";
import { sheetText } from "../../sheet/index.js";
import {
  ann,
  award,
  begun,
  buy,
  catalogue,
  characterIn,
  expectRoundTrip,
} from "../../table.fixture.js";
import { kai, sheetIn, steps } from "../../table.fixture.js";

const correct = (line) => ({ type: "correct-award", line });
const lit = kai({ flame: { side: "dark", alter: "3D" } });
const deed = {
  type: "judge-deed",
  aims: AIMS.dark,
  progress: "lot",
  term: "short",
  personalGoal: true,
};
const figures = (scene) => ({ ...sheetIn(scene), ledger: [] });

test.each([
  award(100),
  { type: "award-scenario", scenario: "hard", part: "decisive" },
  deed,
  { ...deed, against: true },
  { type: "gain-flaw", flaw: "hunted" },
])("DS-33 a correction of $type leaves the figures as they were, and both lines", (mistake) => {
  const corrected = steps(lit, mistake, correct());
  expect(figures(corrected)).toEqual(figures(lit));
  expect(sheetIn(corrected).ledger).toHaveLength(sheetIn(lit).ledger.length + 2);
  expectRoundTrip(characterIn(corrected));
});

test("DS-33 any award that stands can be corrected, once, and by the game master", () => {
  const scene = steps(kai(), award(100), ...buy("search"), award(10));
  const corrected = steps(scene, { ...correct(0), note: "Meant 10" });
  expect(sheetIn(corrected)).toMatchObject({
    xp: { earned: 10, unspent: 49, spent: 1 },
    hitPoints: 56,
  });
  expect(createNarrator(darkside).tell(corrected.game, "ann").at(-1)).toBe(
    "kai: Correction, cancelling “Award” (Meant 10) (−100 XP).",
  );
  expectRoundTrip(characterIn(corrected));
  steps(corrected, correct(0)).thenRefused("already-corrected", "DS-33");
  for (const line of [1, 3, 4])
    steps(corrected, correct(line)).thenRefused("not-an-award", "DS-33");
  steps(corrected, correct(), correct()).thenRefused("no-award", "DS-33");
  ann(scene, { ...correct(), character: "kai" }).thenRefused("game-master-only", "DS-33");
});

test("DS-33 what was already spent is owed, and later awards pay it off", () => {
  const owing = steps(kai(), award(10), ...buy("search", 6), correct());
  expect(sheetIn(owing).xp).toEqual({ gained: 40, earned: 0, spent: 47, unspent: -7 });
  steps(owing, ...buy("sneak")).thenRefused("not-enough-xp");
  expect(sheetIn(steps(owing, award(8), ...buy("sneak"))).xp.unspent).toBe(0);
  expectRoundTrip(characterIn(owing));

  const drained = steps(lit, deed, { type: "convert", fp: 40 }, correct());
  const fp = (scene) => sheetIn(scene).forcePoints;
  expect(fp(drained)).toEqual({ unspent: -10, total: 30, convertible: 0 });
  expect(fp(steps(drained, { ...deed, against: true }))).toEqual({
    unspent: -10,
    total: 12,
    convertible: 0,
  });
  expect(fp(steps(drained, deed))).toEqual({ unspent: 8, total: 48, convertible: 8 });
});

test("DS-25 a correction never kills", () => {
  // 54 + 2 hit points, less 72, is -16. Without the award it would be -18.
  const dying = steps(kai(), award(8), { type: "harm", points: 72 });
  steps(dying, correct()).thenRefused("fatal-correction", "DS-25");
  expect(sheetIn(steps(dying, { type: "heal", points: 1 }, correct())).hitPointsLeft).toBe(-17);
});

test("DS-8 a flaw gained in play is the game master's to give, brings no XP and has no limit", () => {
  const gain = (flaw) => ({ type: "gain-flaw", flaw });
  const own = { name: "One-armed", severity: "major" };
  const scene = steps(kai({ options: { flawLimit: 0 } }), gain("hunted"), gain(own));
  expect(sheetIn(scene)).toMatchObject({ flaws: [{ name: "Hunted" }, own], xp: { unspent: 40 } });
  expect(sheetText(characterIn(scene), catalogue, "fr")).toContain("Nouveau défaut, One-armed");
  expectRoundTrip(characterIn(scene));
  steps(scene, gain("hunted")).thenRefused("has-flaw", "DS-8");
  steps(begun(), gain("hunted")).thenRefused("unfinished", "DS-8");
  ann(scene, { ...gain("vain"), character: "kai" }).thenRefused("game-master-only", "DS-33");
});
