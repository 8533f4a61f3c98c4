import { dispatch } from "@pirate/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { generateCharacter } from "../../generator/index.js";
import { AIMS, exportCharacter, FORCE_ATTRIBUTES, loadCharacter, offersFor } from "../../index.js";
import { pipsOf, powerCost, sheetOf, skillCost } from "../../index.js";
import { catalogue, expectRoundTrip, gm, table } from "../../table.fixture.js";

const sum = (items, of = (item) => item) => items.reduce((total, item) => total + of(item), 0);

const pricing = fc.record({
  attributeStep: fc.constantFrom("pip", "die"),
  backgroundDiscount: fc.constantFrom("half-price", "half-point"),
  flawLimit: fc.constantFrom(2, "any"),
});
const award = fc.oneof(
  fc.record({
    type: fc.constant("award-xp"),
    xp: fc.integer({ min: 1, max: 200 }).map((n) => n / 4),
  }),
  fc.record({
    type: fc.constant("judge-deed"),
    aims: fc
      .constantFrom(...Object.values(AIMS))
      .chain((aims) => fc.subarray(aims, { minLength: 1 })),
    personalGoal: fc.boolean(),
  }),
  fc.constantFrom(
    { type: "gain-flaw", flaw: "vain" },
    { type: "add-gear", name: "Rope" },
    { type: "remove-gear", name: "rope" },
  ),
  fc.record({ type: fc.constant("harm"), points: fc.integer({ min: 1, max: 3 }) }),
);
/** A pair picks a kind of offer, then one of that kind, so that skills do not crowd out the rest. */
const moves = fc.array(fc.oneof({ arbitrary: fc.tuple(fc.nat(), fc.nat()), weight: 2 }, award), {
  maxLength: 50,
  size: "max",
});

/** Plays the moves, passing over those that are refused, and shows each character on the way. */
function play(start, list, look) {
  let game = start;
  for (const [at, move] of list.entries()) {
    const [character] = game.state.characters;
    let command = { ...move, character: character.id };
    if (Array.isArray(move)) {
      const open = offersFor(character, catalogue).filter(({ reasons }) => !reasons.length);
      const types = [...new Set(open.map((offer) => offer.command.type))];
      const alike = open.filter((offer) => offer.command.type === types[move[0] % types.length]);
      command = { ...alike[move[1] % alike.length]?.command };
      if (command.specialty) command.specialty = `trick ${at}`;
    }
    const result = dispatch(game, command, { actor: "gm" });
    if (result.status === "done") look((game = result.game).state.characters[0]);
  }
  return game;
}

/** Prices the sheet afresh from the rules' formulas, without the ledger's amounts. */
function expectBalanced(character) {
  const sheet = sheetOf(character, catalogue);
  const { options, type } = character;
  const stepsOf = (wanted) =>
    character.ledger.map(({ step }) => step).filter((step) => step.type === wanted);
  const [converted, fromFlaws] = ["convert", "buy-fp"].map((one) =>
    sum(stepsOf(one), (step) => step.fp),
  );
  const placed = character.body === "hollow" ? 57 : 54;
  const pips = sum(Object.values(sheet.attributes), pipsOf) + character.unplaced - placed;
  const cost =
    sum(Object.entries(sheet.levels), ([skill, level]) =>
      skillCost(level, { ...options, background: sheet.background.skills.includes(skill) }),
    ) +
    5 * sum(Object.values(sheet.specialties), (own) => Object.keys(own).length) +
    (20 * pips) / (options.attributeStep === "die" ? 3 : 1) +
    (sheet.flame ? 20 : 0) +
    2 * fromFlaws;
  const earned = sum(stepsOf("award-xp"), (step) => step.xp);
  const gained =
    { human: 40, humanoid: 45, alien: 50, droid: 60 }[type] +
    5 * (sheet.flaws.filter(({ imposed }) => !imposed).length - stepsOf("gain-flaw").length) +
    earned +
    2 * converted;
  expect(sheet.xp).toEqual({ gained, earned, spent: cost, unspent: gained - cost });

  const { flame } = character;
  const [dice, fp] = flame?.side === "neutral" ? [4, 40] : flame ? [3, 30] : [0, 0];
  const bought = flame ? sum(FORCE_ATTRIBUTES, (one) => flame[one]) + flame.unplaced - dice : 0;
  const deeds = sum(character.ledger, (entry) => (entry.step.type === "judge-deed" ? entry.fp : 0));
  const used =
    sum(Object.values(sheet.powers), ({ rank }) => powerCost(rank)) + 25 * bought + converted;
  const { unspent, convertible, total } = sheet.forcePoints;
  expect(unspent).toBe(fp + fromFlaws + deeds - used);
  expect(convertible).toBeLessThanOrEqual(unspent);
  expect(
    Math.min(convertible, total, ...sheet.ledger.flatMap((line) => [line.xpLeft, line.fpLeft])),
  ).toBeGreaterThanOrEqual(0);
  expect([sum(sheet.ledger, (line) => line.xp), sum(sheet.ledger, (line) => line.fp)]).toEqual([
    gained - cost,
    unspent,
  ]);
}

const check = (...args) =>
  fc.assert(fc.property(...args), { seed: 4, numRuns: process.env.SOAK ? 300 : 5 });
const veteran = (seed, options) =>
  generateCharacter(catalogue, { seed, options, flame: ["dark", "neutral", undefined][seed % 3] });
const both = (character) => [expectBalanced, expectRoundTrip].forEach((look) => look(character));

test("through any creation, the ledger balances and an export loses nothing", () => {
  const bodies = fc.constantFrom(
    { as: "human" },
    { as: "humanoid" },
    { as: "alien", species: "giant" },
    { as: "droid", model: "porter" },
  );
  check(pricing, bodies, moves, (options, body, list) => {
    const made = gm(table({}, options), {
      type: "create",
      id: "kai",
      name: "Kai",
      player: "ann",
      ...body,
    });
    const { game } = gm(made, {
      type: "choose-background",
      character: "kai",
      background: "soldier",
    });
    play(game, list, both);
  });
});

test("through any campaign, the ledger balances and an export loses nothing", () => {
  check(pricing, fc.nat(), moves, (options, seed, list) => {
    play(table({ ann: veteran(seed, options) }, options).game, list, both);
  });
});

test("a character loses nothing on its way through campaigns with other options", () => {
  check(
    fc.nat(),
    fc.array(fc.tuple(pricing, moves), { minLength: 2, maxLength: 3 }),
    (seed, campaigns) => {
      let { character } = loadCharacter(veteran(seed), catalogue);
      for (const [options, list] of campaigns) {
        const { game } = table({ bob: exportCharacter(character, catalogue) }, options);
        expect(sheetOf(game.state.characters[0], catalogue)).toEqual(sheetOf(character, catalogue));
        [character] = play(game, list, () => {}).state.characters;
      }
      expectRoundTrip(character);
    },
  );
});
