import { describe, expect, test } from "vitest";
import { rawCatalogue } from "../catalogue.fixture.js";
import { checkCharacter, exportCharacter, loadCharacter, sheetOf } from "../index.js";
import {
  buy,
  catalogue,
  characterIn,
  characterOf,
  empty,
  file,
  gm,
  kai,
} from "../table.fixture.js";
import { problemsOf, sheetIn, steps } from "../table.fixture.js";

const flame = { side: "dark", sense: "1D", control: "1D", alter: "1D" };
const found = (more) =>
  problemsOf(file("kai", more)).map(({ code, path }) => `${code} ${path.join(".")}`);
const sheet = (more) => sheetOf(characterOf(file("kai", more)), catalogue);

describe("a file is held to the rules of the commands", () => {
  test.each([
    [{ attributes: { strength: "2D+2" } }, "dice-unplaced attributes"],
    [
      { attributes: { strength: "4D+1", technical: "2D", knowledge: "2D+2" } },
      "above-creation-maximum attributes.strength",
    ],
    [
      { attributes: { strength: "1D", technical: "4D", knowledge: "4D" } },
      "below-minimum attributes.strength",
    ],
    [{ attributes: { strength: "3D+1" }, raises: [] }, "too-many-dice attributes.technical"],
    [{ type: "droid", model: "porter", flame }, "droid-flame flame"],
    [{ type: "alien", flaws: ["hunted"] }, "missing-species species"],
    [{ type: "alien", species: "gaint", flaws: ["hunted"] }, "unknown-species species"],
    [{ type: "humanoid" }, "minor-flaw-missing flaws"],
    [{ flaws: ["proud", "rash", "vain"], options: { flawLimit: 2 } }, "too-many-flaws flaws.2"],
    [{ background: undefined }, "no-background background"],
    [{ background: { name: "Mine", skills: ["dodge"] } }, "background-size background.skills"],
    [
      { skills: { blaster: "master 2" }, specialties: { blaster: ["a", "b"] } },
      "second-specialty specialties.blaster.1",
    ],
    [{ flame: { ...flame, alter: "0D" } }, "force-dice-unplaced flame"],
    [
      { flame: { side: "dark", sense: "3D", powers: { dread: 2 } } },
      "force-die-needed flame.powers.dread",
    ],
    [{ flame: { ...flame, powers: { dread: 6 } } }, "not-enough-fp flame.powers.dread"],
    [{ flame: { ...flame, flawFp: 1 } }, "flaw-xp-only flame.flawFp"],
    [{ flame, history: [{ type: "convert", fp: 31 }] }, "not-enough-fp history.0"],
    [{ skills: { blaster: "4D" } }, "stat-block-only skills.blaster"],
    [{ hitPoints: 90 }, "stat-block-only hitPoints"],
    [{ gear: ["Rope", { name: "rope" }] }, "has-gear gear.1"],
    [{ history: [{ type: "take-flaw", flaw: "proud" }] }, "creation-over history.0"],
    [{ finished: false, damage: 3 }, "unfinished finished"],
    [{ weapons: ["pistol", "pistl"] }, "unknown-weapon weapons.1"],
  ])("%j gives only %s", (more, problem) => {
    expect(found(more)).toEqual([problem]);
    gm(empty(), { type: "import", file: file("kai", more) }).thenRefused(problem.split(" ")[0]);
  });

  test("overspending is reported once, where it begins, with the final sums", () => {
    const skills = {
      search: "master 2",
      sneak: "master 2",
      melee: "competent",
      blaster: "master 1",
    };
    expect(problemsOf(file("kai", { flaws: ["proud"], flame, skills }))).toEqual([
      {
        severity: "error",
        code: "not-enough-xp",
        path: ["skills", "sneak"],
        message: "Too dear: 56.5 XP spent of 45 (flame 20, skills 36.5). (DS-1)",
      },
    ]);
  });

  test("DS-6 DS-18 dice beyond those given count as bought", () => {
    expect(sheet({ attributes: { strength: "3D+1" } }).xp.spent).toBe(20);
    expect(
      sheet({ attributes: { strength: "4D" }, options: { attributeStep: "die" } }).xp.spent,
    ).toBe(20);
    expect(sheet({ flame: { ...flame, sense: "2D" } }).forcePoints.unspent).toBe(5);
    expect(found({ attributes: { strength: "4D" } })).toContain("unpaid-dice attributes");
  });
});

describe("every problem comes at once", () => {
  test("slips of shape do not hide broken rules", () => {
    const skills = { blaster: "mastr 2", serch: "competent", sneak: "master 4" };
    expect(
      found({ type: "droid", model: "porter", flame, skills, specialties: { blaster: ["a"] } }),
    ).toEqual([
      "wrong-value skills.blaster",
      "droid-flame flame",
      "unknown-skill skills.serch",
      "not-enough-xp skills.sneak",
    ]);
  });

  test("a misspelt power or skill does not hide what is wrong with another", () => {
    const more = { skills: { dodge: "expert" }, specialties: { sneak: ["a"] } };
    expect(found({ ...more, flame: { ...flame, powers: { dred: 1, telekinesis: 6 } } })).toEqual([
      "wrong-value skills.dodge",
      "unknown-power flame.powers.dred",
      "not-enough-fp flame.powers.telekinesis",
      "not-a-master specialties.sneak.0",
    ]);
  });

  test.each([
    [{ type: "alien", species: [], flaws: ["hunted"] }, "wrong-type species"],
    [{ attributes: { strength: "3D+7" } }, "wrong-value attributes.strength"],
    [{ background: "solder", skills: { blaster: "master 4" } }, "unknown-background background"],
    [
      { type: "humanoid", flaws: [{ name: "Shy", severity: "small" }] },
      "wrong-value flaws.0.severity",
    ],
    [{ type: "humanoid", flaw: ["proud"] }, "unknown-key flaw"],
    [{ flame: { ...flame, sense: "1D+1" } }, "wrong-value flame.sense"],
    [{ flame: { ...flame, side: undefined } }, "missing-key flame.side"],
    [{ name: undefined }, "missing-key name"],
    [{ name: " " }, "empty-text name"],
  ])("one slip, %j, has no echoes", (more, problem) => {
    expect(found(more)).toEqual([problem]);
  });

  test.each([null, 7, "kai", [], {}, JSON.parse('{"skills":{"__proto__":"competent"}}')])(
    "%j is refused",
    (raw) => {
      expect(checkCharacter(raw, catalogue)).toMatchObject({
        ok: false,
        problems: expect.arrayContaining([expect.anything()]),
      });
    },
  );

  test("loadCharacter throws them, and says when it has no catalogue", () => {
    expect(() => loadCharacter(file("kai", { type: "humanoid" }), catalogue)).toThrow(
      "At flaws: A humanoid must have a minor flaw. (DS-2)",
    );
    expect(() => loadCharacter(file("kai"))).toThrow(/At catalogue: Expected a catalogue in full/);
  });
});

describe("an export", () => {
  test("keeps the price that another campaign's options set", () => {
    const scene = steps(kai({}, { backgroundDiscount: "half-point" }), ...buy("blaster", 2));
    const exported = exportCharacter(characterIn(scene), catalogue, catalogue);
    expect(sheetIn(scene).xp.spent).toBe(2);
    expect(exported.history[1]).toEqual({
      type: "buy-skill",
      skill: "blaster",
      options: { backgroundDiscount: "half-point" },
    });
    expect(characterOf(exported).xp.unspent).toBe(38);
  });

  test("keeps the dead dead", () => {
    const dead = characterIn(
      steps(kai(), { type: "award-xp", xp: 4 }, { type: "harm", points: 73 }),
    );
    expect(sheetOf(characterOf(exportCharacter(dead, catalogue)), catalogue).woundState).toBe(
      "dead",
    );
  });

  test("carries the entries it needs, unless its reader has the very same", () => {
    const character = characterOf(file("kai", { flame: { ...flame, powers: { dread: 1 } } }));
    const { powers } = rawCatalogue;
    const other = (dread) => ({ ...catalogue, id: "other", powers: { dread } });
    expect(exportCharacter(character, catalogue, other(catalogue.powers.dread))).not.toHaveProperty(
      "catalogue",
    );
    expect(
      exportCharacter(character, catalogue, other(powers.telekinesis)).catalogue.powers,
    ).toEqual({ dread: powers.dread });
  });
});

test("a species on a humanoid is one mistake, and its dice are not blamed", () => {
  expect(found({ type: "humanoid", species: "giant", flaws: ["proud"] })).toEqual([
    "needless-species species",
  ]);
});

test("the entries that an export carries are not passed off as the whole catalogue", () => {
  const once = loadCharacter(exportCharacter(characterOf(file("kai")), catalogue));
  expect(once.catalogue.id).toBe("small-excerpt");
  expect(exportCharacter(once.character, once.catalogue).catalogue.id).toBe("small-excerpt");
});
