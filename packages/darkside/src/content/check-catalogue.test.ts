import { expect, test } from "vitest";
import { rawCatalogue } from "../catalogue.fixture.js";
import { checkCatalogue } from "../index.js";

const extension = (more) => ({
  kind: "catalogue",
  format: 1,
  id: "ours",
  extends: rawCatalogue,
  ...more,
});
const found = (raw) =>
  checkCatalogue(raw).problems.map(({ code, path }) => `${code} ${path.join(".")}`);
const { porter } = rawCatalogue.models;
const ranged = (range) => ({ ...porter, attributes: { ...porter.attributes, strength: range } });

test("a catalogue adds to, replaces and takes from the one that it extends", () => {
  const skills = {
    juggling: { name: "Juggling", attribute: "dexterity" },
    sneak: { name: "Creep", attribute: "dexterity" },
    search: null,
  };
  const { value } = checkCatalogue(extension({ skills }));
  expect(value).toMatchObject({
    id: "ours",
    skills: { juggling: skills.juggling, sneak: skills.sneak, blaster: {} },
    powers: rawCatalogue.powers,
  });
  expect(value.skills).not.toHaveProperty("search");
  expect(checkCatalogue(value)).toEqual({ ok: true, value, problems: [] });
});

test.each([
  [{ skills: { melee: null } }, "still-needed skills.melee"],
  [{ flaws: { prowd: null } }, "nothing-to-remove flaws.prowd"],
  [{ models: { m: { ...porter, baseDice: "19D" } } }, "bad-dice models.m.baseDice"],
  [{ models: { m: ranged({ min: "3D", max: "2D" }) } }, "bad-range models.m.attributes.strength"],
  [{ models: { m: ranged({ min: "5D", max: "6D" }) } }, "bad-range models.m.attributes.strength"],
  [
    { powers: { p: { name: "P", uses: ["sense", "sense"], difficulty: 3 } } },
    "duplicate powers.p.uses.1",
  ],
  [
    { backgrounds: { b: { name: "B", skills: ["dodge"] } } },
    "background-size backgrounds.b.skills",
  ],
  [{ weapons: { w: { ...rawCatalogue.weapons.pistol, die: 100 } } }, "out-of-range weapons.w.die"],
  [
    { weapons: { w: { ...rawCatalogue.weapons.knife, skill: "mele" } } },
    "unknown-skill weapons.w.skill",
  ],
  [{ extends: "elsewhere" }, "no-catalogue extends"],
  [{ extends: { ...rawCatalogue, format: 0 } }, "wrong-value extends.format"],
])("%j gives %s", (more, problem) => {
  expect(found(extension(more))).toEqual([problem]);
});

test("a broken skill is one problem, and hides no other", () => {
  const skills = { ...rawCatalogue.skills, melee: { name: "Melee", attribute: "agility" } };
  const weapons = {
    ...rawCatalogue.weapons,
    bow: { ...rawCatalogue.weapons.pistol, skill: "bows" },
  };
  expect(found({ ...rawCatalogue, skills, weapons })).toEqual([
    "wrong-value skills.melee.attribute",
    "unknown-skill weapons.bow.skill",
  ]);
});

test("a range that is missing, or is not one, is shown how to be written", () => {
  for (const range of [undefined, "1D/4D"]) {
    const { problems } = checkCatalogue(extension({ models: { m: ranged(range) } }));
    expect(problems).toMatchObject([{ message: expect.stringContaining("{ min: 1D, max: 4D }") }]);
  }
});
