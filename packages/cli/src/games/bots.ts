import { PirateError, type Context, type GameTypes } from "@pirate/core";
import { searchBot, type Bot } from "@pirate/core/bots";
import { prompted } from "@pirate/core/internal";
import { usage } from "../errors.js";
import type { Adapter, BotName } from "./adapter.js";

function searcher(
  adapter: Adapter,
  { content, setup, options }: Context<GameTypes>,
  playouts?: number,
): Bot<GameTypes> {
  const { ruleset } = adapter;
  const open = ruleset.publicContent(content);
  try {
    searchBot(ruleset, open);
  } catch (error) {
    throw error instanceof PirateError ? usage(error.message) : error;
  }
  // A guide may take seconds to make, and some bots are made only to check the call.
  let bot: Bot<GameTypes> | undefined;
  return (view, dice) => {
    bot ??= searchBot(ruleset, open, {
      ...adapter.guide?.(open, { setup, options }),
      ...(playouts && { playouts }),
    });
    return bot(view, dice);
  };
}

/** The bot that `--bot` names. `playouts` is a search's budget. */
export function botNamed(
  adapter: Adapter,
  name: BotName,
  context: Context<GameTypes>,
  playouts?: number,
): Bot<GameTypes> {
  const { content } = context;
  const bot = name === "search" ? searcher(adapter, context, playouts) : adapter.bot(name, content);
  return adapter.prompts ? prompted(adapter.ruleset, bot, content, adapter.likeness) : bot;
}
