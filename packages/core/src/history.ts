import { refused, type Refused } from "./admission.js";
import type { Done } from "./dispatch.js";
import { PirateError } from "./errors.js";
import { assemble, internalsOf, openingState, type Game, type Origin } from "./game.js";
import { freezeJson } from "./freezing.js";
import { copyJson } from "./json.js";
import { itemAt, itemsFrom, type List } from "./list.js";
import { whyNotRedo, whyNotUndo, write, type Entry, type Step, type UndoOptions } from "./log.js";
import type { GameTypes } from "./ruleset.js";

const STRIDE = 64;

/** The state after some steps, kept as folds pass them. A step only ever follows one past. */
const checkpoints = new WeakMap<object, object>();

/** The state after the first `count` steps, as a private copy that may be written to. */
export function fold<T extends GameTypes>(
  origin: Origin<T>,
  steps: List<Step<T>>,
  count = steps.length,
): T["state"] {
  let done = count - (count % STRIDE);
  let kept: object | undefined;
  while (done > 0 && !(kept = checkpoints.get(itemAt(steps, done - 1) as object))) done -= STRIDE;
  const state = kept ? copyJson(kept) : openingState(origin);
  while (done < count) {
    const step = itemAt(steps, done++) as Step<T>;
    for (const event of step.events) origin.ruleset.evolve(state, event);
    if (done % STRIDE === 0) checkpoints.set(step, copyJson(state));
  }
  return state;
}

/** The commands that stand, with their dice and events. They hold secrets. */
export function stepsOf<T extends GameTypes>(game: Game<T>): readonly Step<T>[] {
  // Frozen only now, since nothing else gives out their commands and dice.
  return itemsFrom(internalsOf(game).log.steps).map(freezeJson);
}

/** The state after `step` commands, from 0 (before any) to `game.steps`. */
export function stateAt<T extends GameTypes>(game: Game<T>, step: number): T["state"] {
  if (!Number.isInteger(step) || step < 0 || step > game.steps) {
    throw new PirateError("bad-step", `There is no step ${step}: use 0 to ${game.steps}.`);
  }
  const { origin, log } = internalsOf(game);
  return step === game.steps ? game.state : freezeJson(fold(origin, log.steps, step));
}

function travel<T extends GameTypes>(game: Game<T>, entry: Entry<T>): Done<T> {
  const internals = internalsOf(game);
  const log = write(internals.log, entry);
  const state = freezeJson(fold(internals.origin, log.steps));
  const events = itemsFrom(log.steps, game.steps).flatMap((step) => step.events);
  return { status: "done", game: assemble(state, { ...internals, log }), events };
}

/**
 * Takes back the last player's command, and the automatic ones after it. Refused once they have
 * rolled or revealed anything, unless forced. The record keeps both the command and its undo.
 */
export function undo<T extends GameTypes>(
  game: Game<T>,
  options: UndoOptions = {},
): Done<T> | Refused {
  const reason = whyNotUndo(game.ruleset, internalsOf(game).log, options);
  if (reason) return refused(reason);
  return travel(game, options.force ? { undo: true, forced: true } : { undo: true });
}

/** Brings back what was last undone, with the same dice. Any new command clears what is undone. */
export function redo<T extends GameTypes>(
  game: Game<T>,
  options: Pick<UndoOptions, "actor"> = {},
): Done<T> | Refused {
  const reason = whyNotRedo(internalsOf(game).log, options.actor);
  return reason ? refused(reason) : travel(game, { redo: true });
}
