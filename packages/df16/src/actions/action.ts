import type { Refusal } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import type { CommandOf, Df16Command } from "../commands.js";
import type { Node } from "../model/flow.js";
import type { Df16Bounds, Df16View, Phase } from "../model/view.js";
import type { Df16Turn } from "../types.js";

/** All about one command: when it may be given, what refuses it, how it is listed and what it does. */
export interface Action<Command extends Df16Command = Df16Command> {
  /** The rule that says when. */
  readonly rule: string | null;
  /** The phases in which it may be given. */
  readonly phases: readonly Phase[];
  /** What may refuse it in those phases. */
  whyNot?(view: Df16View, command: Command): Refusal[];
  /** The commands to list in those phases. By default, the bare one. */
  list?(view: Df16View): Command[];
  /** For a command that is listed by its bounds: one of them, at random. */
  sample?(dice: DiceSource, bounds: Df16Bounds): Command;
  /** Those bounds, if they have figures. */
  bounds?(view: Df16View): Df16Bounds[];
  /** Gives the adventure's step that follows, if one does. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most commands give none
  play(turn: Df16Turn, command: Command): Node | undefined | void;
}

export type ActionsFor<Type extends Df16Command["type"]> = {
  readonly [One in Type]: Action<CommandOf<One>>;
};
