import type { Kind } from "@pirate/content";
import { contextOf, createGame, outcomeOf, PirateError, prepareContent } from "@pirate/core";
import type { Game, GameTypes, Options, Setup } from "@pirate/core";
import { botDice, MAX_COMMANDS, nextMove, type Bots } from "@pirate/core/bots";
import { cryptoDice, type Seed } from "@pirate/dice";
import { usage } from "../errors.js";
import type { Adapter, BotName, SetupFlags } from "./adapter.js";
import { adapterFor } from "./games.js";

const SETUP_FLAGS = ["captain", "from", "item", "flag", "players", "crew", "keeper"] as const;

/** What `play` and `simulate` both take. */
export interface GameFlags extends SetupFlags {
  readonly seed?: string;
  /** The rulebook's options. */
  readonly option?: Readonly<Record<string, unknown>>;
  /** One name for every seat, or one for each. */
  readonly bot?: readonly BotName[];
}

/** The flags given that only make sense for a new game. */
export function newGameFlags(flags: GameFlags): string[] {
  return [...SETUP_FLAGS, "seed" as const, "option" as const].filter(
    (flag) => flags[flag] !== undefined,
  );
}

export function setupFor(
  kind: Kind,
  content: unknown,
  flags: GameFlags,
): { adapter: Adapter; setup: Setup<GameTypes> } {
  const adapter = adapterFor(kind);
  const stray = SETUP_FLAGS.find(
    (flag) => flags[flag] !== undefined && !adapter.flags.includes(flag),
  );
  if (stray) throw usage(`--${stray} does not apply to content of kind ${kind}.`);
  const prepared = prepareContent(adapter.ruleset, content);
  return { adapter, setup: { ...adapter.setup(prepared, flags), content: prepared } };
}

/** Makes a game, where a wrong set-up or option is the caller's mistake. */
export function newGame(
  { ruleset }: Adapter,
  setup: Setup<GameTypes>,
  options: Options<GameTypes>,
): Game {
  try {
    return createGame(ruleset, setup, options);
  } catch (error) {
    throw error instanceof PirateError ? usage(error.message) : error;
  }
}

export function botsFor(
  adapter: Adapter,
  game: Game,
  names: GameFlags["bot"] = ["smart"],
): Bots<GameTypes> {
  const seats = game.ruleset.seats(game.state);
  const bots = names.map((name) => adapter.bot(name, contextOf(game).content));
  if (bots[0] && bots.length === 1) return bots[0];
  if (bots.length !== seats.length) {
    throw usage(
      `--bot names ${bots.length} bots. Give one, or one for each seat: ${seats.join(", ")}.`,
    );
  }
  return Object.fromEntries(bots.map((bot, seat) => [seats[seat] as string, bot]));
}

/** Gives the bots' next move in a game, or none once it has ended or has gone on too long. */
export type BotPlayer = (game: Game) => ReturnType<typeof nextMove>;

export function botPlayer(
  adapter: Adapter,
  start: Game,
  names: GameFlags["bot"],
  seed?: Seed,
): BotPlayer {
  const bots = botsFor(adapter, start, names);
  const dice = seed === undefined ? cryptoDice() : botDice(seed);
  return (game) =>
    outcomeOf(game) === undefined && game.steps < MAX_COMMANDS
      ? nextMove(game, bots, dice)
      : undefined;
}
