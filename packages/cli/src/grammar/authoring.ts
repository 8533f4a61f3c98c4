import type { Command } from "commander";
import { command, withFormat } from "./command.js";
import * as values from "./values.js";

/** The commands for those who write content. */
export function defineAuthoring(program: Command): void {
  command(program, "init", () => import("../commands/init.js"))
    .description("write a small valid file to start from")
    .argument("<kind>", "adventure, scenario, character or any other kind of content")
    .argument("<file>", "the file to write: YAML, or .json")
    .option("--force", "overwrite the file, and its schema");

  command(program, "import", () => import("../commands/import.js"))
    .description("turn a Twine or numbered story into an adventure")
    .argument("<story>", "Twee 3, HTML from Twine 2, or numbered text in English or French")
    .option("--out <file>", "the adventure to write; with none, standard output")
    .option("--force", "let --out overwrite");

  withFormat(command(program, "validate", () => import("../commands/validate.js")))
    .description("check content")
    .argument("[content...]", "files, folders or ids; with none, all that ships")
    .option("--strict", "fail on warnings too")
    .option("--watch", "check again whenever a file changes")
    .option("--budget <commands>", "how far to search an adventure (default: 200000)", values.count)
    .option("--record <folder>", "write the record of a game that meets each problem")
    .option("--force", "let --record overwrite");

  command(program, "draw", () => import("../commands/draw.js"))
    .description("draw content or a record as SVG")
    .argument("<content>", "a file, the id of shipped content, or a record")
    .option("--step <count>", "a record after this many commands (default: all)", values.number)
    .option("--scenario <id>", "which of a campaign's scenarios (default: the first)")
    .option("--out <file>", "the SVG file to write; with none, standard output")
    .option("--force", "let --out overwrite what is not an earlier drawing");
}
