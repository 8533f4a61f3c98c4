// Random settings and effects, checked from outside: against rolled dice, files and core's suite.
import { createGame, dispatch, prepareContent, randomItem, view } from "@pirate/core";
import { conformance } from "@pirate/core/testing";
import { seededDice } from "@pirate/dice";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomBot, smartBot } from "./bots/index.js";
import { rawCatalogue } from "./catalogue.fixture.js";
import { generateCharacter } from "./generator/index.js";
import { checkCatalogue, darkside, exportCharacter, loadCharacter } from "./index.js";
import { movesOf, oddsOf, optionsSchema, powerUses, RULEBOOK, sheetOf } from "./index.js";
import { ORDERED } from "./model/settings.js";
import { secrets } from "./secrets.fixture.js";

const int = (min, max) => fc.integer({ min, max });
const some = (fields, requiredKeys = []) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });
const few = (...items) => fc.subarray(items, { minLength: 1, maxLength: 2 });
const sized = (most) => int(-most, most).filter(Boolean);

const numbers = Object.entries(RULEBOOK).flatMap(([key, value]) => {
  if (typeof value !== "number") return [];
  const near = key.endsWith("Share")
    ? int(0, 8).map((n) => n / 4)
    : int(Math.floor(value / 2), Math.ceil(1.5 * value) + 1);
  return [[key, near.filter((one) => optionsSchema.safeParse({ [key]: one }).success)]];
});
const settings = some({
  ...Object.fromEntries(numbers),
  wildDie: fc.constantFrom("off", "drop", "complication"),
}).map((drawn) => {
  const all = { ...RULEBOOK, ...drawn };
  for (const keys of ORDERED)
    keys
      .map((key) => all[key])
      .sort((a, b) => a - b)
      .forEach((value, at) => (all[keys[at]] = value));
  return all;
});

const modifier = some(
  {
    bonus: sized(3),
    dice: sized(1),
    damage: sized(3),
    armour: sized(3),
    skills: few("blaster", "dodge", "willpower"),
    attributes: few("dexterity", "sense", "alter"),
    rolls: few("attack", "defence", "initiative"),
    when: fc.constantFrom("unhurt", "hurt", "wounded"),
  },
  ["bonus"],
);
const modifiers = fc.array(modifier, { minLength: 1, maxLength: 2 });
const amount = fc.oneof(int(1, 9), fc.constantFrom("1D-2", "3D+1"));
const [target, resist] = [
  fc.constantFrom("self", "other", "any"),
  fc.constantFrom("willpower", "dodge"),
];
const effect = fc.oneof(
  some({ type: fc.constant("harm"), amount, perRank: int(0, 3), resist }, ["type", "amount"]),
  some({ type: fc.constant("heal"), amount, target }, ["type", "amount"]),
  some({ type: fc.constant("modifier"), modifiers, rounds: int(0, 2), target, resist }, [
    "type",
    "modifiers",
  ]),
);
const power = some(
  {
    name: fc.constant("Power"),
    uses: few("sense", "alter"),
    difficulty: fc.constantFrom("moderate", "difficult"),
    effect,
  },
  ["name", "uses", "difficulty", "effect"],
);
const catalogues = fc
  .tuple(power, power, power, modifiers, settings)
  .map(([a, b, c, modifiers, options]) => ({
    ...rawCatalogue,
    options,
    powers: { a, b, c },
    flaws: { ...rawCatalogue.flaws, odd: { name: "Odd", severity: "minor", modifiers } },
  }));

const adept = (id, type) => ({
  kind: "character",
  format: 1,
  id,
  name: id,
  type,
  paid: true,
  attributes: {
    dexterity: "4D",
    knowledge: "3D",
    perception: "3D",
    strength: "2D",
    mechanical: "3D",
    technical: "3D",
  },
  background: "soldier",
  skills: { blaster: "competent", dodge: "competent", willpower: "competent" },
  flaws: ["odd"],
  flame: { side: "neutral", sense: "2D", alter: "2D", powers: { a: 3, b: 2, c: 1 } },
  weapons: ["pistol"],
});
const duel = (catalogue) => ({
  kind: "encounter",
  format: 1,
  id: "duel",
  rounds: 6,
  catalogue,
  party: [{ character: adept("kai", "human"), player: "ann" }],
  opponents: [{ character: adept("foe", "npc"), count: 2 }],
});
const drawn = (count, seed) =>
  fc.sample(catalogues, { numRuns: count, seed }).map((one, at) => [at, one]);

const ROLLS = process.env.SOAK ? 1500 : 250;

/** Whether a command goes its character's way. An attack is not answered. */
function succeeds({ state }, content, command, seed) {
  const game = { ...createGame(darkside, { content }, { seed }), state };
  const sent = dispatch(game, command, { actor: "gm" });
  const answer = { type: "defend", character: command.target };
  const { events } = sent.game.state.fight?.attack
    ? dispatch(sent.game, answer, { actor: "gm" })
    : sent;
  return events.find((event) => "success" in event).success !== (command.type === "defend");
}

test.each(drawn(process.env.SOAK ? 25 : 2, 1))(
  "odds agree with the dice, at table %i",
  (seed, catalogue) => {
    const [dice, bot] = [seededDice(seed), randomBot()];
    const content = prepareContent(darkside, duel(catalogue));
    let game = createGame(darkside, { content }, { seed });
    const wanted = new Set(["use-power", "attack", "defend"]);
    while (wanted.size > 0 && !game.state.outcome) {
      const seen = view(game, "gm");
      const moves = [...movesOf(seen), ...powerUses(seen, seen.fight?.turn ?? "")];
      const open = moves.filter(
        (move) =>
          wanted.has(move.type) && Math.abs(oddsOf(seen, move).chance.toNumber() - 0.5) < 0.49,
      );
      // A few moves in, so that wounds and effects count.
      if (open.length > 0 && game.steps > 6) {
        const command = randomItem(dice, open);
        const chance = oddsOf(seen, command).chance.toNumber();
        const wins = Array.from({ length: ROLLS }).filter((_, at) =>
          succeeds(game, content, command, `${seed}/${game.steps}/${at}`),
        ).length;
        expect(Math.abs(wins - chance * ROLLS)).toBeLessThan(
          4 * Math.sqrt(ROLLS * chance * (1 - chance)),
        );
        wanted.delete(command.type);
      }
      game = dispatch(game, bot(seen, dice), { actor: "gm" }).game;
    }
    expect(wanted.size).toBeLessThan(3);
  },
  120_000,
);

test.each(drawn(process.env.SOAK ? 40 : 2, 2))(
  "the rule set conforms, at table %i",
  (at, catalogue) => {
    const how = { games: 1, probes: 2, secrets, bot: at % 2 ? smartBot() : randomBot() };
    for (const { run } of conformance(darkside, { content: duel(catalogue) }, how))
      expect(run).not.toThrow();
  },
  120_000,
);

test.each(drawn(process.env.SOAK ? 300 : 8, 3))(
  "a character made at table %i has the same sheet from its file",
  (seed, raw) => {
    const { value: catalogue } = checkCatalogue(raw);
    const { flameXp, humanXp } = catalogue.options;
    const gift = seed % 2 && flameXp <= humanXp && { flame: "light", type: "human" };
    const { character } = loadCharacter(
      generateCharacter(catalogue, { seed, xp: 30, ...gift }),
      catalogue,
    );
    const again = loadCharacter(exportCharacter(character, catalogue));
    expect(sheetOf(again.character, again.catalogue)).toEqual(sheetOf(character, catalogue));
  },
);
