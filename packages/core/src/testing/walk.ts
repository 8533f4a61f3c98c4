import { botDice, nextMove, type Bots } from "../bots/play.js";
import { advance, dispatch, type Done, type Result } from "../dispatch.js";
import { messageOf } from "../errors.js";
import { createGame, outcomeOf, type Game } from "../game.js";
import { quote } from "../json.js";
import type { Move } from "../log.js";
import type { Setup } from "../origin.js";
import { SPECTATOR, type GameTypes, type Ruleset } from "../ruleset.js";
import { expectNothingKept, expectThat } from "./expectations.js";

/** What the conformance suite plays. */
export interface Trial<T extends GameTypes> {
  readonly ruleset: Ruleset<T>;
  readonly setup: Setup<T>;
  readonly options: Partial<T["options"]>;
  readonly bot: Bots<T>;
  readonly maxCommands: number;
}

/** One player's command in a walk. */
export interface Stride<T extends GameTypes> extends Done<T>, Move<T> {
  readonly before: Game<T>;
}

/** A whole game, played the frozen way. */
export interface Walk<T extends GameTypes> {
  readonly seed: string;
  readonly moves: readonly Stride<T>[];
  readonly last: Game<T>;
}

/** Checks one game. `some` are the moves, spread through it, on which costly checks are made. */
export type Check = <T extends GameTypes>(
  trial: Trial<T>,
  played: Walk<T>,
  some: Walk<T>["moves"],
) => void;

export function viewers<T extends GameTypes>(game: Game<T>): string[] {
  return [...game.ruleset.seats(game.state), SPECTATOR];
}

export function accepted<T extends GameTypes>(command: unknown, result: Result<T>): Done<T> {
  expectThat(result.status === "done", () => `${quote(command, 300)} gave ${quote(result, 500)}.`);
  return result;
}

/** Events are frozen, so one that shares an object with the state makes a later write throw. */
function explained<T extends GameTypes>(game: Game<T>, move: Move<T>): Result<T> {
  try {
    return dispatch(game, move.command, move);
  } catch (error) {
    const frozen = error instanceof TypeError && /read.?only|extensible|delete/.test(error.message);
    const hint = frozen
      ? " Do an event and the state share an object? Copy it, with copyJson."
      : "";
    throw new Error(`${quote(move.command, 300)} threw: ${messageOf(error)}.${hint}`, {
      cause: error,
    });
  }
}

export function walk<T extends GameTypes>(trial: Trial<T>, seed: string): Walk<T> {
  const { ruleset, setup, options, bot, maxCommands } = trial;
  let game = accepted("Opening", advance(createGame(ruleset, setup, { ...options, seed }))).game;
  const choices = botDice(seed);
  const moves: Stride<T>[] = [];
  while (game.steps < maxCommands && outcomeOf(game) === undefined) {
    const move = nextMove(game, bot, choices);
    if (!move) break;
    const done = accepted(move.command, explained(game, move));
    expectNothingKept(game, done.events);
    moves.push({ ...done, ...move, before: game });
    game = done.game;
  }
  return { seed, moves, last: game };
}
