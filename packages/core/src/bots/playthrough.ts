import { seededDice, type DiceSource, type Seed } from "@pirate/dice";
import { openingState, type Game, type Origin } from "../game.js";
import type { Move, Step } from "../log.js";
import { gameFrom } from "../records/load.js";
import type { Refusal } from "../refusals.js";
import type { GameTypes } from "../ruleset.js";
import { BareTurn, RunningTurn } from "../turn.js";

/** A game that bots have played. `steps` and `game` are worked out when read: spreading loses them. */
export interface Playthrough<T extends GameTypes> {
  readonly seed: Seed;
  /** The rule set's name for it, or `unfinished`, or `fault`. */
  readonly outcome: string;
  /** The fault in the content that stopped it. */
  readonly fault?: Refusal;
  readonly state: T["state"];
  /** How many commands were played, automatic ones included. */
  readonly commands: number;
  /** Each with its dice and events. A simulation that reads neither these nor `game` is quicker. */
  readonly steps: readonly Step<T>[];
  /** The same as a game, to record or to go on with. It is built when asked for. */
  game(): Game<T>;
}

/** Whether anyone has read the steps of a game. The games of one simulation share it. */
export interface Demand {
  wanted: boolean;
}

/**
 * A seeded game on a private state. Until steps are wanted it keeps only the moves, from which
 * the seed gives them again: a log for each of many games costs time, and can lead V8 to take all
 * events for long-lived, which is three times slower.
 */
export class FastGame<T extends GameTypes> implements Playthrough<T> {
  outcome = "unfinished";
  declare fault?: Refusal;
  state: T["state"];
  commands = 0;
  readonly #origin: Origin<T>;
  readonly #dice: DiceSource;
  readonly #demand: Demand;
  readonly #moves: Move<T>[] = [];
  #steps: Step<T>[] | undefined;

  constructor(
    origin: Origin<T>,
    readonly seed: Seed,
    demand: Demand,
  ) {
    this.#origin = origin;
    this.#dice = seededDice(seed);
    this.#demand = demand;
    this.#steps = demand.wanted ? [] : undefined;
    this.state = openingState(origin);
  }

  get steps(): readonly Step<T>[] {
    this.#demand.wanted = true;
    if (this.#steps) return this.#steps;
    const again = new FastGame(this.#origin, this.seed, this.#demand);
    for (const move of this.#moves) again.play(move);
    return (this.#steps = again.#steps as Step<T>[]);
  }

  /** Not a field: V8 takes a function stored in one for long-lived, and the game with it. */
  get game(): () => Game<T> {
    const diceSetting = { source: "seeded", seed: this.seed } as const;
    return () => gameFrom({ ...this.#origin, diceSetting }, this.steps);
  }

  /** May throw a `Fault`. */
  play({ actor, command }: Move<T>): void {
    if (this.#steps) {
      const turn = new RunningTurn(this.#origin, this.state, actor, this.#dice);
      this.#steps.push(turn.resolve(command));
    } else {
      const turn = new BareTurn(this.#origin, this.state, actor, this.#dice);
      this.#moves.push({ actor, command: turn.run(command) });
    }
    this.commands++;
  }

  /** Goes back to before the command that met a fault. */
  abandon(fault: Refusal): void {
    this.outcome = "fault";
    this.fault = fault;
    this.state = this.game().state;
  }
}
