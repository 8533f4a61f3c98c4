import { message, nearest, quote, refusalsFrom, type Refusal } from "@pirate/core";
import { en } from "./en.js";

export const refuse = refusalsFrom(en);

type Thing =
  | "skill"
  | "power"
  | "species"
  | "model"
  | "flaw"
  | "weapon"
  | "background"
  | "character"
  | "player";

/** Refuses an id that names nothing, with the one that was probably meant. */
export function unknown(
  thing: Thing,
  id: string,
  known: readonly string[],
  rule: string | null,
): Refusal {
  const guess = nearest(id, known);
  const hint = guess ? message("did-you-mean", { guess: quote(guess) }) : "";
  return refuse(`unknown-${thing}`, rule, { id: quote(id), hint });
}
