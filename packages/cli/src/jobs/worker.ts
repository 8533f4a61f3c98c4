// What each of the pool's threads runs.
import { Tinypool } from "tinypool";
import { UserError } from "../errors.js";
import { startTask, type Batch, type PlanOf, type Result, type Task } from "./tasks.js";

/** A user's mistake comes back as data, since an error loses its class on leaving a thread. */
export type Answer<Name extends Task> =
  { result: Result<Name> } | { mistake: Pick<UserError, "code" | "message" | "exit"> };

const { name, plan } = Tinypool.workerData as { name: Task; plan: PlanOf<Task> };
const work = startTask(name, plan);

export default function answer(batch: Batch<Task>): Answer<Task> {
  try {
    return { result: work(batch) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { mistake: { code: error.code, message: error.message, exit: error.exit } };
  }
}
