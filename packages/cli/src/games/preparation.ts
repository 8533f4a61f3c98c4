import type { Kind } from "@pirate/content";
import { contextOf, createGame, outcomeOf, PirateError, prepareContent } from "@pirate/core";
import type { Game, GameTypes, Options, Setup } from "@pirate/core";
import { botDice, MAX_COMMANDS, nextMove, type Bots } from "@pirate/core/bots";
import { anyOf } from "@pirate/core/internal";
import { cryptoDice, type Seed } from "@pirate/dice";
import { msg } from "@pirate/dice/internal";
import { loadNamed } from "../content.js";
import { usage } from "../errors.js";
import type { Adapter, BotName, SetupFlags } from "./adapter.js";
import { botNamed } from "./bots.js";
import { adapterFor } from "./games.js";
import { ownContent } from "./own/content.js";

const SETUP_FLAGS = [
  "captain",
  "from",
  "item",
  "flag",
  "players",
  "crew",
  "keeper",
  "setup",
] as const;

/** What `play` and `simulate` both take. */
export interface GameFlags extends SetupFlags {
  readonly seed?: string;
  /** The file of the user's own rule set. */
  readonly ruleset?: string;
  /** The rulebook's options. */
  readonly option?: Readonly<Record<string, unknown>>;
  /** One name for every seat, or one for each. */
  readonly bot?: readonly BotName[];
  /** The search bot's budget. */
  readonly playouts?: number;
}

/** The flags given that only make sense for a new game. */
export function newGameFlags(flags: GameFlags): string[] {
  return [...SETUP_FLAGS, "seed" as const, "option" as const].filter(
    (flag) => flags[flag] !== undefined,
  );
}

/** Checked content. That of a game written from nothing has no kind. */
export interface Playable {
  readonly kind?: Kind;
  readonly content: unknown;
}

/** Reads the content of a game, for one of our rule sets or for the user's `own`. */
export function loadPlayable(name: string | undefined, own?: Adapter): Playable {
  if (own?.plain) return { content: ownContent(own.ruleset, name) };
  if (name === undefined)
    throw usage(msg`Say what to play, such as short-crossing. To see what there is: pirate list`);
  const { kind, content } = loadNamed(name);
  if (!own || own.kinds.includes(kind)) return { kind, content };
  const wanted = anyOf(own.kinds);
  throw usage(
    msg`${own.ruleset.id} plays content of kind ${wanted}, and ${name} is of kind ${kind}.`,
  );
}

export function setupFor(
  kind: Kind | undefined,
  content: unknown,
  flags: GameFlags,
  own?: Adapter,
): { adapter: Adapter; setup: Setup<GameTypes> } {
  const adapter = own ?? adapterFor(kind as Kind);
  const stray = SETUP_FLAGS.find(
    (flag) => flags[flag] !== undefined && !adapter.flags.includes(flag),
  );
  const game = kind ? msg`content of kind ${kind}` : adapter.ruleset.id;
  if (stray) throw usage(msg`--${stray} does not apply to ${game}.`);
  const prepared = prepareContent(adapter.ruleset, content);
  return { adapter, setup: { ...adapter.setup(prepared, flags), content: prepared } };
}

/** Makes a game, where a wrong set-up or option is the caller's mistake. */
export function newGame(
  { ruleset, plain }: Adapter,
  setup: Setup<GameTypes>,
  options: Options<GameTypes>,
): Game {
  try {
    return createGame(ruleset, setup, options);
  } catch (error) {
    if (!(error instanceof PirateError)) throw error;
    const way = plain && error.code === "bad-setup" ? msg` Give the set-up with --setup JSON.` : "";
    throw usage(error.message + way);
  }
}

export function botsFor(
  adapter: Adapter,
  game: Game,
  names: GameFlags["bot"] = ["smart"],
  playouts?: number,
): Bots<GameTypes> {
  if (playouts !== undefined && !names.includes("search"))
    throw usage(msg`--playouts is the budget of --bot search. Add that, or drop --playouts.`);
  const seats = game.ruleset.seats(game.state);
  const bots = names.map((name) => botNamed(adapter, name, contextOf(game), playouts));
  if (bots[0] && bots.length === 1) return bots[0];
  if (bots.length !== seats.length) {
    throw usage(
      msg`--bot names ${bots.length} bots. Give one, or one for each seat: ${seats.join(", ")}.`,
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
  playouts?: number,
): BotPlayer {
  const bots = botsFor(adapter, start, names, playouts);
  const dice = seed === undefined ? cryptoDice() : botDice(seed);
  return (game) =>
    outcomeOf(game) === undefined && game.steps < MAX_COMMANDS
      ? nextMove(game, bots, dice)
      : undefined;
}
