import { withOptions } from "../../options/groups.js";
import * as values from "../../options/values.js";
import { command } from "../command.js";

export default withOptions(command("generate", () => import("./run.js")))
  .description("make a Dark Side character")
  .option("--seed <seed>", "the same seed gives the same character")
  .option("--type <type>", "human, humanoid, alien or droid")
  .option("--species <id>", "an alien's species")
  .option("--model <id>", "a droid's model")
  .option("--background <id>", "one of the catalogue's backgrounds")
  .option("--flame <side>", "dark, light or neutral")
  .option("--xp <count>", "XP earned and spent since creation", values.whole)
  .option("--name <name>", "its name")
  .option("--id <id>", "its id")
  .option("--catalogue <content>", "a catalogue other than the one that ships")
  .option("--out <file>", "write it here, as YAML or .json")
  .option("--force", "let --out overwrite");
