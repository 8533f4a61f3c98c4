import { createNarrator } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { AIMS, darkside } from "../../index.js";
import { sheetText } from "../../sheet/index.js";
import {
  award,
  begun,
  buy,
  catalogue,
  characterIn,
  kai,
  sheetIn,
  steps,
} from "../../table.fixture.js";

const flame = { side: "dark", sense: "1D", control: "1D", alter: "1D" };
const deed = (more) => ({ type: "judge-deed", aims: ["anger"], ...more });
const greatDeed = deed({ aims: AIMS.dark, progress: "lot", term: "short", personalGoal: true });
const lapse = { ...greatDeed, aims: AIMS.light };
const power = (times) => Array(times).fill({ type: "buy-power", power: "telekinesis" });
const raise = (times) => Array(times).fill({ type: "raise-attribute", attribute: "strength" });
const convert = (fp) => ({ type: "convert", fp });
const fpOf = (scene) => sheetIn(scene).forcePoints;

describe("XP", () => {
  test("DS-21 DS-25 hard and decisive is 11.25, and takes Strength 3D+1 from 57 hit points to 59", () => {
    const scene = kai({ attributes: { strength: "3D+1", technical: "2D+2" } });
    expect(sheetIn(scene).hitPoints).toBe(57);
    const after = steps(scene, { type: "award-scenario", scenario: "hard", part: "decisive" });
    expect(sheetIn(after)).toMatchObject({ xp: { earned: 11.25, unspent: 51.25 }, hitPoints: 59 });
    expect(sheetIn(steps(after, ...buy("search", 6))).hitPoints).toBe(59);
  });

  test("DS-21 the game master may award any amount in quarters, once creation is finished", () => {
    expect(sheetIn(steps(kai(), award(0.25))).xp.unspent).toBe(40.25);
    for (const xp of [0.1, 0, -1]) steps(kai(), award(xp)).thenRefused("malformed-command");
    steps(begun(), award(1)).thenRefused("unfinished", "DS-21");
  });

  test("DS-25 when the maximum rises, damage already taken stays", () => {
    const scene = steps(kai(), { type: "harm", points: 27 });
    expect(sheetIn(scene)).toMatchObject({ hitPointsLeft: 27, woundState: "wounded" });
    expect(sheetIn(steps(scene, award(8), ...raise(1)))).toMatchObject({
      hitPoints: 59,
      hitPointsLeft: 32,
      woundState: "stunned",
    });
  });

  test("DS-6 later raises go up to 8D for a human, and to its species' maximum for an alien", () => {
    const human = steps(kai({}, { attributeStep: "die" }), award(200), ...raise(5));
    expect(sheetIn(human)).toMatchObject({ attributes: { strength: "8D" }, xp: { unspent: 140 } });
    steps(human, ...raise(1)).thenRefused("above-maximum", "DS-6");
    const giant = steps(
      kai({ type: "alien", species: "giant", flaws: ["hunted"] }),
      award(400),
      ...raise(18),
    );
    expect(sheetIn(giant).attributes.strength).toBe("9D");
    steps(giant, ...raise(1)).thenRefused("above-maximum", "DS-6");
  });

  test("DS-8 flaw XP that was kept still buys no attribute", () => {
    const scene = steps(kai({ flaws: ["proud", "rash"] }), ...raise(2), award(10));
    steps(scene, ...raise(1)).thenRefused("not-with-flaw-xp", "DS-8");
    expect(sheetIn(steps(scene, award(10), ...raise(1))).xp.unspent).toBe(10);
  });

  test("DS-10 each level is bought in turn, until the XP runs out", () => {
    const scene = steps(kai(), ...buy("search", 5));
    expect(sheetIn(scene)).toMatchObject({ levels: { search: "master 3" }, xp: { unspent: 9 } });
    steps(scene, ...buy("search")).thenRefused("not-enough-xp", "DS-10");
  });

  test("DS-13 a master n may have n specialties in the skill", () => {
    const special = (specialty) => ({ type: "buy-specialty", skill: "blaster", specialty });
    const one = steps(kai({ skills: { blaster: "master 1" } }), special("pistol"));
    steps(one, special("rifle")).thenRefused("too-many-specialties", "DS-13");
    steps(one, ...buy("blaster"), special("Pistol")).thenRefused("has-specialty", "DS-13");
    expect(sheetIn(steps(one, ...buy("blaster"), special("rifle"))).specialties).toEqual({
      blaster: { pistol: "6D", rifle: "6D" },
    });
  });
});

describe("FP", () => {
  const lit = kai({ flame });
  const strict = kai({ flame }, { convertible: "awarded" });

  test("DS-14 DS-15 a flame bought later brings the same dice and FP", () => {
    const scene = steps(
      kai(),
      { type: "buy-flame", side: "light" },
      { type: "place-force-die", attribute: "alter" },
    );
    expect(sheetIn(scene)).toMatchObject({
      xp: { unspent: 20 },
      flame: { alter: "1D" },
      forcePoints: { unspent: 30 },
      flameLevel: 1,
    });
  });

  test("DS-19 by default every unspent FP converts, but none at creation", () => {
    expect(sheetIn(steps(lit, convert(30)))).toMatchObject({
      xp: { unspent: 80, earned: 0 },
      forcePoints: { unspent: 0, total: 30, convertible: 0 },
    });
    steps(lit, convert(31)).thenRefused("not-enough-fp", "DS-19");
    steps(strict, convert(1)).thenRefused("not-convertible", "DS-19");
    const making = steps(begun(), { type: "buy-flame", side: "dark" });
    steps(making, convert(1)).thenRefused("convert-at-creation", "DS-19");
  });

  test("DS-8 DS-19 flaw XP that went through FP still buys no attribute", () => {
    // 20 XP of its own, 60 from the flame's FP and 4 awarded: 16 short of a fifth raise.
    const flaws = [..."abcd"].map((name) => ({ name, severity: "minor" }));
    const laundered = kai({ flaws, flame: { ...flame, flawFp: 10 } });
    const scene = steps(laundered, convert(40), award(4), ...raise(4));
    expect(sheetIn(scene).xp.unspent).toBe(24);
    steps(scene, ...raise(1)).thenRefused("not-with-flaw-xp", "DS-8");
  });

  test("DS-17 ranks are bought in turn with FP, up to the ninth", () => {
    const four = steps(lit, ...power(4));
    expect(sheetIn(four)).toMatchObject({ forcePoints: { unspent: 14 }, xp: { unspent: 20 } });
    steps(four, ...power(2)).thenRefused("not-enough-fp", "DS-17");
    const nine = steps(lit, ...Array(5).fill(greatDeed), ...power(9));
    expect(fpOf(nine).unspent).toBe(30 + 90 - 119);
    steps(nine, ...power(1)).thenRefused("top-rank", "DS-17");
  });

  test("DS-18 a Force die costs 25 FP, and the rest is kept", () => {
    const die = { type: "buy-force-die", attribute: "sense" };
    expect(sheetIn(steps(lit, die))).toMatchObject({
      flame: { sense: "2D" },
      forcePoints: { unspent: 5 },
    });
    steps(lit, die, die).thenRefused("not-enough-fp", "DS-18");
  });

  test("DS-19 an FP awarded in play converts to 2 XP, which are not earned (DS-25)", () => {
    const scene = steps(strict, greatDeed);
    steps(scene, convert(19)).thenRefused("not-convertible", "DS-19");
    expect(sheetIn(steps(scene, convert(18)))).toMatchObject({
      xp: { unspent: 56, earned: 0 },
      forcePoints: { unspent: 30, convertible: 0, total: 48 },
      hitPoints: 54,
    });
  });

  test("DS-19 purchases use the other FP before those awarded in play", () => {
    expect(fpOf(steps(lit, greatDeed, ...power(5)))).toMatchObject({
      unspent: 20,
      convertible: 18,
    });
    expect(fpOf(steps(lit, greatDeed, ...power(6)))).toMatchObject({ unspent: 4, convertible: 4 });
  });

  test("DS-20 DS-23 the level follows all FP gained, so spending does not lower it", () => {
    steps(lit, greatDeed).thenEvents({ type: "step-taken", entry: { fp: 18 } });
    expect(sheetIn(steps(lit, greatDeed, ...power(6)))).toMatchObject({
      flameLevel: 2,
      forcePoints: { total: 48, unspent: 4 },
    });
  });

  test("DS-24 a penalty comes off unspent FP and off the total, each stopping at 0", () => {
    const spent = steps(lit, ...power(4), lapse);
    expect(sheetIn(spent)).toMatchObject({ forcePoints: { unspent: 0, total: 12 }, flameLevel: 1 });
    expect(sheetIn(steps(spent, lapse))).toMatchObject({
      forcePoints: { unspent: 0, total: 0 },
      flameLevel: 0,
    });
  });

  test("DS-24 a penalty's line says how many FP were lost, even when none was unspent", () => {
    const told = (scene, language) =>
      createNarrator(darkside, language).tell(scene.game, "ann").at(-1);
    expect(told(steps(lit, lapse))).toBe("kai: A deed of altruism, calm, love (−18 FP).");
    const broke = steps(lit, convert(30), lapse);
    expect(told(broke)).toContain("18 FP lost from the flame's total, and 0 from those unspent");
    expect(told(broke, "fr")).toContain("18 PF de moins au total");
    expect(sheetText(characterIn(broke), catalogue)).toContain("18 FP lost");
    expect(told(steps(broke, lapse))).toContain("12 FP lost");
    expect(told(steps(broke, lapse, lapse))).toContain("0 FP gained or lost");
  });

  test("DS-24 a deed and its opposite cancel out, and neutral aims are worth nothing to a dark flame", () => {
    expect(fpOf(steps(lit, greatDeed, { ...greatDeed, against: true }))).toEqual(fpOf(lit));
    expect(fpOf(steps(lit, deed({ aims: AIMS.neutral })))).toEqual(fpOf(lit));
    steps(lit, { ...lapse, against: true }).thenRefused("not-own-aims", "DS-24");
  });

  test("DS-22 DS-23 a deed names different aims of one flame, for someone who has a flame", () => {
    steps(lit, deed({ aims: ["anger", "love"] })).thenRefused("mixed-aims", "DS-22");
    steps(lit, deed({ aims: ["anger", "anger"] })).thenRefused("mixed-aims", "DS-22");
    steps(kai(), deed()).thenRefused("no-flame", "DS-23");
  });
});
