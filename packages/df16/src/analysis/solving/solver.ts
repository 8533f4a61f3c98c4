import { contextOf, createGame } from "@pirate/core";
import { seededDice, type Seed } from "@pirate/dice";
import { smartBot } from "../../bots/smart.js";
import type { Df16Command } from "../../commands.js";
import type { Adventure } from "../../content/adventure.js";
import type { Df16Options } from "../../options.js";
import type { Df16Setup } from "../../setup.js";
import { commandWays, type Reading } from "../../planning/moves.js";
import { stateOf } from "../../planning/sandbox.js";
import { df16 } from "../../ruleset.js";
import { initialState } from "../../state.js";
import type { Df16View } from "../../view.js";
import { estimate } from "./estimate.js";
import { Graph } from "./graph.js";
import { Positions } from "./positions.js";
import { OverBudget } from "./values.js";

/** For whom to solve, and how hard to try. */
export interface SolveOptions extends Pick<Df16Setup, "captain" | "from"> {
  /** The rulebook's options. */
  readonly options?: Partial<Df16Options>;
  /** Whether the reader finds the answers to riddles. By default they do. */
  readonly riddles?: boolean;
  /** The most positions to hold. By default 300,000 for `solve`, and 50,000 for each hint. */
  readonly budget?: number;
  /** For an estimate: how many games to learn from. By default 20,000. */
  readonly games?: number;
  readonly seed?: Seed;
  /** Told often what share of the budget `solve` has used, and then how far its estimate is. */
  readonly onProgress?: (stage: "exact" | "estimate", share: number) => void;
}

/** The chance of winning with best play. */
export type Solution =
  | { readonly exact: true; readonly win: number; readonly positions: number }
  /**
   * `win` is how often the best strategy found won `games` fresh games, and `interval` holds that
   * strategy's true rate with 95% confidence. Best play does at least as well.
   */
  | {
      readonly exact: false;
      readonly win: number;
      readonly interval: readonly [number, number];
      readonly games: number;
    };

/** What to do now. */
export interface Hint {
  /** Nothing at a riddle that is worth answering: a hint never gives the answer. */
  readonly command?: Df16Command;
  /** If not, the command is the smart bot's, and there are no chances. */
  readonly exact: boolean;
  /** The chance of winning from here, with best play. */
  readonly win?: number;
  /** That chance after each command. A rest is weighed a day at a time. */
  readonly moves: readonly { readonly command: Df16Command; readonly win: number }[];
}

function readingOf(adventure: Adventure, { captain, from, options }: SolveOptions): Reading {
  return contextOf(
    createGame(df16, { content: adventure, captain, from }, { ...options, seed: 0 }),
  ) as Reading;
}

function withinBudget<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

/**
 * The chance of winning with the best choices, rest, flight and luck: for a captain, or across all
 * those that can be rolled. It is exact if the positions fit the budget, and else an estimate.
 */
export function solve(adventure: Adventure, how: SolveOptions = {}): Solution {
  const { riddles = true, budget = 300_000, games = 20_000, seed = "solve" } = how;
  const reading = readingOf(adventure, how);
  const graph = new Graph(new Positions(reading, riddles), budget, (share) =>
    how.onProgress?.("exact", share),
  );
  const [win] =
    withinBudget(() =>
      graph.worths([commandWays(reading, initialState(reading), { type: "start" })]),
    ) ?? [];
  if (win !== undefined) return { exact: true, win, positions: graph.size };
  return {
    exact: false,
    ...estimate(reading, { riddles, games, seed }, (share) => how.onProgress?.("estimate", share)),
  };
}

/**
 * Gives the best move in any view of an adventure, and remembers its work from one call to the
 * next. It reads the whole book, so it belongs with the host.
 */
export function createAdviser(
  adventure: Adventure,
  how: SolveOptions = {},
): (view: Df16View) => Hint {
  const reading = readingOf(adventure, how);
  const positions = new Positions(reading, how.riddles ?? true);
  const graph = new Graph(positions, how.budget ?? 50_000);
  const [bot, dice] = [smartBot(reading.content), seededDice(how.seed ?? "hints")];

  function exactHint(view: Df16View): Hint {
    const position = { state: stateOf(view), node: undefined };
    const [win] = graph.worths([[{ state: position.state, chance: 1 }]]);
    const all = [...positions.moves(position)];
    const worths = graph.worths(all.map(({ ways }) => ways));
    const moves = all.map(({ command }, at) => ({
      command: command as Df16Command,
      win: worths[at] as number,
    }));
    const { command } = moves[graph.bestMove(position)] ?? {};
    const isSecret = (one: Df16Command | undefined): boolean =>
      one?.type === "answer" && one.text !== "";
    return {
      ...(!isSecret(command) && { command }),
      exact: true,
      win,
      moves: moves.filter((move) => !isSecret(move.command)),
    };
  }

  return (view) => {
    if (view.ending) return { exact: true, win: Number(view.ending.outcome === "win"), moves: [] };
    const exact = view.phase === "new" ? undefined : withinBudget(() => exactHint(view));
    if (exact) return exact;
    const command = view.phase === "riddle" ? undefined : bot({ ...view, isCaptain: true }, dice);
    return { command, exact: false, moves: [] };
  };
}
