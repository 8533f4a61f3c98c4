import type { DiceSource } from "@pirate/dice";
import { randomInteger } from "../random.js";
import type { GameTypes, Ruleset } from "../ruleset.js";

/**
 * Decides from a view alone; nothing means that it has no move. `dice` are its own, not the game's.
 * The view is only good until it returns: copy anything worth remembering. A command that the rules
 * refuse throws `bad-bot`.
 */
export type Bot<T extends GameTypes> = (
  view: T["view"],
  dice: DiceSource,
) => T["command"] | undefined;

/** A bot for any rule set: it takes any listed action, each as likely as another. */
export function randomBot<T extends GameTypes>(ruleset: Ruleset<T>): Bot<T> {
  return (view, dice) => {
    const { commands, bounds } = ruleset.actions(view);
    if (commands.length + bounds.length === 0) return undefined;
    const index = randomInteger(dice, 0, commands.length + bounds.length - 1);
    return (
      commands[index] ?? ruleset.sample(view, bounds[index - commands.length] as T["bounds"], dice)
    );
  };
}

/**
 * Keeps a base game's bot to the house rules of `ruleset`, which it does not know. Where they refuse
 * its move, `otherwise` plays: by default, any legal action.
 */
export function lawfulBot<T extends GameTypes>(
  ruleset: Ruleset<T>,
  bot: (view: NoInfer<T>["view"], dice: DiceSource) => NoInfer<T>["command"] | undefined,
  otherwise: Bot<NoInfer<T>> = randomBot(ruleset),
): Bot<T> {
  return (view, dice) => {
    const command = bot(view, dice);
    return command && ruleset.validate(view, command).length > 0 ? otherwise(view, dice) : command;
  };
}
