// What each of the pool's threads runs.
import { Tinypool } from "tinypool";
import { replayer } from "../commands/replay/batch.js";
import { simulator } from "../commands/simulate/batch.js";
import { UserError } from "../errors.js";

const { name, plan } = Tinypool.workerData as { name: string; plan: never };
const work = [replayer, simulator].find((start) => start.name === name)?.(plan);

/** A user's mistake comes back as data, since an error loses its class on leaving a thread. */
export default function answer(batch: never): object {
  try {
    return { result: work?.(batch) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { mistake: [error.code, error.message, error.exit] };
  }
}
