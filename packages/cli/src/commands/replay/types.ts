import type { Kind } from "@pirate/content";
import type { Failure, Verdict } from "@pirate/core";
import type { BotName } from "../../games/adapter.js";

/** What every thread of a replay is told. */
export interface ReplayPlan {
  /** Edited content, to use instead of recorded content of the same id. */
  readonly edited: readonly { readonly kind: Kind; readonly content: unknown }[];
  readonly strict?: boolean;
  readonly update?: boolean;
  /** Who finishes a game that an update cuts short. */
  readonly bot?: readonly BotName[];
  /** Whether an update may cut a game short, or rewrite a record that was altered. */
  readonly force?: boolean;
}

/** Why a record fails. The command has a few codes beyond the library's. */
export interface RecordFailure extends Omit<Failure, "code"> {
  readonly code: string;
  /** Set when `--update` left the record alone: because of what it would lose, or would hide. */
  readonly notUpdated?: "cut-short" | "altered";
}

/** How a record was rewritten. */
interface Update {
  /** The first line that plays differently. None, if only the header has changed. */
  readonly line?: number;
  /** How many recorded lines no longer apply. */
  readonly dropped: number;
  /** How many commands a bot has played in their place. */
  readonly added: number;
  readonly outcome: { readonly before: string; readonly after: string };
  /** The hash of the content that it had. */
  readonly previousContent: string;
}

/** What came of one record. */
export interface Replayed extends Pick<Verdict, "commands" | "outcome" | "rulesChanged"> {
  readonly file: string;
  readonly failure?: RecordFailure;
  readonly update?: Update;
  /** Given edited content: the id of the record's own, and whether that was among it. */
  readonly content?: { readonly id: string | undefined; readonly edited: boolean };
}
