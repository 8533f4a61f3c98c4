import { message, quote, refusalsFrom, type Message } from "@pirate/core";
import { nearest } from "@pirate/core/internal";
import { en } from "./en.js";

export const refuse = refusalsFrom(en);

/** The parameters of a refusal of an id that names nothing, with the one that was probably meant. */
export function misspelt(id: string, known: readonly string[]): Message["params"] {
  const guess = nearest(id, known);
  return { id: quote(id), hint: guess ? message("did-you-mean", { guess: quote(guess) }) : "" };
}
