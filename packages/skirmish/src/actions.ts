import type { Actions } from "@pirate/core";
import { attackChoices, magicChoices } from "./actions/attacks.js";
import { movementChoices } from "./actions/movement.js";
import { musterChoices, placingChoices } from "./actions/preparation.js";
import { LONGEST_MESSAGE, type CommandOf, type SkirmishCommand } from "./commands.js";
import type { Colour } from "./content/scenario.js";
import { crewOf, findPlayer, sideOf } from "./rules/figures.js";
import { adoptionsOf } from "./rules/sale.js";
import type { Player } from "./state.js";
import type { Skirmish } from "./types.js";
import { isAllowed } from "./validate.js";
import type { SkirmishView } from "./view.js";

/** Commands too many to list. */
export type SkirmishBounds =
  /** A `recruit` of up to so many dice in all, the budget's and those that gold can buy. */
  | {
      readonly type: "recruit";
      readonly dice: number;
      readonly gold: number;
      readonly mostDice: number;
    }
  /** A `place-scenery` of this piece, at any legal point and in any of four turns. */
  | { readonly type: "place-scenery"; readonly piece: number }
  /** A `place-extra` of this colour, at any legal point. */
  | { readonly type: "place-extra"; readonly colour: Colour }
  /** A `move` along any legal path that costs up to `allowance` centimetres. */
  | { readonly type: "move"; readonly figure: string; readonly allowance: number }
  /** The command, with `gold` from 1 to `most`. */
  | {
      readonly type: "gold";
      readonly command: CommandOf<"take" | "give" | "drop" | "stow">;
      readonly most: number;
    }
  /**
   * The command, with `at` any point on the table. The best range roll carries `reach` centimetres.
   */
  | { readonly type: "aim"; readonly command: Aimed; readonly reach: number }
  /** A `whisper` of up to so many characters. */
  | { readonly type: "whisper"; readonly to: string; readonly most: number };

/** A lob, a heavy piece's lob or a blast spell, before its point is chosen. */
export type Aimed = Omit<CommandOf<"lob">, "at"> | CommandOf<"fire" | "cast">;

/** Candidates: `actions` keeps the commands that `validate` accepts, and every bound. */
export interface Choices {
  readonly commands: SkirmishCommand[];
  readonly bounds: SkirmishBounds[];
}

function phaseChoices(view: SkirmishView, player: Player | undefined, choices: Choices): void {
  const { commands } = choices;
  const { phase } = view;
  if (phase === "new") commands.push({ type: "start" });
  if (player && !player.ready) {
    if (phase === "mustering") musterChoices(view, player, choices);
    if (phase === "adopting") commands.push({ type: "ready" }, ...adoptionsOf(view, player));
  }
  if (phase === "placing") commands.push({ type: "auto-place" });
  if (view.active !== sideOf(view)) return;
  if (phase === "placing") placingChoices(view, choices);
  else if (phase === "landing") {
    commands.push(
      ...view.scenario.table.coves.map(({ id }) => ({ type: "choose-cove" as const, cove: id })),
    );
  } else {
    const choose =
      phase === "movement" ? movementChoices : phase === "attacks" ? attackChoices : magicChoices;
    for (const figure of crewOf(view, sideOf(view)))
      if (figure.status === "standing") choose(view, figure, choices);
    commands.push({ type: "end-phase" }, { type: "end-turn" });
  }
}

export function choicesOf(view: SkirmishView): Choices {
  const { viewer, keeper, players } = view;
  const choices: Choices = { commands: [], bounds: [] };
  const player = findPlayer(view, viewer);
  if (view.phase === "over" || (!player && viewer !== keeper)) return choices;
  phaseChoices(view, player, choices);
  choices.commands.push({ type: "withdraw" });
  for (const to of [...players.map(({ id }) => id), ...(keeper === null ? [] : [keeper])]) {
    if (to === viewer) continue;
    choices.commands.push(
      { type: "offer-truce", to },
      { type: "accept-truce", from: to },
      { type: "break-truce", with: to },
    );
    if (isAllowed(view, { type: "whisper", to, text: "?" }))
      choices.bounds.push({ type: "whisper", to, most: LONGEST_MESSAGE });
  }
  return choices;
}

export function actions(view: SkirmishView): Actions<Skirmish> {
  const { commands, bounds } = choicesOf(view);
  return { commands: commands.filter((command) => isAllowed(view, command)), bounds };
}
