import { Immer, isDraft } from "immer";
import { freezeJson } from "./freezing.js";
import type { GameTypes, Ruleset } from "./ruleset.js";

// An instance of our own, which an application's settings cannot reach. Games are frozen as JSON.
export const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

/**
 * The reducer: the frozen state that the host's events lead to. Every part that they leave alone
 * is the same object as in `state`.
 */
export function applyEvents<T extends GameTypes>(
  ruleset: Ruleset<T>,
  state: T["state"],
  events: readonly T["event"][],
): T["state"] {
  const next = immer.produce<object>(state, (draft) => {
    for (const event of events) ruleset.evolve(draft, event);
  });
  // Inside another's recipe, as in Redux Toolkit, it is frozen when that ends.
  return isDraft(state) ? next : freezeJson(next);
}
