import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Shard } from "@pirate/core/bots";
import type { Tinypool } from "tinypool";
import { UserError } from "../errors.js";
import { startTask, type Batch, type PlanOf, type Result, type Task } from "./tasks.js";
import type { Answer } from "./worker.js";

/** The flags that split long work. */
export interface JobFlags {
  readonly jobs?: number;
  readonly shard?: Shard;
}

/** How many batches a pooled thread holds, so that it has work while this one is busy with its own. */
const AHEAD = 3;

async function startPool(threads: number, workerData: object): Promise<Tinypool> {
  return new (await import("tinypool")).Tinypool({
    filename: new URL("worker.js", import.meta.url).href,
    workerData,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: AHEAD,
    // With atomics, a thread answers none of the batches that it holds until it has done them all.
    useAtomics: false,
  });
}

/**
 * Runs batches on `jobs` threads, of which this is one. `take` is given each result as it comes,
 * in no set order, and nothing is kept here.
 */
export async function runBatches<Name extends Task>(
  { name, plan, jobs = 1 }: { name: Name; plan: PlanOf<Name>; jobs: number | undefined },
  batches: readonly Batch<Name>[],
  take: (result: Result<Name>) => void,
): Promise<void> {
  // Threads far beyond the cores would only use up memory.
  const pooled = Math.max(0, Math.min(jobs, batches.length, 2 * availableParallelism()) - 1);
  const pool = pooled > 0 ? await startPool(pooled, { name, plan }) : undefined;
  const queue = batches.values();
  const errors: unknown[] = [];

  async function lane(run: (batch: Batch<Name>) => Promise<Result<Name>>): Promise<void> {
    try {
      for (const batch of queue) {
        if (errors.length > 0) return;
        take(await run(batch));
      }
    } catch (error) {
      errors.push(error);
    }
  }

  let work: ReturnType<typeof startTask<Name>> | undefined;
  async function here(batch: Batch<Name>): Promise<Result<Name>> {
    // The pool's answers are read, and its threads fed, only between our own batches.
    await setImmediate();
    return (work ??= startTask(name, plan))(batch);
  }

  async function there(batch: Batch<Name>): Promise<Result<Name>> {
    const answer = (await pool?.run(batch)) as Answer<Name>;
    if ("result" in answer) return answer.result;
    throw new UserError(answer.mistake.code, answer.mistake.message, answer.mistake.exit);
  }

  // Even after an error every lane ends its batch, so that no thread is stopped as it writes a file.
  await Promise.all([lane(here), ...Array.from({ length: pooled * AHEAD }, () => lane(there))]);
  await pool?.destroy();
  if (errors.length > 0) throw errors[0];
}
