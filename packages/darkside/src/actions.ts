import type { Actions } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import { sample, type DarksideBounds } from "./actions/bounds.js";
import { legalMoves } from "./actions/moves.js";
import type { Character } from "./character/character.js";
import { standingAwards } from "./character/correction.js";
import { buyableFp, convertibleFp } from "./character/flame.js";
import { GAME_MASTER } from "./character/npcs.js";
import { offersFor } from "./character/offers.js";
import type { CommandOf, DarksideCommand } from "./commands.js";
import { CAMPS } from "./content/encounter.js";
import { ATTRIBUTES } from "./rules/attributes.js";
import { isFit } from "./rules/encounter.js";
import { byId } from "./state.js";
import type { Darkside } from "./types.js";
import { validate } from "./validate.js";
import type { DarksideView } from "./view.js";

/** Every command within some bounds is accepted if any is, so the lowest faces can speak for all. */
const ONES: DiceSource = { roll: ({ count }) => Array.from({ length: count }, () => 1) };

function possibleFor(view: DarksideView, own: Character): Actions<Darkside> {
  const { id: character, ledger, finished, weapons, gear = [] } = own;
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
    ...gear.map(({ name }) => ({ type: "remove-gear", character, name }) as const),
    ...(view.role === "game-master" ? standingAwards(own) : []).map(
      (line) => ({ type: "correct-award", character, line }) as const,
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
    ...(fighting ? [{ type: "roll", character, secret: false, free: true } as const] : []),
    ...ATTRIBUTES.map((attribute) => ({ type: "set-attribute", character, attribute }) as const),
    ...gear.map(
      ({ name, count }) => ({ type: "remove-gear", character, name, most: count }) as const,
    ),
    { type: "convert", character, most: Math.max(1, convertibleFp(own, view.options)) },
    { type: "buy-fp", character, most: Math.max(1, buyableFp(own)) },
    ...(
      [
        "award-xp",
        "award-scenario",
        "judge-deed",
        "harm",
        "choose-background",
        "take-flaw",
        "gain-flaw",
        "add-gear",
      ] as const
    ).map((type) => ({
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
  const moves = legalMoves(view);
  const among = own.filter(isFit).map(({ id }) => id);
  const open = ({ character, weapon }: CommandOf<"attack">): boolean =>
    view.role === "game-master" ||
    (view.catalogue.weapons[weapon]?.skill ?? "") in byId(own, character).specialties;
  const commands: DarksideCommand[] = [
    { type: "start" },
    ...moves,
    ...each.flatMap((some) => some.commands),
    { type: "stop" },
  ];
  const bounds: DarksideBounds[] = [
    ...[GAME_MASTER, ...view.players].flatMap((player) =>
      (["create", "import"] as const).map((type) => ({ type, player })),
    ),
    ...(["seat", "set-difficulty", "roll-dice"] as const).map((type) => ({ type })),
    ...moves.flatMap((move) => (move.type === "attack" && open(move) ? [move] : [])),
    ...(among.length > 1 ? [{ type: "start", among } as const] : []),
    ...each.flatMap((some) => some.bounds),
  ];
  const accepted = (command: DarksideCommand): boolean => validate(view, command).length === 0;
  return {
    commands: commands.filter(accepted),
    bounds: bounds.filter((one) => accepted(sample(view, one, ONES))),
  };
}
