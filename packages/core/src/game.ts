import type { ForkableDice, Seed } from "@pirate/dice";
import { summarise, type Checked } from "./checking/problems.js";
import { checkShape } from "./checking/shape.js";
import { prepareContent } from "./content.js";
import { diceSettingSchema, ownDice, type DiceSetting } from "./dice.js";
import { PirateError } from "./errors.js";
import { freezeJson } from "./freezing.js";
import { copyJson } from "./json.js";
import { EMPTY_LOG, type Log } from "./log.js";
import type { Mirror } from "./mirror.js";
import type { Context, GameTypes, Ruleset } from "./ruleset.js";

/**
 * A game at one moment. It never changes: commands give a new one. It holds every secret, so it
 * stays with the host; players get views, and it travels as its record.
 */
export interface Game<T extends GameTypes = GameTypes> {
  readonly ruleset: Ruleset<T>;
  /** Frozen. */
  readonly state: T["state"];
  /** How many commands stand, automatic ones included. */
  readonly steps: number;
}

/** All that a record's header says. */
export interface Origin<T extends GameTypes> {
  readonly ruleset: Ruleset<T>;
  readonly rulesVersion: number;
  readonly context: Context<T>;
  readonly diceSetting: DiceSetting;
}

export interface Internals<T extends GameTypes> {
  readonly origin: Origin<T>;
  readonly log: Log<T>;
  /** Never rolled: a command rolls a fork. */
  readonly dice: ForkableDice;
  /** Shared by a game and those that follow from it, to spare each command a copy of the state. */
  readonly spare: { mirror?: Mirror<T["state"]> };
}

// Registered, so that the ESM and CommonJS builds can be handed each other's games.
const INTERNALS = Symbol.for("pirate.game");

class Moment<T extends GameTypes> implements Game<T> {
  readonly ruleset: Ruleset<T>;
  readonly steps: number;
  readonly [INTERNALS]: Internals<T>;

  constructor(
    readonly state: T["state"],
    internals: Internals<T>,
  ) {
    this.ruleset = internals.origin.ruleset;
    this.steps = internals.log.steps.length;
    this[INTERNALS] = internals;
  }

  /** Its fields would spill every secret, and still not be a save. */
  toJSON(): never {
    throw new TypeError("A game is not JSON: save it with writeRecord, or send a player's view.");
  }
}

export function assemble<T extends GameTypes>(state: T["state"], internals: Internals<T>): Game<T> {
  return Object.freeze(new Moment(state, internals));
}

export function internalsOf<T extends GameTypes>(game: Game<T>): Internals<T> {
  const internals = (game as { [INTERNALS]?: Internals<T> } | undefined)?.[INTERNALS];
  if (!internals) throw new TypeError("Expected a game, as createGame or loadRecord gives.");
  return internals;
}

/** A rule set's set-up, with the content to play. The content is checked if it has not been. */
export type Setup<T extends GameTypes> = T["setup"] & { readonly content?: unknown };

/** The rulebook's options, and the dice: cryptographic, unless `seed` or `dice` is given. */
export type Options<T extends GameTypes> = Partial<T["options"]> & {
  readonly seed?: Seed;
  readonly dice?: DiceSetting;
};

function required<Value>(part: "setup" | "options", result: Checked<Value>): Value {
  if (result.ok) return freezeJson(copyJson(result.value));
  const { problems } = result;
  throw new PirateError(`bad-${part}`, `Invalid ${part}. ${summarise(problems)}`, { problems });
}

export function originOf<T extends GameTypes>(
  ruleset: Ruleset<T>,
  { content, ...setup }: Setup<T>,
  { seed, dice, ...options }: Options<T>,
): Origin<T> {
  if (seed !== undefined && dice) {
    throw new PirateError("bad-options", 'Give "seed" or "dice", not both.');
  }
  const setting = dice ?? (seed === undefined ? { source: "crypto" } : { source: "seeded", seed });
  const context: Context<T> = Object.freeze({
    content: prepareContent(ruleset, content),
    setup: required("setup", checkShape(ruleset.schemas.setup, setup)),
    options: required("options", checkShape(ruleset.schemas.options, options)),
  });
  const problems = ruleset.checkSetup?.(context) ?? [];
  if (problems.some(({ severity }) => severity === "error")) {
    required("setup", { ok: false, problems });
  }
  const diceSetting = required("options", checkShape(diceSettingSchema, setting));
  return { ruleset, rulesVersion: ruleset.version, context, diceSetting };
}

/** The opening state, as a private copy that may be written to. */
export function openingState<T extends GameTypes>({ ruleset, context }: Origin<T>): T["state"] {
  return copyJson(ruleset.initialState(context));
}

/**
 * Makes a game. It rolls nothing: starting is a command. Throws a `PirateError` if the content,
 * set-up or options are wrong.
 */
export function createGame<T extends GameTypes>(
  ruleset: Ruleset<T>,
  setup: Setup<T>,
  options: Options<T> = {},
): Game<T> {
  const origin = originOf(ruleset, setup, options);
  const dice = ownDice(origin.diceSetting);
  return assemble(freezeJson(openingState(origin)), { origin, log: EMPTY_LOG, dice, spare: {} });
}

/** The game's content, set-up and options. The content holds secrets. */
export function contextOf<T extends GameTypes>(game: Game<T>): Context<T> {
  return internalsOf(game).origin.context;
}

/** How the game ended, once it has. */
export function outcomeOf<T extends GameTypes>(game: Game<T>): string | undefined {
  return game.ruleset.outcome(game.state);
}

/** The seats whose move it is. */
export function waitingOn<T extends GameTypes>(game: Game<T>): readonly string[] {
  return game.ruleset.waitingOn(game.state);
}
