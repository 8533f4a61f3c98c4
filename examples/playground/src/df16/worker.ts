import type { Context } from "@pirate/core";
import { searchBot, type Bot } from "@pirate/core/bots";
import { currentOdds, df16, type Adventure, type Df16, type Df16View } from "@pirate/df16";
import { createAdviser, type Hint } from "@pirate/df16/analysis";
import { searchGuide } from "@pirate/df16/bots";
import { seededDice } from "@pirate/dice";
import { expose } from "comlink";

/** The adviser and the bot remember their work, so they are kept while the book and its set-up are the same. */
let kept: { book: string; advise: (view: Df16View) => Hint; search?: Bot<Df16> } | undefined;

const api = {
  odds: currentOdds,
  hint({ content, setup, options }: Context<Df16>, view: Df16View): Hint {
    const book = JSON.stringify([content, setup, options]);
    if (kept?.book !== book) kept = { book, advise: createAdviser(content as Adventure) };
    const hint = kept.advise(view);
    if (hint.exact || !hint.command) return hint;
    kept.search ??= searchBot(
      df16,
      df16.publicContent(content),
      searchGuide(content, { setup, options }),
    );
    return { ...hint, command: kept.search(view, seededDice("hints")) ?? hint.command };
  },
};

/** What the DF16 screen may ask. */
export type Api = typeof api;
expose(api);
