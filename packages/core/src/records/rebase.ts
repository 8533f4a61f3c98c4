import type { Game } from "../game.js";
import type { Entry } from "../log.js";
import { Mismatch, rerun, type Failure } from "../rerun.js";
import type { GameTypes, Ruleset } from "../ruleset.js";
import { versionsOf } from "../versions.js";
import { gameFrom } from "./load.js";
import { recordedOrigin, type ReplayOptions } from "./origin.js";
import { openRecord } from "./read.js";
import { Replay } from "./replay.js";

/** A record moved onto other content or rules. */
export interface Rebased<T extends GameTypes> {
  readonly game: Game<T>;
  /** How many lines after the header still apply. */
  readonly kept: number;
  readonly dropped: number;
  /** Why the first dropped line no longer applies. */
  readonly stopped?: Failure;
}

/**
 * Plays a record's commands, with their own dice, under today's rules and on `options.content` if
 * given. It stops at the first that is refused or asks for other dice: nothing is ever rerolled.
 * Throws a `PirateError` if the record is damaged.
 */
export function rebaseRecord<T extends GameTypes>(
  rulesets: Ruleset<T> | readonly Ruleset<T>[],
  text: string,
  options: ReplayOptions = {},
): Rebased<T> {
  const { header, lines } = openRecord(text);
  const recorded = recordedOrigin(rulesets, header, options);
  const origin = { ...recorded, versions: versionsOf(recorded.ruleset) };
  const replay = new Replay(origin, rerun);
  const all = [...lines];
  const entries: Entry<T>[] = [];
  let stopped: Failure | undefined;
  for (const { line, entry } of all) {
    try {
      entries.push(replay.play(entry));
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      stopped = error.at(line, entry);
      break;
    }
  }
  const counts = { kept: entries.length, dropped: all.length - entries.length };
  return { game: gameFrom(origin, entries), ...counts, ...(stopped && { stopped }) };
}
