import { signed, type Pool } from "./codes.js";

export const WILD_DIE = ["off", "complication", "drop"] as const;

/** DS-32: whether there is a wild die, and what a first 1 on it does. */
export type WildDie = (typeof WILD_DIE)[number];

const SUFFIX = { off: "", complication: "w", drop: "wd" };

/** A pool in the notation of `@pirate/dice`. */
export function notationOf({ dice, modifier }: Pool, wildDie: WildDie = "off"): string {
  return `${dice}D${SUFFIX[wildDie]}${modifier ? signed(modifier) : ""}`;
}
