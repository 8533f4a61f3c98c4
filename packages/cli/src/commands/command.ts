import { Command } from "commander";
import { EXIT, type ExitCode } from "../errors.js";

/**
 * A command's `run.ts`. It is loaded only when it runs, and the `command.ts` beside it imports no
 * other package of ours, so that `--help` and the quick commands start quickly.
 */
type Handler = { run(...args: never[]): Ending<ExitCode> | Ending<void> };

type Ending<Result> = Result | Promise<Result>;

/** A command whose `run` is given its arguments and then its flags, and may give an exit code. */
export function command(name: string, load: () => Promise<Handler>): Command {
  const made = new Command(name);
  return made.action(async () => {
    const args = [...(made.processedArgs as unknown[]), made.optsWithGlobals()];
    process.exitCode = (await (await load()).run(...(args as never[]))) ?? EXIT.ok;
  });
}
