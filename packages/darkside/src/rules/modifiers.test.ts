import { createNarrator, prepareContent, publicContent } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { expect, test } from "vitest";
import { rawCatalogue } from "../catalogue.fixture.js";
import { adept, effects, fighting, FOE, gathered, rawEffects } from "../effects.fixture.js";
import { toldTo, use } from "../effects.fixture.js";
import {
  checkCatalogue,
  darkside,
  exportCharacter,
  loadCharacter,
  oddsOf,
  sheetOf,
} from "../index.js";
import { sheetText } from "../sheet/index.js";
import { ann, brawl, characterIn, file, gm, steps, table } from "../table.fixture.js";

const flawed = (flaws, more, options) => gathered({ kai: { flaws, ...more } }, options);
const roll = (trial) => ({ type: "roll", character: "kai", ...trial });
const code = (scene, trial) => oddsOf(scene.view("ann"), roll(trial)).working[0].code;
const shot = { type: "attack", character: "kai", target: FOE, weapon: "pistol" };
const [blaster, dodge, willpower] = ["blaster", "dodge", "willpower"].map((skill) => ({ skill }));

test.each([
  ["shaky", blaster, "2D+1"],
  ["shaky", dodge, "3D"],
  ["shaky", { attribute: "dexterity" }, "3D"],
  ["clumsy", dodge, "3D-2"],
  ["clumsy", { attribute: "dexterity" }, "3D-2"],
  ["clumsy", willpower, "3D"],
  ["slow", dodge, "3D"],
  ["frail", dodge, "3D"],
  ["cocky", { power: "bolt" }, "3D+2"],
])("DS-34 %s makes %j roll %s", (flaw, trial, expected) => {
  expect(code(flawed([flaw]), trial)).toBe(expected);
});

test("DS-34 a condition follows the wounds", () => {
  const codes = [0, 1, 26, 27].map((damage) => code(flawed(["cocky"], { damage }), dodge));
  expect(codes).toEqual(["3D+1", "3D", "3D", "1D"]);
});

test("DS-34 the working and the narration name each change, and no idle one", () => {
  const scene = flawed(["shaky", "frail", "clumsy"], { damage: 1 }, { stunnedDice: 1 });
  const { steps } = oddsOf(scene.view("ann"), roll(blaster)).working[0];
  expect(steps.map(createNarrator(darkside).say)).toEqual([
    "Dexterity 3D",
    "competent: 3D",
    "stunned -1D",
    "Shaky -1D+1",
    "Clumsy -2",
  ]);
  expect(toldTo(ann(scene, roll(blaster), [4]), "bob", "fr")).toEqual([
    "kai lance Blaster 1D-1 [4] = 3 (sonné -1D, Tremblant -1D+1, Clumsy -2).",
  ]);
  expect(ann(gathered(), roll(blaster)).events[0].attempt.rolls[0]).not.toHaveProperty("changes");
});

test("DS-34 initiative, defences and attacks are told apart", () => {
  const scene = ann(gathered({ foe: { flaws: ["slow"] } }), use("boon"), [6, 6, 6]);
  const start = { type: "start", party: ["kai"], opponents: [FOE] };
  const begun = gm(scene, start, [6, 6, 6, 1, 1]);
  // A power used before the encounter lasts its rounds, and Boon has none.
  begun.thenIncludes({ type: "effect-ended", power: "boon" });
  const boosted = ann(
    ann(begun, { type: "declare", character: "kai", actions: 2 }),
    use("boon"),
    [6, 6],
  );
  expect([oddsOf(boosted.view("ann"), shot).working[0].code, code(boosted, blaster)]).toEqual([
    "3D",
    "2D",
  ]);
  const answer = { type: "defend", character: FOE, ...dodge };
  expect(oddsOf(ann(boosted, shot).view("gm"), answer).working[0].code).toBe("2D");
  const missed = gm(ann(boosted, shot), answer, [1, 1, 1, 2, 2]);
  expect(toldTo(missed, "ann").join()).not.toContain("Slow");
});

test("DS-34 damage and armour add up, stop at 0, and an NPC's stay hidden", () => {
  const hit = (cast) =>
    gm(
      ann(fighting(gathered(cast)), shot),
      { type: "defend", character: FOE },
      [6, 6, 6, 2, 2, 2, 4],
    );
  const both = hit({
    kai: { flaws: ["fierce", "frail"], damage: 1 },
    foe: { flaws: ["frail", "fierce"] },
  });
  both.thenIncludes({ type: "damage-rolled", points: 5 }, { type: "hurt", points: 8 });
  expect(toldTo(both, "gm").slice(2, 4)).toEqual([
    "Fierce (kai): +2 damage.",
    "Frail (foe): +1 damage.",
  ]);
  expect(toldTo(both, "ann").join()).not.toContain("Frail");
  hit({ kai: { flaws: ["fierce"] } }).thenIncludes({ type: "hurt", points: 5 });
  const giant = { type: "alien", species: "giant", flaws: ["hunted"] };
  hit({ foe: giant }).thenIncludes(
    { type: "damage-modified", by: -20 },
    { type: "hurt", points: 0 },
  );
  const armoured = gathered({ foe: giant });
  gm(armoured, use("sting", FOE), [6, 6, 6]).thenIncludes({ type: "hurt", points: 0 });
  gm(armoured, { type: "harm", character: FOE, points: 5 }).thenEvents({ type: "hurt", points: 5 });
});

test("DS-34 a flaw gained in play counts until it is corrected, and one of the player's own never", () => {
  const gained = steps(gathered(), { type: "gain-flaw", flaw: "shaky" });
  const own = flawed([{ name: "Shaky", severity: "minor" }]);
  const scenes = [gained, steps(gained, { type: "correct-award" }), own];
  expect(scenes.map((scene) => code(scene, blaster))).toEqual(["2D+1", "3D", "3D"]);
});

test("the sheet shows the modifiers, and its file stands alone with them", () => {
  const character = characterIn(flawed(["shaky", "fierce", "cocky"], { damage: 1, skills: {} }));
  const text = sheetText(character, effects);
  expect(text).toContain("Shaky: -1D+1 to Blaster.");
  expect(text).toContain("Cocky: +1 to every roll while unhurt; -2D to every roll once wounded.");
  expect(text).toContain("(3D + d8) / 2 + 2");
  const again = loadCharacter(exportCharacter(character, effects));
  expect(sheetOf(again.character, again.catalogue)).toEqual(sheetOf(character, effects));
  const block = loadCharacter(
    { ...adept("b", { flaws: ["shaky"], skills: { blaster: "5D" } }), type: "npc" },
    effects,
  );
  expect(exportCharacter(block.character, effects).skills).toEqual({ blaster: "5D" });
});

const house = (more) =>
  checkCatalogue({ kind: "catalogue", format: 1, id: "house", extends: rawEffects, ...more });
const withFlaw = (modifier) => ({
  flaws: { odd: { name: "Odd", severity: "minor", modifiers: [modifier] } },
});
const withPower = (effect) => ({
  powers: { odd: { name: "Odd", uses: ["alter"], difficulty: 2, effect } },
});

test.each([
  [withFlaw({ dice: 1, skills: ["blastre"] }), "unknown-skill flaws.odd.modifiers.0.skills.0"],
  [withFlaw({ when: "hurt" }), "idle-modifier flaws.odd.modifiers.0"],
  [withFlaw({ damage: 1, skills: ["melee"] }), "idle-modifier flaws.odd.modifiers.0"],
  [withFlaw({ dice: 11 }), "out-of-range flaws.odd.modifiers.0.dice"],
  [
    withPower({ type: "harm", amount: 1, resist: "grit" }),
    "unknown-skill powers.odd.effect.resist",
  ],
  [withPower({ type: "stun" }), "wrong-value powers.odd.effect.type"],
])("a wrong effect is reported at its place (%#)", (more, expected) => {
  expect(house(more).problems.map(({ code, path }) => `${code} ${path.join(".")}`)).toEqual([
    expected,
  ]);
});

test("a skill that is taken out leaves the inherited modifiers that named it", () => {
  const { value } = house({
    skills: { blaster: null, willpower: null },
    weapons: { pistol: null },
    backgrounds: { soldier: null },
  });
  expect(value.flaws.shaky).not.toHaveProperty("modifiers");
  expect(value.powers.bolt.effect).toEqual({ type: "harm", amount: "2D+1", perRank: 2 });
  expect(value.flaws.clumsy).toEqual(effects.flaws.clumsy);
  expect(checkCatalogue(value).value).toEqual(value);
});

test("meta is kept on every entry, and seen only where the entry is", () => {
  const meta = { icon: "x.png", sizes: [1, null] };
  const marked = (entries) =>
    Object.fromEntries(Object.entries(entries).map(([id, one]) => [id, { ...one, meta }]));
  const sections = Object.entries(rawCatalogue).map(([key, one]) => [
    key,
    one instanceof Object ? marked(one) : one,
  ]);
  const catalogue = prepareContent(darkside, { ...Object.fromEntries(sections), meta });
  expect(catalogue).toMatchObject({ ...Object.fromEntries(sections), meta });

  const own = file("kai", {
    meta,
    flaws: ["proud", { name: "Mine", severity: "minor", meta }],
    gear: [{ name: "Rope", meta }],
  });
  let scene = table({ ann: own, gm: file("spy", { meta: "unseen" }) }, {}, catalogue);
  scene = steps(scene, { type: "add-gear", name: "Lamp", meta: 0 });
  const [character] = scene.view("bob").characters;
  expect(character.flaws[0].id).toBe("proud");
  expect(exportCharacter(character, catalogue)).toMatchObject({
    meta,
    flaws: ["proud", { meta }],
    gear: [{ meta }, { meta: 0 }],
  });
  expect(JSON.stringify(scene.view("bob"))).not.toContain("unseen");

  const opponents = [{ character: file("thug", { meta: 1 }), meta: "token" }];
  const fight = gm(given(darkside, { content: { ...brawl, meta, opponents } }), { type: "start" });
  expect(publicContent(fight.game).meta).toEqual(meta);
  expect(characterIn(fight, "npc:thug").meta).toBe("token");
  expect(JSON.stringify(fight.view("ann"))).not.toContain("token");

  const lamp = (length) =>
    steps(scene, { type: "add-gear", name: "Lamp", meta: ["x".repeat(length)] });
  lamp(4996).thenEvents({ type: "gear-changed" });
  lamp(4997).thenRefused("too-long");
  const nested = Array(50_000)
    .fill()
    .reduce((inner) => [inner], 0);
  steps(scene, { type: "add-gear", name: "Lamp", meta: nested }).thenRefused("malformed-command");
});
