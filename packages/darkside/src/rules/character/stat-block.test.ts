import { createGame } from "@pirate/core";
import { expect, test } from "vitest";
import { checkEncounter, darkside, exportCharacter, sheetOf } from "../../index.js";
import { sheetText } from "../../sheet/index.js";
import { award, brawl, catalogue, characterIn, characterOf, empty } from "../../table.fixture.js";
import { expectRoundTrip, gm, problemsOf, table } from "../../table.fixture.js";

const trooper = { kind: "character", format: 1, id: "trooper", name: "Trooper", type: "npc" };
const lord = {
  ...trooper,
  attributes: { dexterity: "3D+2", strength: "9D" },
  skills: { blaster: "6D+1", dodge: "2D", melee: "master 2" },
  specialties: { blaster: ["pistol", "rifle"] },
  flaws: ["hunted"],
  flame: { side: "dark", alter: "7D", powers: { telekinesis: 9 } },
  weapons: ["pistol"],
  gear: ["Cloak"],
  hitPoints: 200,
};

test("DS-33 an NPC need not be a legal build: with nothing said, it has 2D everywhere", () => {
  const sheet = sheetOf(characterOf(trooper), catalogue);
  expect(new Set(Object.values(sheet.attributes))).toEqual(new Set(["2D"]));
  expect(sheet).toMatchObject({ finished: true, hitPoints: 36, ledger: [], xp: { unspent: 0 } });
  expectRoundTrip(characterOf(trooper));
});

test("DS-33 a stat block rolls the dice that it gives, and is exported as it was written", () => {
  const character = characterOf(lord);
  expect(sheetOf(character, catalogue)).toMatchObject({
    skills: { blaster: "6D+1", dodge: "2D", melee: "5D+2" },
    levels: { blaster: "master 2", dodge: "apprentice" },
    specialties: { blaster: { pistol: "7D+1" } },
    powers: { telekinesis: { rolls: ["7D+8"] } },
    hitPoints: 200,
  });
  // DS-26, DS-27: 6D+1 is two whole dice above 3D+2.
  expect(sheetText(character, catalogue)).toMatch(/Pistol +7D\+1 .*\(9D \+ d8\) \/ 2 \+ 2/);
  expect(exportCharacter(character, catalogue, catalogue)).toMatchObject(lord);
  expectRoundTrip(character);
});

test("a stat block can be rewarded and learn", () => {
  const study = (skill) => ({ type: "buy-skill", skill });
  const scene = [award(20), study("blaster"), study("sneak")].reduce(
    (at, step) => gm(at, { ...step, character: "npc:trooper" }),
    table({ gm: lord }),
  );
  const character = characterIn(scene, "npc:trooper");
  expect(sheetOf(character, catalogue)).toMatchObject({
    skills: { blaster: "7D+1", sneak: "1D" },
    xp: { unspent: 3 },
    hitPoints: 205,
  });
  expectRoundTrip(character);
});

test.each([
  [{ skills: { blastr: "4D" } }, "unknown-skill skills.blastr"],
  [{ attributes: { strength: "0D+2" } }, "below-minimum attributes.strength"],
  [{ weapons: ["cannon"] }, "unknown-weapon weapons.0"],
  [{ species: "giant" }, "needless-species species"],
  [{ finished: false }, "not-in-stat-block finished"],
  [{ raises: ["strength"] }, "not-in-stat-block raises"],
])("a slip in a stat block is still reported: %j", (slip, expected) => {
  const problems = problemsOf({ ...trooper, ...slip });
  expect(problems.map(({ code, path }) => `${code} ${path.join(".")}`)).toEqual([expected]);
});

test("DS-33 no player is given a stat block, and in a party it is an ally", () => {
  gm(empty(), { type: "import", file: lord, player: "ann" }).thenRefused(
    "stat-block-player",
    "DS-33",
  );
  const content = (player) => ({ ...brawl, party: [{ character: lord, ...player }] });
  expect(checkEncounter(content({ player: "ann" })).problems).toMatchObject([
    { code: "stat-block-player", path: ["party", 0, "player"] },
  ]);
  expect(createGame(darkside, { content: content() }).state.planned.party).toEqual(["npc:trooper"]);
});
