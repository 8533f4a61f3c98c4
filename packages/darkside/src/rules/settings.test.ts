import { createGame, createNarrator, prepareContent, view } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { rawCatalogue } from "../catalogue.fixture.js";
import { fighting, FOE, gathered } from "../effects.fixture.js";
import { generateCharacter } from "../generator/index.js";
import * as rules from "../index.js";
import {
  checkCatalogue,
  checkCharacter,
  checkEncounter,
  darkside,
  exportCharacter,
} from "../index.js";
import { healthOf, loadCharacter, oddsOf, offersFor, RULEBOOK, sheetOf } from "../index.js";
import { sheetText } from "../sheet/index.js";
import {
  allThrees,
  ann,
  award,
  begun,
  brawl,
  buy,
  catalogue,
  characterIn,
} from "../table.fixture.js";
import {
  expectRoundTrip,
  file,
  flaw,
  gm,
  kai,
  set,
  sheetIn,
  soldier,
  steps,
  table,
} from "../table.fixture.js";

const raise = { type: "raise-attribute", attribute: "strength" };
const flame = (side) => ({ type: "buy-flame", side });
const deed = (aims, more) => ({ type: "judge-deed", aims, ...more });
const scenario = (scenario, part, exceptional) => ({
  type: "award-scenario",
  scenario,
  part,
  exceptional,
});
const reason = (scene, command) =>
  darkside.validate(scene.view("gm"), { character: "kai", ...command })[0];
const gifted = { flame: { side: "dark", alter: "3D" }, paid: true };

describe("prices", () => {
  test.each([
    ["humanXp", "human", {}],
    ["humanoidXp", "humanoid", {}],
    ["alienXp", "alien", { species: "giant" }],
    ["droidXp", "droid", { model: "porter" }],
  ])("%s is the budget", (key, type, more) => {
    expect(characterIn(begun(type, more, { [key]: 7 })).xp.unspent).toBe(7);
  });

  test.each([
    [{ attributeXp: 0 }, [raise], { xp: 0, pips: 1 }],
    [{ attributeXp: 7, attributeStep: "die" }, [raise], { xp: -7, pips: 3 }],
    [{ apprenticeXp: 3 }, buy("melee"), { xp: -3 }],
    [{ competentXp: 3 }, buy("dodge", 2), { xp: -1.5 }],
    [{ master1Xp: 3 }, buy("melee", 3), { xp: -3 }],
    [{ master2Xp: 3 }, buy("melee", 4), { xp: -3 }],
    [{ master3Xp: 3 }, buy("melee", 6), { xp: -3 }],
    [
      { specialtyXp: 2 },
      [...buy("melee", 3), { type: "buy-specialty", skill: "melee", specialty: "x" }],
      { xp: -2 },
    ],
    [
      { flameXp: 5, lightDice: 1, lightFp: 9 },
      [flame("light")],
      { xp: -5, dice: 1, fp: 9, total: 9 },
    ],
    [{ neutralDice: 2, neutralFp: 3 }, [flame("neutral")], { dice: 2, fp: 3 }],
    [{ darkDice: 5, darkFp: 6 }, [flame("dark")], { dice: 5, fp: 6 }],
    [{ forceDieFp: 4 }, [flame("dark"), { type: "buy-force-die", attribute: "sense" }], { fp: -4 }],
    [
      { rank1Fp: 3 },
      [
        flame("dark"),
        { type: "place-force-die", attribute: "alter" },
        { type: "buy-power", power: "telekinesis" },
      ],
      { fp: -3 },
    ],
    [{ xpPerFp: 5 }, [flame("dark"), { type: "convert", fp: 2 }], { xp: 10 }],
    [{ easyXp: 7, decisiveShare: 1.25 }, [scenario("easy", "decisive")], { xp: 8.75 }],
    [{ normalXp: 7, activeShare: 1 }, [scenario("normal", "active")], { xp: 7 }],
    [{ hardXp: 7, passiveShare: 0.5 }, [scenario("hard", "passive")], { xp: 3.5 }],
    [{ veryHardXp: 4, exceptionalXp: 9 }, [scenario("very-hard", "active", true)], { xp: 11 }],
    [
      { littleFp: 2, longTermFp: 10, personalGoalFp: 30 },
      [flame("dark"), deed(["anger"], { term: "long", personalGoal: true })],
      { fp: 42 },
    ],
    [
      { lotFp: 5, mediumTermFp: 10, twoAimsFp: 30 },
      [flame("dark"), deed(["anger", "hatred"], { term: "medium", progress: "lot" })],
      { fp: 45 },
    ],
    [
      { shortTermFp: 10, threeAimsFp: 30 },
      [flame("dark"), deed(rules.AIMS.dark, { term: "short" })],
      { fp: 41 },
    ],
    [{ humanMaximum: 9, attributeXp: 1, attributeStep: "die" }, Array(6).fill(raise), { pips: 3 }],
  ])("%j prices a step, and goes into the character's file", (options, commands, entry) => {
    const character = characterIn(steps(kai({ paid: true }, options), ...commands));
    expect(character.ledger.at(-1)).toMatchObject(entry);
    expectRoundTrip(character);
  });

  test("creation follows them, with its refusals", () => {
    const options = {
      sharedDice: 7,
      creationMaximum: 5,
      backgroundSkills: 2,
      flawXp: 9,
      xpPerFp: 3,
      creationSpecialties: 2,
      forceDieFp: 8,
      darkDice: 0,
    };
    const start = begun("human", {}, options);
    expect(characterIn(start).unplaced).toBe(21);
    expect(reason(start, set("strength", "5D+1")).message).toContain("maximum at creation is 5D");
    const own = { type: "choose-background", background: { name: "Mine", skills: ["dodge"] } };
    expect(reason(start, own).message).toContain("names 2 different skills");
    const special = (specialty) => ({ type: "buy-specialty", skill: "dodge", specialty });
    const made = steps(
      start,
      soldier,
      flaw("proud"),
      flame("dark"),
      { type: "buy-fp", fp: 3 },
      ...buy("dodge", 4),
      special("a"),
      special("b"),
    );
    expect(characterIn(made)).toMatchObject({
      background: { skills: ["blaster", "dodge"] },
      xp: { unspent: 2.5 },
    });
    expect(reason(made, special("c"))).toMatchObject({
      code: "specialty-limit",
      rule: "DS-13",
      params: { most: 2 },
    });
    expect(reason(made, { type: "place-force-die", attribute: "sense" }).message).toContain(
      "costs 8 FP",
    );
    expect(reason(kai({}, { humanMaximum: 3 }), raise).message).toContain("its maximum is 3D");
  });

  test("a body is given the dice that it can hold", () => {
    const unplaced = (...asked) => characterIn(begun(...asked)).unplaced;
    expect(unplaced("human", {}, { sharedDice: 30 })).toBe(36);
    // Strength starts at 3D, and the five others go from 1D to 2D.
    expect(unplaced("alien", { species: "giant" }, { creationMaximum: 2 })).toBe(15);
    const made = steps(begun("human", {}, { attributeXp: 3 }), ...allThrees, raise);
    const [{ offers }] = made.view("ann").creations;
    expect(offers.find(({ command }) => command.type === raise.type).price.xp).toBe(3);
  });
});

describe("a file", () => {
  const strong = file("kai", { attributes: { strength: "4D" } });
  const spent = (scene) => sheetIn(scene).xp.spent;

  test("is priced by the table, unless it says what it paid", () => {
    expect(spent(table({ ann: strong }, { attributeXp: 10 }))).toBe(30);
    expect(
      spent(table({ ann: { ...strong, options: { attributeXp: 5 } } }, { attributeXp: 10 })),
    ).toBe(15);
    table({ ann: { ...strong, paid: true } }, { attributeXp: 10 }).thenRefused("not-enough-xp");
    const cheap = { ...rawCatalogue, options: { attributeXp: 10, attributeStep: "die" } };
    expect(spent(table({ ann: strong }, {}, cheap))).toBe(10);
    expect(checkCharacter({ ...strong, catalogue: cheap }).ok).toBe(true);
    expect(checkCharacter(strong, catalogue, { attributeXp: 14 }).problems[1].message).toContain(
      "3 raises at 14 XP",
    );
    expect(() => checkCharacter(strong, catalogue, { easy: 9 })).toThrow("At easy: easy is 9");
  });

  test("keeps what it paid from table to table, and takes each table's hit points", () => {
    const first = characterIn(steps(kai({}, { attributeXp: 10, hitPointsPerStrength: 1 }), raise));
    const moved = table(
      { ann: exportCharacter(first, catalogue) },
      { attributeXp: 30, humanXp: 0 },
    );
    expect([healthOf(first).maximum, sheetIn(moved).hitPoints, spent(moved)]).toEqual([19, 57, 10]);
    const offer = offersFor(characterIn(moved), catalogue).find(
      ({ command }) => command.type === raise.type,
    );
    expect([offer.price.xp, spent(steps(moved, raise))]).toEqual([30, 40]);
    const written = exportCharacter(first, catalogue, catalogue);
    expect(written.options).toEqual({ attributeXp: 10, hitPointsPerStrength: 1 });
    expect(healthOf(loadCharacter(written, catalogue).character).maximum).toBe(19);
    expect(exportCharacter(characterIn(moved), catalogue, catalogue).catalogue).toBeUndefined();
  });

  test("is generated within them", () => {
    const options = { humanXp: 500, master3Xp: 1, backgroundSkills: 3, sharedDice: 2 };
    const made = generateCharacter(catalogue, { seed: 1, type: "human", options });
    const { character } = loadCharacter(made, catalogue);
    expect([character.origin, character.background.skills.length]).toMatchObject([
      { xp: 500, unplaced: 6 },
      3,
    ]);
  });
});

describe("in play", () => {
  test("rolls and their odds follow the table", () => {
    const options = {
      difficult: 10,
      rankBonus: 3,
      actionDice: 2,
      specialtyDice: 2,
      untrainedBonus: 4,
      woundedDice: 1,
    };
    const more = {
      skills: { blaster: "master 1" },
      specialties: { blaster: ["pistol"] },
      damage: 27,
    };
    const scene = gathered({ kai: more }, options);
    const odds = (at, trial) =>
      oddsOf(at.view("ann"), { type: "roll", character: "kai", ...trial });
    expect(odds(scene, { power: "bolt" })).toMatchObject({
      difficulty: 10,
      working: [{ code: "2D+3" }],
    });
    expect(odds(scene, { skill: "sneak" }).working[0].code).toBe("0D+4");
    const fight = ann(gm(scene, { type: "start", opponents: [FOE] }, [6, 6, 1, 1, 1, 1, 1, 1]), {
      type: "declare",
      character: "kai",
      actions: 2,
    });
    const [{ steps, code }] = odds(fight, { skill: "blaster", specialty: "pistol" }).working;
    expect([code, ...steps.slice(2).map(createNarrator(darkside).say)]).toEqual([
      "3D",
      "specialty +2D",
      "wounded -1D",
      "several actions -2D",
    ]);
    gm(scene, { type: "roll-dice", dice: "2D", difficulty: "difficult" }, [4, 5]).thenEvents({
      type: "dice-rolled",
      success: false,
    });
  });

  test.each([
    ["fists", { contactPercent: 100 }, [6], 18],
    ["pistol", { rangedPercent: 150 }, [6, 6, 6, 1, 1, 1, 4], 10],
  ])("the damage of %s follows %j", (weapon, options, faces, points) => {
    const ready = fighting(gathered({}, options));
    const aimed = gm(ready, {
      type: "attack",
      character: "kai",
      target: FOE,
      weapon,
      difficulty: 1,
    });
    gm(aimed, { type: "defend", character: FOE }, faces).thenIncludes({ type: "hurt", points });
  });

  test("so do hit points, wounds and levels, on the sheet too", () => {
    const options = {
      hitPointsPerStrength: 5,
      xpPerHitPoint: 1,
      woundedPercent: 80,
      incapacitatedPercent: 40,
      mortalPercent: 10,
      deathStrength: 2,
      flameLevel1: 29,
      difficult: 9,
    };
    const scene = steps(kai({ ...gifted, weapons: ["pistol"] }, options), award(10));
    const states = [19, 20, 59, 60, 89, 90, 135, 136].map(
      (points) => steps(scene, { type: "harm", points }).events[0].state,
    );
    expect(states).toEqual([
      "stunned",
      "wounded",
      "wounded",
      "incapacitated",
      "incapacitated",
      "mortally-wounded",
      "mortally-wounded",
      "dead",
    ]);
    expect(sheetOf(characterIn(scene), catalogue)).toMatchObject({ hitPoints: 100, flameLevel: 2 });
    expect(sheetText(characterIn(scene), catalogue)).toMatch(
      /80 to 41[^]*-36 or less[^]*Difficult \(9\)/,
    );
  });

  test("the formulas take options, and are the rulebook's without", () => {
    expect([rules.hitPoints("3D", 0, { hitPointsPerStrength: 1 }), rules.hitPoints("3D")]).toEqual([
      18, 54,
    ]);
    expect([rules.powerCost(2, { rank2Fp: 9 }), rules.skillCost(2, { competentXp: 9 })]).toEqual([
      10, 10,
    ]);
    expect(String(rules.chanceToMeet(rules.poolOf("1D"), "moderate", "off", { moderate: 6 }))).toBe(
      "1/6",
    );
    expect(rules.difficultiesOf({ veryDifficult: 13 })).toEqual({
      ...rules.DIFFICULTIES,
      "very-difficult": 13,
    });
  });
});

describe("options", () => {
  const content = {
    ...brawl,
    options: { flawXp: 2, easy: 1 },
    catalogue: { ...rawCatalogue, options: { flawXp: 1, easy: 3, wildDie: "drop" } },
  };

  test("of a game prevail over an encounter's, and those over a catalogue's", () => {
    const seen = view(createGame(darkside, { content }, { flawXp: 3 }), "ann");
    expect(seen.settings).toEqual({ ...RULEBOOK, flawXp: 3, easy: 1, wildDie: "drop" });
    expect(seen.options).toEqual(seen.settings);
    const heir = {
      kind: "catalogue",
      format: 1,
      id: "heir",
      extends: content.catalogue,
      options: { easy: 4 },
    };
    expect(checkCatalogue(heir).value.options).toEqual({ flawXp: 1, easy: 4, wildDie: "drop" });
  });

  test("of a game leave an encounter's characters their prices, and not their hit points", () => {
    const prepared = prepareContent(darkside, brawl);
    const first = (options) =>
      sheetOf(createGame(darkside, { content: prepared }, options).state.characters[0], catalogue);
    const sheets = [{}, { humanXp: 0, hitPointsPerStrength: 1 }, {}].map(first);
    expect(sheets.map(({ xp, hitPoints }) => [xp.gained, hitPoints])).toEqual([
      [40, 54],
      [40, 18],
      [40, 54],
    ]);
    expect(checkEncounter({ ...brawl, options: { humanXp: 0 } }).problems[0].code).toBe(
      "not-enough-xp",
    );
    const worn = { ...brawl, opponents: [{ character: file("thug", { damage: 20 }) }] };
    expect(() => createGame(darkside, { content: worn }, { hitPointsPerStrength: 1 })).toThrow(
      "no one among the opponents",
    );
  });

  test.each([
    [{ attributeXp: 1001 }, "attributeXp", "from 0 to 1000"],
    [{ activeShare: 0.3 }, "activeShare", "quarters"],
    [{ heroic: 25 }, "heroic", "heroic is 25, but cannot be above superHeroic, which is 24."],
    [{ flameLevel3: 79 }, "flameLevel3", "cannot be below flameLevel2, which is 80."],
    [{ incapacitatedPercent: 51 }, "incapacitatedPercent", "cannot be above woundedPercent"],
  ])("%j is refused by its key, wherever it is given", (options, key, text) => {
    expect(() => createGame(darkside, { content: catalogue }, options)).toThrow(
      new RegExp(`${key}.*${text}`),
    );
    for (const { problems } of [
      checkCatalogue({ ...rawCatalogue, options }),
      checkEncounter({ ...brawl, options }),
    ])
      expect(problems).toMatchObject([
        { path: ["options", key], message: expect.stringContaining(text) },
      ]);
  });

  test("that change creation leave a catalogue sound, when it is checked again from a record", () => {
    const options = { backgroundSkills: 1, sharedDice: 20, creationMaximum: 2 };
    const heir = {
      kind: "catalogue",
      format: 1,
      id: "heir",
      extends: rawCatalogue,
      options,
      backgrounds: { one: { name: "One", skills: ["dodge"] } },
    };
    const { value } = checkCatalogue(heir);
    expect(checkCatalogue(value)).toMatchObject({ ok: true, value });
  });
});
