import type { DiceRequest, DiceSource } from "@pirate/dice";
import { facesProblem } from "@pirate/dice/internal";
import { admit } from "../admission.js";
import type { Draw } from "../dice.js";
import type { ErrorCode } from "../errors.js";
import { openingState, type Origin } from "../game.js";
import { fold } from "../history.js";
import { firstDifference, quote } from "../json.js";
import { EMPTY_LOG, whyNotRedo, whyNotUndo, write } from "../log.js";
import type { Entry, Log, Step } from "../log.js";
import type { Refusal } from "../refusals.js";
import { RULES, type GameTypes } from "../ruleset.js";
import { Fault, RunningTurn } from "../turn.js";

/** Why a record does not replay. */
export interface Failure {
  /** The line of the file, from 1. */
  readonly line: number;
  readonly code: ErrorCode | "cut-off" | "different-dice" | "different-events";
  readonly message: string;
  readonly command?: unknown;
  /** What the record holds. */
  readonly expected?: unknown;
  /** What the rules give. */
  readonly actual?: unknown;
}

/** Ends a replay at the line being played. */
export class Mismatch extends Error {
  constructor(
    readonly code: Failure["code"],
    message: string,
    readonly sides: Pick<Failure, "expected" | "actual"> = {},
  ) {
    super(message);
  }

  at(line: number, entry: Entry<GameTypes> | undefined): Failure {
    const { code, sides } = this;
    if (!entry || !("command" in entry)) return { line, code, message: this.message, ...sides };
    const message = `Command ${quote(entry.command, 120)}: ${this.message}`;
    return { line, code, message, command: entry.command, ...sides };
  }
}

function nowRefused(reasons: readonly Refusal[]): Mismatch {
  const why = reasons.map(({ message, rule }) => (rule ? `${message} (${rule})` : message));
  return new Mismatch("refused", why.join(" "), { actual: reasons });
}

function otherDice(draw: Draw | undefined, request: DiceRequest | undefined): Mismatch {
  const had = draw ? `${draw.faces.length}d${draw.sides} (${draw.purpose})` : "no more dice";
  const asked = request ? `${request.count}d${request.sides} (${request.purpose})` : "no more";
  const message = `the record has ${had} where the rules ask for ${asked}.`;
  return new Mismatch("different-dice", message, { expected: draw, actual: request });
}

class RecordedDice implements DiceSource {
  used = 0;

  constructor(private readonly draws: readonly Draw[]) {}

  roll(request: DiceRequest): number[] {
    const draw = this.draws[this.used++];
    if (draw?.sides !== request.sides || draw.faces.length !== request.count) {
      throw otherDice(draw, request);
    }
    const problem = facesProblem(request, draw.faces);
    if (problem) throw new Mismatch("different-dice", problem, { expected: draw });
    return draw.faces.slice();
  }
}

/** Resolves a record's commands again with their own dice, the fast way. */
export class Replay<T extends GameTypes> {
  state: T["state"];
  private log: Log<T> = EMPTY_LOG;
  /** Steps not in the log yet: only an undo needs them there. */
  private unwritten: Step<T>[] = [];

  constructor(private readonly origin: Origin<T>) {
    this.state = openingState(origin);
  }

  /** The entry as today's rules write it. Throws a `Mismatch`, after which the state is spoilt. */
  play(entry: Entry<GameTypes> | undefined): Entry<T> {
    if (!entry) throw new Mismatch("cut-off", "The last line was cut off before its end.");
    if ("command" in entry) return this.resolve(entry);
    this.log = this.unwritten.reduce(write, this.log);
    this.unwritten = [];
    const reason =
      "undo" in entry
        ? whyNotUndo(this.origin.ruleset, this.log, { force: entry.forced })
        : whyNotRedo(this.log);
    if (reason) throw new Mismatch("refused", reason.message, { actual: [reason] });
    this.log = write(this.log, entry);
    this.state = fold(this.origin, this.log.steps);
    return entry;
  }

  private admitted({ actor, command }: Step<GameTypes>): T["command"] {
    const { ruleset, context } = this.origin;
    if (actor === RULES) {
      const due = ruleset.automatic?.(this.state, context);
      if (due && !firstDifference(command, due)) return due;
      const message = `the rules issue ${quote(due, 120)} here.`;
      throw new Mismatch("refused", message, { expected: command, actual: due });
    }
    const admission = admit(this.origin, this.state, actor, command);
    if (admission.status === "refused") throw nowRefused(admission.reasons);
    return admission.command;
  }

  private resolve(recorded: Step<GameTypes>): Step<T> {
    const command = this.admitted(recorded);
    const dice = new RecordedDice(recorded.dice);
    const turn = new RunningTurn(this.origin, this.state, recorded.actor, dice);
    try {
      const step = turn.resolve(command);
      if (dice.used < recorded.dice.length) throw otherDice(recorded.dice[dice.used], undefined);
      this.unwritten.push(step);
      return step;
    } catch (error) {
      throw error instanceof Fault ? nowRefused([error.reason]) : error;
    }
  }
}
