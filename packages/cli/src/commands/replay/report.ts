import { CONTENT_NAME } from "../../content.js";
import { coverageLines } from "../../records/coverage.js";
import { annotation, annotates } from "../../terminal/diagnostics.js";
import { styled, type Line } from "../../terminal/output.js";
import { coverageById, type Lost } from "./coverage.js";
import { CAUSES, explain, failureOf, type Failed } from "./failures.js";
import type { Replayed, ReplayFlags, Update } from "./types.js";
import { words } from "./words.js";

type Say = ReturnType<typeof words>;

/** How many files are named in a line. JSON and JUnit name them all. */
const MOST_NAMED = 10;

function some(names: readonly string[], say: Say): string {
  const more = names.length - MOST_NAMED;
  const rest = more > 0 ? [say("more", { count: more })] : [];
  return [...names.slice(0, MOST_NAMED), ...rest].join(", ");
}

/** One edit fails many records in the same words, which are given once. */
function failureLines(failures: readonly Failed[], flags: ReplayFlags): Line[] {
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
      others.length > 0 && `  ${say("same", { places: some(places, say) })}`,
    ];
  });
}

function updateLine({ file, line, dropped, added, outcome }: Update, say: Say): Line {
  const changes = [
    line === undefined ? say("change.header") : say("change.line", { line }),
    dropped > 0 && say("change.dropped", { dropped }),
    added > 0 && say("change.added", { added }),
    outcome.before !== outcome.after && say("change.outcome", outcome),
  ];
  return styled("yellow", say("updated", { file, changes: changes.filter(Boolean).join(", ") }));
}

/** What a user may want to do next. */
function hints(passed: readonly Replayed[], failures: Failed[], flags: ReplayFlags): Line[] {
  const say = words(flags.lang);
  const count = passed.filter(({ edited }) => !edited).length;
  const stray = failures.find(
    ({ file, code }) => code === "not-a-record" && CONTENT_NAME.test(file),
  );
  const changed = failures.some(
    ({ cause, code }) =>
      cause === "rules-changed" ||
      (cause === "unexplained" && flags.content && code !== "other-content"),
  );
  return [
    count > 0 && say("hint.own", { count }),
    stray && say("hint.content", { file: stray.file }),
    changed && !flags.update && say("hint.update"),
    ...(["cut-short", "unplayed", "altered"] as const).map(
      (why) => failures.some(({ notUpdated }) => notUpdated === why) && say(`hint.${why}`),
    ),
  ].map((hint) => !!hint && styled("dim", hint));
}

/** What a replay found, as JSON and as lines. `removedFiles` is the shared content that it deleted. */
export function reportOf(
  results: readonly Replayed[],
  { removedFiles, lost = {} }: { removedFiles: readonly string[]; lost?: Lost },
  flags: ReplayFlags,
): { json: object; lines: () => Line[] } {
  const failures = results.flatMap((result) => failureOf(result) ?? []);
  const updates = results.flatMap(({ update }) => update ?? []);
  const passed = results.filter(({ failure }) => !failure);
  const unfinishedFiles = passed.filter(({ outcome }) => !outcome).map(({ file }) => file);
  const underOtherRules = passed.filter(({ rulesChanged }) => rulesChanged).length;
  const causes = CAUSES.map(
    (one) => [one, failures.filter(({ cause }) => cause === one).length] as const,
  );
  const commands = results.reduce((total, { commands }) => total + commands, 0);
  const counts = { passed: passed.length, failed: failures.length, commands };
  const outcome = results.length === 1 ? results[0]?.outcome : undefined;
  const unfinished = unfinishedFiles.length;
  const filesOf = (test: (result: Replayed) => unknown): string[] =>
    passed.filter(test).map(({ file }) => file);
  const addedFiles = filesOf(({ isAdded }) => isAdded);
  const uncheckedFiles = filesOf(({ ownContent }) => ownContent === "unchecked");
  const coverage = coverageById(results);
  const json = {
    ...{ ...counts, unfinished, updated: updates.length, underOtherRules },
    causes: Object.fromEntries(causes),
    ...{ outcome, failures, unfinishedFiles, uncheckedFiles, addedFiles, removedFiles, updates },
    ...{ coverage, lost },
  };
  const say = words(flags.lang);
  const named = causes.flatMap(([cause, count]) => (count ? say(`cause.${cause}`, { count }) : []));
  const lines = (): Line[] => [
    ...updates.map((update) => updateLine(update, say)),
    ...addedFiles.map((file) => styled("yellow", say("added", { file }))),
    ...removedFiles.map((file) => styled("yellow", say("removed", { file }))),
    ...failureLines(failures, flags),
    styled(failures.length ? "red" : "green", say("summary", counts)),
    failures.length > 0 && say("causes", { causes: named.join(", ") }),
    underOtherRules > 0 && say("other-rules", { count: underOtherRules }),
    unfinished > 0 && say("unfinished", { count: unfinished, files: some(unfinishedFiles, say) }),
    uncheckedFiles.length > 0 &&
      say("unchecked", { count: uncheckedFiles.length, files: some(uncheckedFiles, say) }),
    // One game is not expected to cover anything, and a failure would hide what its game meets.
    ...(flags.minCoverage || (passed.length > 1 && failures.length === 0)
      ? Object.entries(coverage)
      : []
    ).flatMap(([id, one]) => coverageLines(id, one, flags.lang)),
    ...Object.entries(lost).flatMap(([id, parts]) =>
      Object.entries(parts).map(([kind, names]) =>
        styled("red", say("lost", { id, kind, names: some(names, say) })),
      ),
    ),
    outcome !== undefined && say("outcome", { outcome }),
    ...hints(passed, failures, flags),
  ];
  return { json, lines };
}
