import type { Game } from "../game.js";
import type { Entry } from "../log.js";
import { rerun, type Failure } from "../rerun.js";
import type { GameTypes, Ruleset } from "../ruleset.js";
import { versionsOf } from "../versions.js";
import { recomposed } from "./accents.js";
import { Tracker } from "./coverage.js";
import type { Likeness, Parts } from "./likeness.js";
import type { Line } from "./lines.js";
import { gameFrom } from "./load.js";
import { recordedGame, type Edit } from "./origin.js";
import { Past } from "./past.js";
import { mismatchIn, Replay } from "./replay.js";
import { bestReading, verifyLines, type VerifyOptions } from "./verify.js";

/** A record moved onto other content or rules. */
export interface Rebased<T extends GameTypes> {
  readonly game: Game<T>;
  /** How many lines after the header still apply. */
  readonly kept: number;
  readonly dropped: number;
  /** Why the first dropped line no longer applies. */
  readonly stopped?: Failure;
  /** How the game ended as it was recorded, if it did. */
  readonly recordedOutcome?: string;
  /** With `coverage`: what it met as it was recorded, by the names that those parts have now. */
  readonly recordedParts?: Parts;
}

function partsMet<T extends GameTypes>(
  { before, bridge }: Edit<T>,
  lines: readonly Line[],
  likeness: Likeness<T> | undefined,
): Parts {
  const tracker = new Tracker(before, likeness);
  verifyLines(tracker.origin, lines);
  const met = Object.entries(tracker.reach().met).map(
    ([kind, names]) => [kind, names.map((name) => bridge.part?.(kind, name) ?? name)] as const,
  );
  return Object.fromEntries(met);
}

function rebase<T extends GameTypes>(
  rulesets: Ruleset<T> | readonly Ruleset<T>[],
  text: string,
  options: VerifyOptions,
): Rebased<T> {
  const { origin: recorded, lines, edit, likeness } = recordedGame(rulesets, text, options, true);
  const origin = { ...recorded, versions: versionsOf(recorded.ruleset) };
  const replay = new Replay<T>(origin, (on, state, step) => rerun(on, state, step));
  const past = new Past(edit?.before ?? recorded, edit?.bridge);
  const all = [...lines];
  const entries: Entry<T>[] = [];
  let stopped: Failure | undefined;
  let isWhole = true;
  for (const { line, entry } of all) {
    stopped ??= mismatchIn(() => entries.push(replay.play(past.carried(entry))))?.at(line, entry);
    // Only commands and dice are needed, so events that do not fit lose nothing but the outcome.
    isWhole &&= !mismatchIn(() => past.follow(entry));
  }
  const recordedOutcome = isWhole ? origin.ruleset.outcome(past.state) : undefined;
  return {
    game: gameFrom(origin, entries),
    kept: entries.length,
    dropped: all.length - entries.length,
    ...(stopped && { stopped }),
    ...(options.coverage && edit && { recordedParts: partsMet(edit, all, likeness) }),
    ...(recordedOutcome !== undefined && { recordedOutcome }),
  };
}

/**
 * Plays a record's commands, with their own dice, under today's rules and on `options.content` if
 * given. It stops at the first that is refused or asks for other dice: nothing is ever rerolled.
 * Throws a `PirateError` if the record is damaged.
 */
export function rebaseRecord<T extends GameTypes>(
  rulesets: Ruleset<T> | readonly Ruleset<T>[],
  text: string,
  options: VerifyOptions = {},
): Rebased<T> {
  const isComposed = !recomposed(text, options);
  const reading = isComposed
    ? ([text, options] as const)
    : bestReading(rulesets, text, options).reading;
  return rebase(rulesets, ...reading);
}
