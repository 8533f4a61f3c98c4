import { copyJson } from "./json.js";
import { itemAt } from "./list.js";
import type { Log, Step } from "./log.js";
import { openingState, type Origin } from "./origin.js";
import type { GameTypes } from "./ruleset.js";

const STRIDE = 64;

/**
 * The state after some steps, kept as folds pass them. Without it each undo would cost as much as
 * the whole game.
 */
const landmarks = new WeakMap<object, object>();

/** The state after the first `count` steps, as a private copy that may be written to. */
export function fold<T extends GameTypes>(
  origin: Origin<T>,
  { steps, base }: Log<T>,
  count = steps.length,
): T["state"] {
  const floor = base?.steps ?? 0;
  let done = count - (count % STRIDE);
  let kept: object | undefined;
  while (done > floor && !(kept = landmarks.get(itemAt(steps, done - 1) as object))) done -= STRIDE;
  if (!kept) [done, kept] = [floor, base?.state];
  const state = kept ? copyJson(kept) : openingState(origin);
  while (done < count) {
    const step = itemAt(steps, done++) as Step<T>;
    for (const event of step.events) origin.ruleset.evolve(state, event);
    if (done % STRIDE === 0) landmarks.set(step, copyJson(state));
  }
  return state;
}
