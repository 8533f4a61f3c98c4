import type { DarksideCommand } from "../commands.js";
import type { DarksideView } from "../view.js";

/** The game master's move in a game that is one encounter, before it has begun. */
export function opening({ planned, outcome }: DarksideView): DarksideCommand | undefined {
  return planned && !outcome ? { type: "start" } : undefined;
}
