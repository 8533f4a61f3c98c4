const ATTRIBUTES = ["dexterity", "knowledge", "mechanical", "perception", "strength", "technical"];

const skill = (name, attribute, defence) => ({ name, attribute, ...(defence && { defence }) });
const ranges = (own) =>
  Object.fromEntries(ATTRIBUTES.map((one) => [one, own[one] ?? { min: "1D", max: "6D" }]));

/** A small catalogue, so that the tests of the rules do not move with the shipped one. */
export const rawCatalogue = {
  kind: "catalogue",
  format: 1,
  id: "small",
  skills: {
    blaster: skill("Blaster", "dexterity"),
    dodge: skill({ en: "Dodge", fr: "Esquive" }, "dexterity", "dodge"),
    melee: skill("Melee", "dexterity", "parry"),
    throwing: skill("Throwing", "dexterity"),
    tactics: skill("Tactics", "knowledge"),
    willpower: skill("Willpower", "knowledge"),
    search: skill("Search", "perception"),
    sneak: skill("Sneak", "perception"),
    brawling: skill("Brawling", "strength", "parry"),
    stamina: skill("Stamina", "strength"),
    "first-aid": skill("First aid", "technical"),
  },
  powers: {
    telekinesis: { name: "Telekinesis", uses: ["alter"], difficulty: "moderate" },
    dread: { name: "Dread", uses: ["sense", "alter"], difficulty: "moderate" },
  },
  species: {
    giant: {
      name: "Giant",
      baseDice: "12D",
      attributes: ranges({
        strength: { min: "3D", max: "9D" },
        technical: { min: "1D", max: "3D" },
      }),
    },
    hollow: { name: "Hollow", baseDice: "13D", flame: false, attributes: ranges({}) },
  },
  models: { porter: { name: "Porter", baseDice: "12D", attributes: ranges({}) } },
  flaws: {
    proud: { name: "Proud", severity: "minor" },
    rash: { name: "Rash", severity: "minor" },
    vain: { name: "Vain", severity: "minor" },
    hunted: { name: "Hunted", severity: "major" },
  },
  weapons: {
    fists: { name: "Fists", kind: "contact", skill: "brawling", difficulty: 8, natural: true },
    knife: { name: "Knife", kind: "contact", skill: "melee", difficulty: "moderate" },
    dart: { name: "Dart", kind: "thrown", skill: "throwing", die: 4, difficulty: "moderate" },
    pistol: { name: "Pistol", kind: "ranged", skill: "blaster", die: 8, difficulty: "difficult" },
  },
  backgrounds: {
    soldier: {
      name: "Soldier",
      skills: ["blaster", "dodge", "throwing", "tactics", "brawling", "stamina"],
    },
  },
};
