import type { RecordFailure, Replayed } from "./types.js";
import { words } from "./words.js";

/** What lies behind a failure. Only `unexplained` is news about the rules or the content. */
export const CAUSES = ["unexplained", "rules-changed", "unreadable", "unfinished"] as const;

/** A failure, as it is reported. */
export interface Failed extends RecordFailure, Pick<Replayed, "file" | "rulesChanged"> {
  readonly cause: (typeof CAUSES)[number];
}

const UNREADABLE = new Set([
  ...["cannot-open", "cannot-write", "not-a-record", "newer-format", "wrong-ruleset"],
  ...["missing-content", "damaged-record", "cut-off"],
]);

function causeOf(code: string, rulesChanged: boolean): Failed["cause"] {
  if (UNREADABLE.has(code)) return "unreadable";
  if (code === "unfinished" || code === "empty-record") return "unfinished";
  return rulesChanged ? "rules-changed" : "unexplained";
}

export function failureOf({ file, failure, rulesChanged }: Replayed): Failed | undefined {
  return (
    failure && { file, cause: causeOf(failure.code, !!rulesChanged), ...failure, rulesChanged }
  );
}

/** A failure's message, with what else is known of it. */
export function explain(failure: Failed, lang: string): string {
  const { message, cause, rulesChanged, notUpdated } = failure;
  const say = words(lang);
  const changed = rulesChanged?.base ? "base-changed" : "rules-changed";
  const version = cause === "rules-changed" && rulesChanged && say(changed, { ...rulesChanged });
  const why = notUpdated && say(`not-updated.${notUpdated}`);
  return [message, version, why].filter(Boolean).join(" ");
}
