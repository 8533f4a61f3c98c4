import { randomBot as anyAction, type Bot } from "@pirate/core/bots";
import { df16 } from "../ruleset.js";
import type { Df16 } from "../types.js";

/** Takes any action, each as likely as another. It gives up at every riddle. */
export function randomBot(): Bot<Df16> {
  return anyAction(df16);
}
