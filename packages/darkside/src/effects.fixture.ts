import { createNarrator, eventsFor, prepareContent } from "@pirate/core";
import { rawCatalogue } from "./catalogue.fixture.js";
import { darkside } from "./index.js";
import { ann, file, gm, table } from "./table.fixture.js";

const power = (name, effect) => ({ name, uses: ["alter"], difficulty: "difficult", effect });
const flaw = (name, ...modifiers) => ({ name, severity: "minor", modifiers });

/** The small catalogue, with every kind of effect and modifier. */
export const rawEffects = {
  kind: "catalogue",
  format: 1,
  id: "effects",
  extends: rawCatalogue,
  powers: {
    bolt: power("Bolt", { type: "harm", amount: "2D+1", perRank: 2, resist: "willpower" }),
    sting: power("Sting", { type: "harm", amount: 5 }),
    mend: power("Mend", { type: "heal", amount: "1D+1" }),
    shield: power("Shield", { type: "modifier", target: "self", modifiers: [{ armour: 3 }] }),
    boon: power("Boon", {
      type: "modifier",
      rounds: 0,
      modifiers: [{ dice: 1, rolls: ["attack"] }],
    }),
    curse: power("Curse", {
      type: "modifier",
      target: "other",
      rounds: 1,
      modifiers: [{ dice: -1 }],
    }),
  },
  flaws: {
    shaky: flaw({ en: "Shaky", fr: "Tremblant" }, { dice: -1, bonus: 1, skills: ["blaster"] }),
    clumsy: flaw("Clumsy", { bonus: -2, attributes: ["dexterity", "sense"] }),
    slow: flaw("Slow", { dice: -1, rolls: ["initiative", "defence"] }),
    fierce: flaw("Fierce", { when: "hurt", damage: 2 }),
    frail: flaw("Frail", { armour: -1 }),
    cocky: flaw("Cocky", { when: "unhurt", bonus: 1 }, { when: "wounded", dice: -2 }),
  },
  species: { giant: { ...rawCatalogue.species.giant, modifiers: [{ armour: 20 }] } },
};

export const effects = prepareContent(darkside, rawEffects);

const powers = { bolt: 2, sting: 1, mend: 1, shield: 1, boon: 1, curse: 1, telekinesis: 1 };

/** Rolls 3D for a power, 3D+1 for Bolt, and 3D to shoot, dodge or resist. It has 54 hit points. */
export const adept = (id, more) =>
  file(id, {
    flame: { side: "dark", alter: "3D", powers },
    skills: { blaster: "competent", dodge: "competent", willpower: "competent" },
    weapons: ["pistol"],
    ...more,
  });

export const FOE = "npc:foe";

/** Ann plays Kai, Bob plays Lee, and the game master a foe. */
export const gathered = ({ kai, lee, foe } = {}, options) =>
  table(
    { ann: adept("kai", kai), bob: adept("lee", lee), gm: adept("foe", foe) },
    options,
    effects,
  );

export const declare = (character, actions = 1) => ({ type: "declare", character, actions });

/** Kai, then the foe, then Lee. Kai has declared. */
export const fighting = (scene = gathered(), actions = 1) =>
  ann(
    gm(scene, { type: "start", opponents: [FOE] }, [6, 6, 6, 1, 1, 1, 3, 3, 3]),
    declare("kai", actions),
  );

export const use = (power, target, character = "kai") => ({
  type: "use-power",
  character,
  power,
  target,
});

export const pass = (scene) => gm(scene, { type: "end-turn", character: scene.state.fight.turn });

/** What a viewer sees of the last command, and is told of it. */
export const seenBy = (scene, viewer) => eventsFor(scene.game, viewer, scene.events);

export const toldTo = (scene, viewer, language) =>
  createNarrator(darkside, language).tell(scene.game, viewer).slice(-seenBy(scene, viewer).length);
