import type { Command } from "commander";
import { command } from "../command.js";

export function defineImport(program: Command): void {
  command(program, "import", () => import("./run.js"))
    .description("turn a Twine or numbered story into an adventure")
    .argument("<story>", "Twee 3, HTML from Twine 2, or numbered text in English or French")
    .option("--out <file>", "the adventure to write; with none, standard output")
    .option("--force", "let --out overwrite");
}
