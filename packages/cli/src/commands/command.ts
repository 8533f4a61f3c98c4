import type { Command } from "commander";
import type { ExitCode } from "../errors.js";

/**
 * A command's `run.ts`. It is loaded only when it runs, and the `command.ts` beside it imports no
 * other package of ours, so that `--help` and the quick commands start quickly.
 */
type Handler = { run(...args: never[]): ExitCode | Promise<ExitCode> };

/** Adds a command, whose `run` is given its arguments and then its flags. */
export function command(program: Command, name: string, load: () => Promise<Handler>): Command {
  const added = program.command(name);
  return added.action(async () => {
    const args = [...(added.processedArgs as unknown[]), added.optsWithGlobals()];
    process.exitCode = await (await load()).run(...(args as never[]));
  });
}
