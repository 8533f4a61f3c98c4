import { Option, type Command } from "commander";
import { command, CONTENT, withFormat, withSetup } from "./command.js";
import * as values from "./values.js";

const BOTS = "random or smart, or one a seat with commas";

function withGame(added: Command): Command {
  return withSetup(added.option("--seed <seed>", "the same seed gives the same dice"))
    .option("--players <count>", "skirmish: how many crews", values.count)
    .option("--crew <crew>", "skirmish: each seat's crew, by id or file; repeatable", values.list)
    .option("--keeper", "skirmish: add a seat that runs the NPCs");
}

function withJobs(added: Command): Command {
  return added
    .option("--jobs <count>", "how many threads to use (default: 1)", values.count)
    .option("--shard <i/n>", "do only part i of n, from 1", values.shard);
}

/** The commands that play games, of any rule set. */
export function defineGames(program: Command): void {
  command(program, "list", () => import("../commands/list.js"))
    .description("list the shipped content, or the entries of one file")
    .argument("[content]", "a catalogue, a market, npcs or a scenario");

  withGame(command(program, "play", () => import("../commands/play.js")))
    .description("play in the terminal, saving after each command")
    .argument("[content]", CONTENT)
    .option("--bot <name>", `play unattended: ${BOTS}`, values.bots)
    .addOption(
      new Option("--dice <source>", "table: type in the faces of real dice").choices(["table"]),
    )
    .option("--resume <file>", "go on with a saved game")
    .option("--record <file>", "save the game here")
    .option("--force", "let --record overwrite");

  withJobs(withGame(command(program, "simulate", () => import("../commands/simulate.js"))))
    .description("have bots play, and report on balance")
    .argument("<content>", CONTENT)
    .option("--games <count>", "how many games", values.count, 1000)
    .option("--bot <name>", `${BOTS} (default: smart)`, values.bots)
    .option(
      "--expect <outcome=min..max>",
      "fail if out of range, in percent: win=25..60, crew=40..60, crew:reds=40..60; repeatable",
      values.expectations,
    )
    .option("--record <folder>", "write each game's record here")
    .option("--force", "let --record overwrite");

  withFormat(withJobs(command(program, "replay", () => import("../commands/replay.js"))))
    .description("verify records against the rules, and against edited content")
    .argument("<records...>", "records, or folders of them")
    .option(
      "--content <content>",
      "use this instead of recorded content of the same id; repeatable",
      values.several,
    )
    .option("--strict", "fail on unfinished games too")
    .option("--junit <file>", "write a JUnit XML report")
    .option("--update", "rewrite the records as today's rules and content play them")
    .option("--bot <name>", `finish the games that --update cuts short: ${BOTS}`, values.bots)
    .option("--force", "let --update cut games short, and rewrite records that were altered");
}
