import { DiceError, type DiceSource } from "@pirate/dice";
import { isRepeatable, ownDice, requestOf, type DiceSetting } from "../dice.js";
import { PirateError } from "../errors.js";
import { firstDifference, formatPath, quote } from "../json.js";
import type { Step } from "../log.js";
import type { GameTypes, Ruleset } from "../ruleset.js";
import { recordedOrigin, type ReplayOptions } from "./origin.js";
import { openRecord } from "./read.js";
import { Mismatch, Replay, type Failure } from "./replay.js";

/** What replaying a record showed. */
export interface Verdict {
  readonly ok: boolean;
  /** How many commands matched. */
  readonly commands: number;
  readonly finished: boolean;
  readonly outcome?: string;
  /** Set when the record was made under another version of the rules, whether or not it passes. */
  readonly rulesChanged?: { readonly recorded: number; readonly current: number };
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

function compare(part: "dice" | "events", recorded: Step<GameTypes>, now: Step<GameTypes>): void {
  const difference = firstDifference(recorded[part], now[part]);
  if (!difference) return;
  const { path, expected, actual } = difference;
  const change = `was ${quote(expected, 200)}, and is now ${quote(actual, 200)}`;
  // The event or the roll is shown too, since a key such as `by` says little alone.
  const [index, ...inside] = path;
  const message =
    inside.length > 0
      ? `"${formatPath(inside)}" ${change}, in ${quote(now[part][index as number], 160)}`
      : `${formatPath([part, ...path])} ${change}`;
  throw new Mismatch(`different-${part}`, `${message}.`, { expected, actual });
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
  let commands = 0;
  let versions: Pick<Verdict, "rulesChanged"> = {};
  const failed = (failure: Failure): Verdict => ({
    ok: false,
    commands,
    finished: false,
    ...versions,
    failure,
  });
  try {
    const { header, lines } = openRecord(text);
    const origin = recordedOrigin(rulesets, header, options);
    const [recorded, current] = [header.rulesVersion, origin.ruleset.version];
    if (recorded !== current) versions = { rulesChanged: { recorded, current } };
    const replay = new Replay(origin);
    const source = ownDice(origin.diceSetting);
    for (const { line, entry } of lines) {
      try {
        if (entry && "command" in entry) checkFaces(origin.diceSetting, source, entry);
        const now = replay.play(entry);
        if (entry && "command" in entry && "command" in now) {
          compare("events", entry, now);
          compare("dice", entry, now);
          commands++;
        }
      } catch (error) {
        if (error instanceof Mismatch) return failed(error.at(line, entry));
        throw error;
      }
    }
    const outcome = origin.ruleset.outcome(replay.state);
    const ending = outcome === undefined ? { finished: false } : { finished: true, outcome };
    return { ok: true, commands, ...ending, ...versions };
  } catch (error) {
    if (!(error instanceof PirateError)) throw error;
    return failed({ line: error.line ?? 1, code: error.code, message: error.message });
  }
}
