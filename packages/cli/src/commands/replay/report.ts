import { CONTENT_NAME } from "../../content.js";
import { annotation, annotates, type FormatFlags } from "../../terminal/annotations.js";
import { styled, type CommonFlags, type Line } from "../../terminal/output.js";
import { CAUSES, type Cause, type Failed, type Findings } from "./findings.js";
import { words } from "./words.js";

type Say = ReturnType<typeof words>;

/** How many files are named in a line. JSON and JUnit name them all. */
const MOST_NAMED = 10;

function some(names: readonly string[], say: Say): string {
  const more = names.length - MOST_NAMED;
  return [...names.slice(0, MOST_NAMED), ...(more > 0 ? [say("more", { count: more })] : [])].join(
    ", ",
  );
}

/** A failure's message, with what else is known of it. */
export function explain(
  { message, cause, rulesChanged, notUpdated }: Failed,
  lang: string,
): string {
  const say = words(lang);
  const version = cause === "rules-changed" && rulesChanged && say("rules-changed", rulesChanged);
  return [message, version, notUpdated && say(`not-updated.${notUpdated}`)]
    .filter(Boolean)
    .join(" ");
}

function countCauses(failures: readonly Failed[]): Record<Cause, number> {
  const counts = CAUSES.map((one) => [one, failures.filter(({ cause }) => cause === one).length]);
  return Object.fromEntries(counts) as Record<Cause, number>;
}

/** One edit fails many records in the same words, which are given once. */
function failureLines(failures: readonly Failed[], flags: CommonFlags & FormatFlags): Line[] {
  const say = words(flags.lang);
  const groups = new Map<string, [Failed, ...Failed[]]>();
  for (const failure of failures) {
    const message = explain(failure, flags.lang);
    if (!groups.get(message)?.push(failure)) groups.set(message, [failure]);
  }
  return [...groups].flatMap(([message, [{ file, line, code }, ...others]]) => {
    const places = others.map((other) => `${other.file}:${other.line}`);
    return [
      annotates(flags)
        ? annotation({ file, line, column: 1, severity: "error", code, message })
        : [styled("bold", `${file}:${line}: `), styled("red", `${code}: `), message],
      ...(others.length ? [`  ${say("same", { places: some(places, say) })}`] : []),
    ];
  });
}

function updateLine(update: ReturnType<Findings["updates"]>[number], say: Say): Line {
  const { file, line, dropped, added, outcome } = update;
  const changes = [
    line === undefined ? say("change.header") : say("change.line", { line }),
    dropped > 0 && say("change.dropped", { dropped }),
    added > 0 && say("change.added", { added }),
    outcome.before !== outcome.after && say("change.outcome", outcome),
  ];
  return styled("yellow", say("updated", { file, changes: changes.filter(Boolean).join(", ") }));
}

interface Flags extends CommonFlags, FormatFlags {
  readonly content?: readonly string[];
  readonly update?: boolean;
}

/** What a user may want to do next. */
function hints(findings: Findings, failures: readonly Failed[], flags: Flags): string[] {
  const say = words(flags.lang);
  const stray = failures.find(
    ({ file, code }) => code === "not-a-record" && CONTENT_NAME.test(file),
  );
  const changed = failures.some(
    ({ cause }) => cause === "rules-changed" || (cause === "unexplained" && flags.content),
  );
  return [
    findings.onOwnContent > 0 && say("hint.own", { count: findings.onOwnContent }),
    stray && say("hint.content", { file: stray.file }),
    changed && !flags.update && say("hint.update"),
    ...(["cut-short", "altered"] as const).map(
      (why) => failures.some(({ notUpdated }) => notUpdated === why) && say(`hint.${why}`),
    ),
  ].filter((hint) => typeof hint === "string");
}

/** What a replay found, as JSON and as lines. `removed` is the shared content that it deleted. */
export function reportOf(
  findings: Findings,
  removed: readonly string[],
  flags: Flags,
): { json: object; lines: () => Line[] } {
  const [failures, updates] = [findings.failures(), findings.updates()];
  const [unfinished, causes] = [findings.unfinished(), countCauses(failures)];
  const { records, commands, underOtherRules } = findings;
  const counts = { passed: records - failures.length, failed: failures.length, commands };
  const outcome = records === 1 ? findings.outcome : undefined;
  const json = {
    ...{ ...counts, unfinished: unfinished.length, updated: updates.length, underOtherRules },
    ...{ causes, outcome, failures, unfinishedFiles: unfinished, removedFiles: removed },
    updates: updates.map((update) => ({ ...update, previousContent: undefined })),
  };
  const lines = (): Line[] => {
    const say = words(flags.lang);
    const named = CAUSES.filter((cause) => causes[cause] > 0).map((cause) =>
      say(`cause.${cause}`, { count: causes[cause] }),
    );
    const notes = [
      failures.length > 0 && say("causes", { causes: named.join(", ") }),
      underOtherRules > 0 && say("other-rules", { count: underOtherRules }),
      unfinished.length > 0 &&
        say("unfinished", { count: unfinished.length, files: some(unfinished, say) }),
      outcome !== undefined && say("outcome", { outcome }),
    ];
    return [
      ...updates.map((update) => updateLine(update, say)),
      ...removed.map((file) => styled("yellow", say("removed", { file }))),
      ...failureLines(failures, flags),
      styled(failures.length ? "red" : "green", say("summary", counts)),
      ...notes.filter((note) => note !== false),
      ...hints(findings, failures, flags).map((hint) => styled("dim", hint)),
    ];
  };
  return { json, lines };
}
