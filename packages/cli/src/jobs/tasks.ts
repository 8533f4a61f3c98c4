import { replayer } from "../commands/replay/batch.js";
import { simulator } from "../commands/simulate/batch.js";

/**
 * The work that `--jobs` can spread. Each thread is given the plan once, and gets from it the
 * function that does a batch. Plans, batches and results are plain data.
 */
const TASKS = { replay: replayer, simulate: simulator };

export type Task = keyof typeof TASKS;
export type PlanOf<Name extends Task> = Parameters<(typeof TASKS)[Name]>[0];
export type Batch<Name extends Task> = Parameters<ReturnType<(typeof TASKS)[Name]>>[0];
export type Result<Name extends Task> = ReturnType<ReturnType<(typeof TASKS)[Name]>>;

type Work<Name extends Task> = (batch: Batch<Name>) => Result<Name>;

export function startTask<Name extends Task>(name: Name, plan: PlanOf<Name>): Work<Name> {
  return (TASKS[name] as (plan: PlanOf<Name>) => Work<Name>)(plan);
}
