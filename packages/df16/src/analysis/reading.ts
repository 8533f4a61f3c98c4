import { contextOf, createGame, type Options, type Setup } from "@pirate/core";
import type { Adventure } from "../model/adventure.js";
import type { Allowance } from "../planning/allowance.js";
import type { Reading } from "../planning/moves.js";
import { watchedSections } from "../rules/variables.js";
import { df16 } from "../ruleset.js";
import type { Df16 } from "../types.js";

/** Checks a book and its set-up as a game would, for planning in it. */
export function readingOf(
  setup: Setup<Df16>,
  options: Options<Df16>,
  allowance: Allowance,
): Reading {
  const context = contextOf(createGame(df16, setup, { ...options, seed: 0 }));
  const content = context.content as Adventure;
  return { ...context, content, allowance, watched: watchedSections(content) };
}
