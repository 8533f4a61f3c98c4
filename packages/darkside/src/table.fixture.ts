import { prepareContent } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { expect } from "vitest";
import { rawCatalogue } from "./catalogue.fixture.js";
import { checkCharacter, darkside, exportCharacter, loadCharacter, sheetOf } from "./index.js";

export const catalogue = prepareContent(darkside, rawCatalogue);

const threes = {
  dexterity: "3D",
  knowledge: "3D",
  mechanical: "3D",
  perception: "3D",
  strength: "3D",
  technical: "3D",
};

/** A human soldier with 3D everywhere and all 40 XP, unless `more` says otherwise. */
export const file = (id, more = {}) => ({
  kind: "character",
  format: 1,
  id,
  name: id,
  type: "human",
  background: "soldier",
  ...more,
  attributes: { ...threes, ...more.attributes },
});

export const problemsOf = (raw) => checkCharacter(raw, catalogue).problems;

export const characterOf = (raw) => loadCharacter(raw, catalogue).character;

const gunman = (id) =>
  file(id, { skills: { blaster: "master 1", dodge: "competent" }, weapons: ["pistol", "knife"] });

/** Two players' characters against two NPCs. */
export const brawl = {
  kind: "encounter",
  format: 1,
  id: "brawl",
  catalogue: rawCatalogue,
  party: [
    { character: gunman("kai"), player: "ann" },
    { character: gunman("lee"), player: "bob" },
  ],
  opponents: [{ character: gunman("thug"), count: 2 }],
};

export const empty = (options, content = catalogue) =>
  given(darkside, { content, players: ["ann", "bob"] }, options);

export const gm = (scene, command, faces) => scene.when(command, { actor: "gm", faces });
export const ann = (scene, command, faces) => scene.when(command, { actor: "ann", faces });
export const bob = (scene, command, faces) => scene.when(command, { actor: "bob", faces });

/** A campaign with these files brought in, each under the seat that plays it. */
export function table(seats, options, content) {
  let scene = empty(options, content);
  for (const [player, files] of Object.entries(seats)) {
    for (const one of [files].flat()) scene = gm(scene, { type: "import", file: one, player });
  }
  return scene;
}

/** Sends steps for the character "kai": Ann's, unless it is the game master's to send. */
export const steps = (scene, ...commands) =>
  commands.reduce(
    (at, command) =>
      (/^award|^judge|^harm|^heal|^gain|^correct/.test(command.type) ? gm : ann)(at, {
        character: "kai",
        ...command,
      }),
    scene,
  );

/** Ann has just begun to make Kai. */
export const begun = (as = "human", more = {}, options = {}) =>
  ann(empty(options), { type: "create", id: "kai", name: "Kai", as, ...more });

/** Ann plays Kai, a finished `file`. */
export const kai = (more, options) => table({ ann: file("kai", more) }, options);

export const characterIn = (scene, id = "kai") =>
  scene.state.characters.find((one) => one.id === id);
export const sheetIn = (scene, id) => sheetOf(characterIn(scene, id), catalogue);

export const buy = (skill, times = 1) => Array(times).fill({ type: "buy-skill", skill });
export const set = (attribute, dice) => ({ type: "set-attribute", attribute, dice });
export const allThrees = Object.entries(threes).map(([attribute, dice]) => set(attribute, dice));
export const soldier = { type: "choose-background", background: "soldier" };
export const flaw = (id) => ({ type: "take-flaw", flaw: id });
export const award = (xp) => ({ type: "award-xp", xp });

/** A character's file gives the very same sheet, and is written the same again. */
export function expectRoundTrip(character) {
  const written = JSON.parse(JSON.stringify(exportCharacter(character, catalogue)));
  const again = loadCharacter(written);
  expect(sheetOf(again.character, again.catalogue)).toEqual(sheetOf(character, catalogue));
  expect(exportCharacter(again.character, again.catalogue)).toEqual(written);
}
