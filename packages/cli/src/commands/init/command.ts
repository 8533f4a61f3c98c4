import { command } from "../command.js";

export default command("init", () => import("./run.js"))
  .description("write a small valid file to start from")
  .argument("<kind>", "adventure, scenario, character or any other kind of content")
  .argument("<file>", "the file to write: YAML, or .json")
  .option("--force", "overwrite the file, and its schema");
