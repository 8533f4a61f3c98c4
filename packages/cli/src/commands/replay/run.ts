import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { idOf } from "../../content.js";
import { EXIT, usage, UserError, type ExitCode } from "../../errors.js";
import { filesUnder, isFolder, readText, replaceFile } from "../../files.js";
import { runBatches, type JobFlags } from "../../jobs/batches.js";
import { RECORD_NAME } from "../../records/file.js";
import { removeUnused } from "../../records/shared.js";
import { loadEdits, matcher } from "./edits.js";
import { Findings } from "./findings.js";
import { claimReport, junitReport } from "./junit.js";
import { reportOf } from "./report.js";
import type { ReplayPlan } from "./types.js";
import type { FormatFlags } from "../../terminal/annotations.js";
import { errorLine } from "../../terminal/diagnostics.js";
import { present, stderr, type CommonFlags } from "../../terminal/output.js";
import { Progress } from "../../terminal/progress.js";

interface Flags extends CommonFlags, FormatFlags, JobFlags, Omit<ReplayPlan, "edited"> {
  readonly content?: readonly string[];
  readonly junit?: string;
}

/** Small, so that threads end together; large enough that passing one costs little beside it. */
const [LARGEST_BATCH, FEWEST_BATCHES] = [32, 64];

/** Every record once, in an order that is the same on every machine. */
function recordsIn(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) =>
    existsSync(path) && isFolder(path) ? filesUnder(path, RECORD_NAME) : [path],
  );
  if (paths.length === 1) return files;
  return [...new Map(files.map((file) => [resolve(file), file])).values()];
}

async function replay(files: string[], plan: ReplayPlan, { jobs }: Flags): Promise<Findings> {
  const size = Math.min(LARGEST_BATCH, Math.ceil(files.length / FEWEST_BATCHES)) || 1;
  const batches = Array.from({ length: Math.ceil(files.length / size) }, (_, batch) =>
    files.slice(batch * size, (batch + 1) * size),
  );
  const [findings, progress] = [new Findings(files), new Progress(files.length)];
  await runBatches({ name: "replay", plan, jobs }, batches, (results) => {
    for (const result of results) findings.add(result);
    progress.add(results.length);
  }).finally(() => progress.clear());
  return findings;
}

/** Deletes the shared content that the updated records were the last to use. */
function tidy(findings: Findings): string[] {
  const left = new Map<string, Set<string>>();
  for (const { file, previousContent } of findings.updates()) {
    left.set(dirname(file), (left.get(dirname(file)) ?? new Set<string>()).add(previousContent));
  }
  return [...left].flatMap(([folder, hashes]) => removeUnused(folder, hashes));
}

function noRecords(paths: readonly string[]): UserError {
  const message = `No records (*.jsonl) were found in ${paths.join(", ")}.`;
  return new UserError("no-records", message, EXIT.failed);
}

/** Content that no record was played on has not been checked, and so must not seem to pass. */
function unusedEdit(plan: ReplayPlan, { ids }: Findings, others: string[]): UserError | undefined {
  const match = matcher(plan.edited);
  const isGameOf = (file: string, id: string): boolean => {
    try {
      const source = match(file, readText(file));
      return source.id === id && source.content !== undefined;
    } catch {
      // The shard that has this file will say what is wrong with it.
      return false;
    }
  };
  const unused = plan.edited
    .map(({ content }) => idOf(content) ?? "")
    .find((id) => !ids.edited.has(id) && !others.some((file) => isGameOf(file, id)));
  if (unused === undefined) return undefined;
  const known = [...ids.own].sort().map((id) => `"${id}"`);
  const instead = known.length ? ` They are games of ${known.join(", ")}.` : "";
  const message = `No record is a game of "${unused}", so that --content was not tested.${instead}`;
  return new UserError("unused-content", message, EXIT.failed);
}

async function check(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const { shard: { index, count } = { index: 1, count: 1 }, strict, update, bot, force } = flags;
  const plan = { edited: loadEdits(flags.content ?? []), strict, update, bot, force };
  const found = recordsIn(paths);
  const ours = (at: number): boolean => at % count === index - 1;
  const [files, others] = [found.filter((_, at) => ours(at)), found.filter((_, at) => !ours(at))];

  const findings = await replay(files, plan, flags);
  const { json, lines } = reportOf(findings, tidy(findings), flags);
  const problem = found.length === 0 ? noRecords(paths) : unusedEdit(plan, findings, others);
  if (flags.junit) replaceFile(flags.junit, junitReport(findings, problem, flags.shard));
  const error = problem && { code: problem.code, message: problem.message };
  present(flags, { ...json, error }, () => (found.length === 0 ? [] : lines()));
  if (problem) stderr.line(errorLine(problem.message));

  const failures = findings.failures();
  if (failures.some(({ code }) => code.startsWith("cannot-"))) return EXIT.usage;
  return failures.length > 0 || problem ? EXIT.failed : EXIT.ok;
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const stray = (["bot", "force"] as const).find((flag) => flags[flag] && !flags.update);
  if (stray) throw usage(`--${stray} only goes with --update.`);
  if (!flags.junit) return check(paths, flags);
  claimReport(flags.junit);
  try {
    return await check(paths, flags);
  } catch (error) {
    if (error instanceof UserError) {
      replaceFile(flags.junit, junitReport(new Findings([]), error, flags.shard));
    }
    throw error;
  }
}
