import { loadShipped } from "@pirate/content";
import { createGame, dispatchOrThrow } from "@pirate/core";
import { AIMS, ATTRIBUTES, darkside } from "@pirate/darkside";

function newcomer() {
  const content = loadShipped("catalogue", "darkside-starter");
  const character = "ada";
  const against = { character: "npc:dock-thug", attribute: "strength" };
  return [
    { type: "import", file: loadShipped("character", "dock-thug") },
    { type: "create", id: character, name: "Ada", as: "human", player: "ann" },
    ...ATTRIBUTES.map((attribute) => ({ type: "set-attribute", character, attribute, dice: "3D" })),
    { type: "choose-background", character, background: "smuggler" },
    { type: "finish", character },
    { type: "roll", character, attribute: "strength", against },
    { type: "import", file: loadShipped("character", "vessa"), player: "ann" },
    { type: "judge-deed", character: "vessa", aims: AIMS.dark, progress: "lot", term: "short" },
    { type: "convert", character: "vessa", fp: 1 },
  ].reduce(
    (game, command) => dispatchOrThrow(game, command, { actor: "gm" }).game,
    createGame(darkside, { content, players: ["ann"] }, { seed: "golden" }),
  );
}

export const staged = () => [["darkside-newcomer", newcomer()]];
