import { DiceError, type DiceSource } from "@pirate/dice";
import { isRepeatable, ownDice, requestOf, type DiceSetting } from "../dice.js";
import { PirateError } from "../errors.js";
import type { Internals } from "../game.js";
import { firstDifference } from "../json.js";
import type { Step } from "../log.js";
import type { Origin } from "../origin.js";
import { Mismatch, rerunExactly, type Failure } from "../rerun.js";
import type { GameTypes, Ruleset } from "../ruleset.js";
import { rulesChange, type RulesChange } from "../versions.js";
import { recordedOrigin, type ReplayOptions } from "./origin.js";
import type { Line } from "./lines.js";
import { openRecord } from "./read.js";
import { Replay } from "./replay.js";

/** What replaying a record showed. */
export interface Verdict {
  readonly ok: boolean;
  /** How many commands matched. */
  readonly commands: number;
  readonly finished: boolean;
  readonly outcome?: string;
  /** Set when the record was made under another version of the rules, whether or not it passes. */
  readonly rulesChanged?: RulesChange;
  /** The first thing that is wrong. */
  readonly failure?: Failure;
}

/** Catches a die that was edited along with its event, wherever the header decides the faces. */
function checkFaces(setting: DiceSetting, source: DiceSource, { dice }: Step<GameTypes>): void {
  for (const draw of dice) {
    if (!isRepeatable(setting, draw)) continue;
    let actual: number[];
    try {
      actual = source.roll(requestOf(draw));
    } catch (error) {
      throw error instanceof DiceError ? new Mismatch("different-dice", error.message) : error;
    }
    if (firstDifference(draw.faces, actual)) {
      const had = `the record has ${draw.faces.join(" ")} for ${draw.purpose}`;
      const message = `${had}, but the game's dice gave ${actual.join(" ")}.`;
      throw new Mismatch("different-dice", message, { expected: draw.faces, actual });
    }
  }
}

/** Resolves each line again with its recorded dice, up to the first that differs. */
export function verifyLines<T extends GameTypes>(
  origin: Origin<T>,
  lines: Iterable<Line>,
  from?: Internals<T>,
): Verdict {
  const replay = new Replay(origin, rerunExactly, from?.log);
  const source = from?.dice.fork() ?? ownDice(origin.diceSetting);
  let commands = 0;
  let current: Line = { line: 1, entry: undefined };
  try {
    for (current of lines) {
      const { entry } = current;
      if (entry && "command" in entry) checkFaces(origin.diceSetting, source, entry);
      if ("command" in replay.play(entry)) commands++;
    }
  } catch (error) {
    const failure =
      error instanceof Mismatch ? error.at(current.line, current.entry) : unreadable(error);
    return { ok: false, commands, finished: false, failure };
  }
  const outcome = origin.ruleset.outcome(replay.state);
  const ending = outcome === undefined ? { finished: false } : { finished: true, outcome };
  return { ok: true, commands, ...ending };
}

function unreadable(error: unknown): Failure {
  if (!(error instanceof PirateError)) throw error;
  return { line: error.line ?? 1, code: error.code, message: error.message };
}

/**
 * Resolves every command of a record again with its recorded dice, and reports the first
 * difference. A damaged record is a failure too: this does not throw.
 */
export function verifyRecord<T extends GameTypes>(
  rulesets: Ruleset<T> | readonly Ruleset<T>[],
  text: string,
  options: ReplayOptions = {},
): Verdict {
  try {
    const { header, lines } = openRecord(text);
    const origin = recordedOrigin(rulesets, header, options);
    const rulesChanged = rulesChange(origin.versions, origin.ruleset);
    const verdict = verifyLines(origin, lines);
    return rulesChanged ? { ...verdict, rulesChanged } : verdict;
  } catch (error) {
    return { ok: false, commands: 0, finished: false, failure: unreadable(error) };
  }
}
