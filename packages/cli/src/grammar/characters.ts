import type { Command } from "commander";
import { command, CONTENT } from "./command.js";
import * as values from "./values.js";

/** The commands for Dark Side's characters. */
export function defineCharacters(program: Command): void {
  command(program, "sheet", () => import("../commands/sheet.js"))
    .description("show a Dark Side character and its ledger")
    .argument("<character>", `${CONTENT}; or an encounter or a record, with --character`)
    .option("--character <id>", "whose sheet, where there are several")
    .option("--out <file>", "write a sheet (.html, .txt) or a character file (.yaml, .json)")
    .option("--force", "let --out overwrite");

  command(program, "generate", () => import("../commands/generate.js"))
    .description("make a Dark Side character")
    .option("--seed <seed>", "the same seed gives the same character")
    .option("--type <type>", "human, humanoid, alien or droid")
    .option("--species <id>", "an alien's species")
    .option("--model <id>", "a droid's model")
    .option("--background <id>", "one of the catalogue's backgrounds")
    .option("--flame <side>", "dark, light or neutral")
    .option("--xp <count>", "XP earned and spent since creation", values.count)
    .option("--name <name>", "its name")
    .option("--id <id>", "its id")
    .option("--catalogue <content>", "a catalogue other than the one that ships")
    .option("--out <file>", "write it here, as YAML or .json")
    .option("--force", "let --out overwrite");
}
