import { command } from "../command.js";

export default command("import", () => import("./run.js"))
  .description("turn a Twine or numbered story into an adventure")
  .argument("<story>", "Twee 3, HTML or JSON from Twine 2, or numbered text in English or French")
  .option("--out <file>", "the adventure to write; with none, standard output")
  .option("--force", "let --out overwrite");
