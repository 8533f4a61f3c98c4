import type { RecordFailure, Replayed } from "./types.js";

/** What lies behind a failure. Only `unexplained` is news about the rules or the content. */
export const CAUSES = ["unexplained", "rules-changed", "unreadable", "unfinished"] as const;

export type Cause = (typeof CAUSES)[number];

/** A failure, as it is reported. */
export interface Failed extends RecordFailure, Pick<Replayed, "file" | "rulesChanged"> {
  readonly cause: Cause;
}

const UNREADABLE = new Set([
  ...["cannot-open", "cannot-write", "not-a-record", "newer-format", "wrong-ruleset"],
  ...["missing-content", "damaged-record", "cut-off"],
]);

function causeOf({ code }: RecordFailure, { rulesChanged }: Replayed): Cause {
  if (UNREADABLE.has(code)) return "unreadable";
  if (code === "unfinished") return "unfinished";
  return rulesChanged ? "rules-changed" : "unexplained";
}

/** What a replay has found so far. A finished game that simply passes is counted, and not kept. */
export class Findings {
  records = 0;
  commands = 0;
  /** The outcome of the last record to come, which is of use when there is only one. */
  outcome: string | undefined;
  /** The ids of the recorded content that was replaced by an edit, and of that which was not. */
  readonly ids = { edited: new Set<string>(), own: new Set<string>() };
  /** How many passed on their own content. */
  onOwnContent = 0;
  /** How many passed, though recorded under another version of the rules. */
  underOtherRules = 0;
  private readonly notable = new Map<string, Replayed>();

  constructor(readonly files: readonly string[]) {}

  add(result: Replayed): void {
    const { file, commands, outcome, failure, update, content, rulesChanged } = result;
    this.records++;
    this.commands += commands;
    this.outcome = outcome;
    if (content?.id !== undefined) this.ids[content.edited ? "edited" : "own"].add(content.id);
    if (!failure && !content?.edited) this.onOwnContent++;
    if (!failure && rulesChanged) this.underOtherRules++;
    if (failure || update || outcome === undefined) this.notable.set(file, result);
  }

  /** In the order of the files, whichever thread was first. */
  private pick<Item>(items: (result: Replayed) => Item[]): Item[] {
    return this.files.flatMap((file) => {
      const result = this.notable.get(file);
      return result ? items(result) : [];
    });
  }

  failures(): Failed[] {
    return this.pick((result) => {
      const { file, failure, rulesChanged } = result;
      return failure ? [{ file, cause: causeOf(failure, result), ...failure, rulesChanged }] : [];
    });
  }

  updates(): (NonNullable<Replayed["update"]> & { readonly file: string })[] {
    return this.pick(({ file, update }) => (update ? [{ file, ...update }] : []));
  }

  /** The files that pass, but end before their game does. */
  unfinished(): string[] {
    return this.pick(({ file, failure, outcome }) => (failure || outcome ? [] : [file]));
  }
}
