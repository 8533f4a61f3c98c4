import { contextOf, copyJson } from "@pirate/core";
import { darksideInvariants } from "./darkside.js";
import { df16Invariants } from "./df16.js";
import { skirmishInvariants } from "./skirmish.js";

/**
 * Each is given a state to watch, and the game's context. It gives `before(event)`, if it keeps
 * accounts of its own, and `after(step)`, which throws. None calls the rules that it checks.
 */
const INVARIANTS = {
  df16: df16Invariants,
  skirmish: skirmishInvariants,
  darkside: darksideInvariants,
};

/** Follows the steps that came after `game`, checks each, and gives the state that they reach. */
export function audit(game, steps) {
  const { ruleset } = game;
  const state = copyJson(game.state);
  const { before, after } = INVARIANTS[ruleset.id](state, contextOf(game));
  for (const [index, step] of steps.entries()) {
    try {
      for (const event of step.events) {
        before?.(event);
        ruleset.evolve(state, event);
      }
      after(step);
    } catch (error) {
      const command = `Command ${game.steps + index + 1}, ${JSON.stringify(step.command)}`;
      throw new Error(`${command}: ${error.message}`, { cause: error });
    }
  }
  return state;
}
