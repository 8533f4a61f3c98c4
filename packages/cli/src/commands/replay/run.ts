import { idOf } from "../../content.js";
import { EXIT, usage, UserError, type ExitCode } from "../../errors.js";
import { filesIn } from "../../files/reading.js";
import { writeFile } from "../../files/writing.js";
import { runBatches, type JobFlags } from "../../jobs/batches.js";
import { RECORD_NAME, recordText } from "../../records/file.js";
import { homeOf, removeUnused } from "../../records/shared.js";
import { loadEdits, matcher } from "./edits.js";
import { Findings } from "./findings.js";
import { checkReport, junitReport } from "./junit.js";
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

interface Checked {
  readonly findings: Findings;
  readonly removed: readonly string[];
  /** What is wrong with the run as a whole. */
  readonly problem?: UserError;
}

/** Small, so that threads end together; large enough that passing one costs little beside it. */
const [LARGEST_BATCH, FEWEST_BATCHES] = [32, 64];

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
  const updates = findings.updates();
  const left = new Set(updates.map(({ previousContent }) => previousContent));
  const folders = new Set(updates.map(({ file }) => homeOf(file)));
  return [...folders].flatMap((folder) => removeUnused(folder, (hash) => left.has(hash)));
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
      const source = match(file, recordText(file));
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

async function check(paths: readonly string[], flags: Flags): Promise<Checked> {
  const { shard: { index, count } = { index: 1, count: 1 }, strict, update, bot, force } = flags;
  const plan = { edited: loadEdits(flags.content ?? []), strict, update, bot, force };
  const found = filesIn(paths, RECORD_NAME);
  const ours = (at: number): boolean => at % count === index - 1;
  const [files, others] = [found.filter((_, at) => ours(at)), found.filter((_, at) => !ours(at))];
  const findings = await replay(files, plan, flags);
  const problem = found.length === 0 ? noRecords(paths) : unusedEdit(plan, findings, others);
  return { findings, removed: tidy(findings), problem };
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const stray = (["bot", "force"] as const).find((flag) => flags[flag] && !flags.update);
  if (stray) throw usage(`--${stray} only goes with --update.`);
  if (flags.junit) checkReport(flags.junit);
  const writeReport = (findings: Findings, problem?: UserError): void => {
    if (flags.junit) writeFile(flags.junit, junitReport(findings, problem, flags.shard), true);
  };
  const { findings, removed, problem } = await check(paths, flags).catch((error: unknown) => {
    if (error instanceof UserError) writeReport(new Findings([]), error);
    throw error;
  });
  writeReport(findings, problem);

  const { json, lines } = reportOf(findings, removed, flags);
  const error = problem && { code: problem.code, message: problem.message };
  present(flags, { ...json, error }, () => (problem?.code === "no-records" ? [] : lines()));
  if (problem) stderr.line(errorLine(problem.message));
  const failures = findings.failures();
  if (failures.some(({ code }) => code.startsWith("cannot-"))) return EXIT.usage;
  return failures.length > 0 || problem ? EXIT.failed : EXIT.ok;
}
