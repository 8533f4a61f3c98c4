import { Option, type Command } from "commander";
import type { ExitCode } from "../errors.js";
import * as values from "./values.js";

/** A command's module. It is loaded only when it runs, so that a quick one starts quickly. */
type Handler = { run(...args: never[]): ExitCode | Promise<ExitCode> };

export const CONTENT = "a file, or the id of shipped content";

/** Adds a command, whose `run` is given its arguments and then its flags. */
export function command(program: Command, name: string, load: () => Promise<Handler>): Command {
  const added = program.command(name);
  return added.action(async () => {
    const args = [...(added.processedArgs as unknown[]), added.optsWithGlobals()];
    process.exitCode = await (await load()).run(...(args as never[]));
  });
}

/** For a command that reads dice notation. */
export function withNotation(added: Command): Command {
  return added
    .argument("<notation...>", "such as 4d6kh3+2; quote it if it has any of ! < > * ( ) { }")
    .addOption(
      new Option("--dialect <name>", "whose notation").choices(["default", "roll20", "foundry"]),
    )
    .option("--value <name=number>", "a variable's value; repeatable", values.variables);
}

/** For a command that starts games: the rulebook's options, and how an adventure begins. */
export function withSetup(added: Command): Command {
  return added
    .option("--option <name=value>", "one of the rulebook's options; repeatable", values.options)
    .option("--captain <scores>", "DF16: skill,stamina,luck,crew strike,crew strength")
    .option("--from <section>", "DF16: start at this section")
    .option("--item <id>", "DF16: start with this item; repeatable", values.list)
    .option("--flag <id>", "DF16: start with this flag set; repeatable", values.list);
}

/** For a command that reports problems at lines of files. */
export function withFormat(added: Command): Command {
  const help = "github: annotations, the default in GitHub Actions";
  return added.addOption(new Option("--format <format>", help).choices(["text", "github"]));
}
