import { expect, test } from "vitest";
import { rawCatalogue } from "../catalogue.fixture.js";
import { loadCharacter } from "../index.js";
import { catalogue, characterOf, file } from "../table.fixture.js";
import { sheetHtml, sheetText } from "./index.js";

const kai = characterOf(
  file("kai", {
    skills: { dodge: "master 1", blaster: "master 1" },
    flame: { side: "light", sense: "1D", alter: "2D", powers: { dread: 2 } },
    weapons: ["pistol"],
    history: [{ type: "award-scenario", scenario: "easy", part: "passive", note: "Prologue" }],
    damage: 27,
  }),
);
const rows = (text) => text.split("\n").map((line) => line.trim().replace(/ {2,}/g, " | "));

test("DS-28 the text has the dice, the wound bands, the weapons and the ledger", () => {
  expect(rows(sheetText(kai, catalogue))).toEqual(
    expect.arrayContaining([
      "Hit points | 27 of 54",
      "State | wounded",
      "stunned | 53 to 28",
      "wounded | 27 to 14",
      "incapacitated | 13 to 1",
      "mortally wounded | 0 to -17",
      "dead | -18 or less",
      "Dodge * | Dexterity | master 1 | 4D",
      "Pistol | 4D | Difficult (8) | (3D + d8) / 2 + 1",
      "Dread | apprentice, order 2 | Sense 1D+1, Alter 2D+1 | 2 | Moderate (4)",
      "Light flame | -20 | 20 | +30 | 30",
      "Easy scenario, passive part (Prologue) | +2.5 | 15.5 | 27",
    ]),
  );
});

test.each([
  [1, "apprenti, ordre 1"],
  [3, "apprenti, ordre 3"],
  [4, "compétent, ordre 1"],
  [6, "compétent, ordre 3"],
  [7, "maître, ordre 1"],
  [9, "maître, ordre 3"],
])("DS-17 a power of rank %i is shown as %s", (rank, name) => {
  const adept = { ...kai, flame: { ...kai.flame, powers: { dread: rank } } };
  expect(sheetText(adept, catalogue, "fr")).toContain(name);
});

test("it says what the catalogue says of the character's species, flaws and powers", () => {
  const described = (section, id) => ({
    [section]: { [id]: { ...rawCatalogue[section][id], description: `All about ${id}.` } },
  });
  const own = {
    ...rawCatalogue,
    ...described("species", "giant"),
    ...described("flaws", "hunted"),
    ...described("powers", "dread"),
  };
  const giant = loadCharacter(
    file("giant", {
      catalogue: own,
      type: "alien",
      species: "giant",
      flaws: ["hunted"],
      flame: { side: "dark", sense: "1D", alter: "2D", powers: { dread: 1 } },
    }),
  );
  for (const print of [sheetText, sheetHtml]) {
    expect(print(giant.character, giant.catalogue).match(/\w+: All about \w+/g)).toEqual([
      "Giant: All about giant",
      "Hunted: All about hunted",
      "Dread: All about dread",
    ]);
  }
});

test("in French, so are its words, names and decimals", () => {
  const text = sheetText(kai, catalogue, "fr");
  expect(rows(text)).toEqual(
    expect.arrayContaining([
      "Esquive * | Dextérité | maître 1 | 4D",
      "Esquive, maître 1 | -3,5 | 16,5 | 27",
    ]),
  );
  expect(text).not.toMatch(/\b(sheet|name|step)\.\w|\?/);
  expect(sheetHtml(kai, catalogue, "fr")).toContain('<html lang="fr">');
});

test("a user's text stays text, wherever it is put", () => {
  const evil = `</title><img src=x onerror="go()">\u001b[2J\u202e{name}`;
  const named = (section) =>
    Object.fromEntries(
      Object.entries(rawCatalogue[section]).map(([id, one]) => [
        id,
        { ...one, name: evil, description: evil },
      ]),
    );
  const own = {
    ...rawCatalogue,
    ...Object.fromEntries(
      ["skills", "powers", "species", "weapons", "backgrounds"].map((one) => [one, named(one)]),
    ),
  };
  const loaded = loadCharacter(
    file("kai", {
      name: evil,
      notes: evil,
      type: "alien",
      species: "giant",
      flaws: [{ name: evil, severity: "major" }],
      skills: { blaster: "master 1" },
      specialties: { blaster: [`${evil}\nmore`] },
      flame: { side: "dark", alter: "3D", powers: { telekinesis: 1 } },
      history: [{ type: "award-xp", xp: 1, note: evil }],
      catalogue: own,
    }),
  );
  const html = sheetHtml(loaded.character, loaded.catalogue, '"><img>');
  expect(html).not.toMatch(/<img|onerror="/);
  expect(html.match(/<\/title>/g)).toHaveLength(1);
  expect(html).toContain("<h1>&#60;/title&#62;&#60;img src=x onerror=&#34;go()&#34;&#62;");
  const text = sheetText(loaded.character, loaded.catalogue);
  expect([text.includes("\u001b"), text.includes("\u202e"), text.includes("\nmore")]).toEqual([
    false,
    false,
    false,
  ]);
  expect(text).toContain("{name}");
});

test.each([sheetHtml, sheetText])("no control or direction character is kept", (write) => {
  const words = "a\u001b[2J\u0000\u0085\u202e\u2066\u2069\rb";
  const flaws = [{ name: words, severity: "minor" }];
  const history = [{ type: "award-xp", xp: 1, note: words }];
  const character = characterOf(file("kai", { name: words, notes: words, flaws, history }));
  expect(write(character, catalogue)).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
});
