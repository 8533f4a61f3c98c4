import type { Context } from "@pirate/core";
import { currentOdds, type Adventure, type Df16, type Df16View } from "@pirate/df16";
import { createAdviser, type Hint } from "@pirate/df16/analysis";
import { expose } from "comlink";

/** An adviser remembers its work, so it is kept for as long as the book is the same. */
let kept: { book: string; advise: (view: Df16View) => Hint } | undefined;

const api = {
  odds: currentOdds,
  hint({ content }: Context<Df16>, view: Df16View): Hint {
    const book = JSON.stringify(content);
    if (kept?.book !== book) kept = { book, advise: createAdviser(content as Adventure) };
    return kept.advise(view);
  },
};

/** What the DF16 screen may ask. */
export type Api = typeof api;
expose(api);
