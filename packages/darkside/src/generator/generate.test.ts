import { expect, test } from "vitest";
import { rawCatalogue } from "../catalogue.fixture.js";
import { CHARACTER_TYPES, checkCatalogue, checkCharacter } from "../index.js";
import { catalogue, characterOf } from "../table.fixture.js";
import { generateCharacter, MOST_XP } from "./index.js";

const make = (wishes) => generateCharacter(catalogue, { seed: 1, ...wishes });
const seeds = Array.from({ length: 25 }, (_, seed) => seed);

test.each(CHARACTER_TYPES)(
  "every %s is legal and armed, and has spent nearly all its XP",
  (type) => {
    for (const seed of seeds) {
      const character = characterOf(make({ seed, type }));
      expect(character).toMatchObject({
        type,
        finished: true,
        flame: null,
        weapons: [expect.any(String)],
      });
      expect(character.xp.unspent).toBeLessThan(8);
    }
  },
);

test("a flame goes only to those who can have one, and comes with powers", () => {
  for (const seed of seeds) {
    const { flame } = characterOf(make({ seed, flame: "neutral" }));
    expect(flame.side).toBe("neutral");
    expect(Object.keys(flame.powers).length > 0).toBe(flame.alter > 0);
  }
});

test("the same seed gives the same character, and others give others", () => {
  expect(make()).toEqual(make());
  expect(new Set(seeds.map((seed) => JSON.stringify(make({ seed })))).size).toBe(seeds.length);
});

test("wishes are met", () => {
  const wishes = {
    id: "boss",
    name: "Boss",
    species: "giant",
    background: "soldier",
    options: { flawLimit: 0 },
  };
  const file = make({ ...wishes, xp: 100 });
  expect(file).toMatchObject({ ...wishes, type: "alien", flaws: ["hunted"] });
  expect(characterOf(file).xp.earned).toBe(100);
  expect(characterOf(file).xp.unspent).toBeLessThan(8);
});

test("a catalogue of nothing but skills is enough", () => {
  const { value: bare } = checkCatalogue({
    kind: "catalogue",
    format: 1,
    id: "bare",
    skills: rawCatalogue.skills,
  });
  for (const seed of seeds)
    expect(checkCharacter(generateCharacter(bare, { seed }), bare).problems).toEqual([]);
});

test.each([
  [{ type: "droid", flame: "dark" }, "A droid cannot have a flame. (DS-14)"],
  [{ species: "hollow", flame: "dark" }, "(DS-14)"],
  [{ species: "gaint" }, 'Did you mean "giant"?'],
  [{ type: "robot" }, "type: "],
  [{ background: "nope" }, "(DS-7)"],
])("%j cannot be made", (wishes, reason) => {
  expect(() => make(wishes)).toThrow(reason);
});

test("too much XP is refused, with the limit", () => {
  const xp = MOST_XP + 1;
  expect(() => generateCharacter(catalogue, { seed: 1, xp })).toThrow("from 0 to 5000, not 5001");
});
