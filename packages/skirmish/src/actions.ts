import type { DiceSource } from "@pirate/dice";
import { ACTIONS, rulesOf, type CommandOf, type SkirmishCommand } from "./commands.js";
import type { Colour } from "./content/scenario.js";
import { sideOf, type SkirmishView } from "./model/board.js";
import type { Figure } from "./model/figures.js";
import { standingOf } from "./model/lookups.js";
import { isAllowed, seatRefusal } from "./validate.js";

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

interface Offered {
  commands: SkirmishCommand[];
  bounds: SkirmishBounds[];
}

/** What the viewer's `crew` may do by some actions. The commands are not yet checked. */
export function choicesOf(
  view: SkirmishView,
  crew: readonly Figure[],
  among: readonly { type: string }[],
): Offered {
  const choices: Offered = { commands: [], bounds: [] };
  for (const rules of among.map(rulesOf)) {
    for (const command of rules.list?.(view, crew) ?? []) choices.commands.push(command);
    choices.bounds.push(...((rules.bounds?.(view, crew) ?? []) as SkirmishBounds[]));
  }
  return choices;
}

/** The same for every action that is open to the viewer. */
export function candidatesOf(view: SkirmishView): Offered {
  const open = seatRefusal(view) ? [] : ACTIONS.filter((one) => !rulesOf(one).gate?.(view));
  return choicesOf(view, standingOf(view, sideOf(view)), open);
}

export function actions(view: SkirmishView): Offered {
  const { commands, bounds } = candidatesOf(view);
  return { commands: commands.filter((command) => isAllowed(view, command)), bounds };
}

export function sample(
  view: SkirmishView,
  bounds: SkirmishBounds,
  dice: DiceSource,
): SkirmishCommand {
  const rules = rulesOf("command" in bounds ? bounds.command : bounds);
  return rules.sample?.(view, bounds, dice) as SkirmishCommand;
}
