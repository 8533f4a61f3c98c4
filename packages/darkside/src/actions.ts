import type { Actions } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import { sample, type DarksideBounds } from "./actions/bounds.js";
import { movesOf } from "./actions/moves.js";
import type { Character } from "./character/character.js";
import { offersFor } from "./character/offers.js";
import type { DarksideCommand } from "./commands.js";
import { CAMPS } from "./content/encounter.js";
import { isFit } from "./rules/encounter.js";
import type { Darkside } from "./types.js";
import { validate } from "./validate.js";
import type { DarksideView } from "./view.js";

/** Every command within some bounds is accepted if any is, so the lowest faces can speak for all. */
const ONES: DiceSource = { roll: ({ count }) => Array.from({ length: count }, () => 1) };

function possibleFor(view: DarksideView, own: Character): Actions<Darkside> {
  const { id: character, ledger, finished, weapons } = own;
  const fighting = view.fight?.fighters.some(({ id }) => id === character);
  const offered = fighting ? [] : offersFor(own, view.catalogue, view.options);
  const open = offered.filter(({ reasons }) => reasons.length === 0).map(({ command }) => command);
  const commands: DarksideCommand[] = [
    ...open.filter(({ type }) => type !== "buy-specialty"),
    ...(finished ? [] : ledger).map((_, step) => ({ type: "take-back", character, step }) as const),
    ...Object.keys(view.catalogue.weapons).map(
      (weapon) =>
        ({ type: weapons.includes(weapon) ? "unequip" : "equip", character, weapon }) as const,
    ),
    ...CAMPS.map((camp) => ({ type: "join", character, camp }) as const),
    { type: "leave", character },
    { type: "discard", character },
  ];
  const bounds: DarksideBounds[] = [
    ...open.flatMap((one) =>
      one.type === "buy-specialty" ? [{ type: one.type, character, skill: one.skill }] : [],
    ),
    ...[false, true].map((secret) => ({ type: "roll", character, secret }) as const),
    ...(["award-xp", "award-scenario", "judge-deed", "harm"] as const).map((type) => ({
      type,
      character,
    })),
    { type: "heal", character, most: Math.max(1, own.damage) },
  ];
  return { commands, bounds };
}

export function actions(view: DarksideView): Actions<Darkside> {
  const own = view.characters.filter(
    ({ player }) => view.role === "game-master" || player === view.viewer,
  );
  const each = own.map((character) => possibleFor(view, character));
  const among = own.filter(isFit).map(({ id }) => id);
  const commands: DarksideCommand[] = [
    { type: "start" },
    ...movesOf(view),
    ...each.flatMap((some) => some.commands),
    { type: "stop" },
  ];
  const bounds: DarksideBounds[] = [
    ...(["create", "import", "seat", "set-difficulty"] as const).map((type) => ({ type })),
    ...(among.length > 1 ? [{ type: "start", among } as const] : []),
    ...each.flatMap((some) => some.bounds),
  ];
  const accepted = (command: DarksideCommand): boolean => validate(view, command).length === 0;
  return {
    commands: commands.filter(accepted),
    bounds: bounds.filter((one) => accepted(sample(view, one, ONES))),
  };
}
