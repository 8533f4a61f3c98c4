import { Immer } from "immer";
import type { GameTypes, Ruleset } from "./ruleset.js";

// Our own instance, so that an application's immer settings cannot unfreeze a game.
const { produce } = new Immer({ autoFreeze: true });

/**
 * The reducer: the frozen state that the host's events lead to. Every part that they leave alone
 * is the same object as in `state`.
 */
export function applyEvents<T extends GameTypes>(
  ruleset: Ruleset<T>,
  state: T["state"],
  events: readonly T["event"][],
): T["state"] {
  return produce<object>(state, (draft) => {
    for (const event of events) ruleset.evolve(draft, event);
  });
}
