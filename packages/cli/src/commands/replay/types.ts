import type { Failure, Parts, Verdict } from "@pirate/core";
import type { Shard } from "@pirate/core/bots";
import type { BotName } from "../../games/adapter.js";
import type { Playable } from "../../games/preparation.js";
import type { Floor } from "../../options/values.js";
import type { FormatFlags } from "../../terminal/diagnostics.js";
import type { CommonFlags } from "../../terminal/output.js";

export interface ReplayFlags extends CommonFlags, FormatFlags {
  readonly content?: readonly string[];
  readonly ruleset?: string;
  readonly strict?: boolean;
  readonly minCoverage?: readonly Floor[];
  readonly prune?: boolean;
  readonly junit?: string;
  readonly update?: boolean;
  readonly bot?: readonly BotName[];
  readonly force?: boolean;
  readonly jobs?: number;
  readonly shard?: Shard;
}

/** Edited content, to use instead of recorded content of the same id. */
export interface Edit extends Playable {
  /** As it was given. */
  readonly name: string;
  readonly id?: string;
}

/** Why a record fails. The command has a few codes beyond the library's. */
export interface RecordFailure extends Omit<Failure, "code"> {
  readonly code: string;
  /** Set when `--update` left the record alone: because of what it would lose, or would hide. */
  readonly notUpdated?: "cut-short" | "unplayed" | "altered";
}

/** How a record was rewritten. */
export interface Update {
  readonly file: string;
  /** The first line that plays differently. None, if only the header has changed. */
  readonly line?: number;
  /** How many recorded lines no longer apply. */
  readonly dropped: number;
  /** How many commands a bot has played in their place. */
  readonly added: number;
  readonly outcome: { readonly before: string; readonly after: string };
}

/** What came of one record. */
export interface Replayed extends Pick<
  Verdict,
  "commands" | "outcome" | "rulesChanged" | "ownContent" | "reach"
> {
  readonly file: string;
  readonly failure?: RecordFailure;
  readonly update?: Update;
  /** Set for a record that `--update` has added. */
  readonly isAdded?: boolean;
  /** With an update, what the record met before. */
  readonly had?: Parts;
  /** The id of the content that it was played on, or else of its rule set. */
  readonly id?: string;
  /** Whether that content was given with `--content`. */
  readonly edited?: boolean;
  readonly seconds?: number;
}
