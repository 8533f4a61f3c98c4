import { EXIT, usage, UserError, type ExitCode } from "../../errors.js";
import { filesIn } from "../../files/reading.js";
import { ownAdapter } from "../../games/games.js";
import { blaming } from "../../games/own/blame.js";
import { runBatches } from "../../jobs/batches.js";
import { RECORD_NAME } from "../../records/file.js";
import { homeOf, removeUnused } from "../../records/shared.js";
import { errorLine } from "../../terminal/diagnostics.js";
import { present, stderr } from "../../terminal/output.js";
import { replayer } from "./batch.js";
import { loadEdits, unusedEdit } from "./edits.js";
import { checkReport, writeReport } from "./junit.js";
import { reportOf } from "./report.js";
import type { Replayed, ReplayFlags } from "./types.js";

/** Small, so that threads end together; large enough that passing one costs little beside it. */
const [LARGEST_BATCH, FEWEST_BATCHES] = [32, 64];

/** Deletes the shared content that the updated records were the last to use. */
function tidy(results: readonly Replayed[]): string[] {
  const updated = results.filter(({ update }) => update);
  const left = new Set(updated.map(({ previousContent }) => previousContent));
  const folders = new Set(updated.map(({ file }) => homeOf(file)));
  return [...folders].flatMap((folder) => removeUnused(folder, (hash) => left.has(hash)));
}

/** What came of each record of this shard, and what is wrong with the run as a whole. */
async function replay(paths: string[], flags: ReplayFlags): Promise<[Replayed[], UserError?]> {
  const own = await ownAdapter(flags.ruleset);
  const plan = { ...flags, edits: loadEdits(flags.content ?? [], own) };
  const found = filesIn(paths, RECORD_NAME);
  const none = `No records (*.jsonl) were found in ${paths.join(", ")}.`;
  if (found.length === 0) return [[], new UserError("no-records", none, EXIT.failed)];

  const { index = 1, count = 1 } = flags.shard ?? {};
  const ours = (at: number): boolean => at % count === index - 1;
  const [files, others] = [found.filter((_, at) => ours(at)), found.filter((_, at) => !ours(at))];
  const size = Math.min(LARGEST_BATCH, Math.ceil(files.length / FEWEST_BATCHES)) || 1;
  const batches = Array.from({ length: Math.ceil(files.length / size) }, (_, batch) =>
    files.slice(batch * size, (batch + 1) * size),
  );
  const task = { start: replayer, plan, batches, total: files.length };
  const results = (await runBatches(task, flags.jobs)).flat();
  return [results, unusedEdit(plan.edits, results, others, own)];
}

export async function run(paths: string[], flags: ReplayFlags): Promise<ExitCode> {
  const stray = (["bot", "force"] as const).find((flag) => flags[flag] && !flags.update);
  if (stray) throw usage(`--${stray} only goes with --update.`);
  if (flags.junit) checkReport(flags.junit);
  const [results, problem] = await blaming(flags.ruleset, () => replay(paths, flags)).catch(
    (error: unknown) => {
      if (error instanceof UserError) writeReport([], error, flags);
      throw error;
    },
  );
  writeReport(results, problem, flags);

  const { json, lines } = reportOf(results, tidy(results), flags);
  const error = problem && { code: problem.code, message: problem.message };
  present(flags, { ...json, error }, () => (problem?.code === "no-records" ? [] : lines()));
  if (problem) stderr.line(errorLine(problem.message));
  if (results.some(({ failure }) => failure?.code.startsWith("cannot-"))) return EXIT.usage;
  return problem || results.some(({ failure }) => failure) ? EXIT.failed : EXIT.ok;
}
