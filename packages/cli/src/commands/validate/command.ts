import { withFormat, withOptions } from "../../options/groups.js";
import * as values from "../../options/values.js";
import { command } from "../command.js";

export default withOptions(withFormat(command("validate", () => import("./run.js"))))
  .description("check content")
  .argument("[content...]", "files, folders or ids; with none, all that ships")
  .option("--strict", "fail on warnings too")
  .option("--watch", "check again whenever a file changes")
  .option("--budget <commands>", "how far to search an adventure (default: 200000)", values.count)
  .option("--record <folder>", "write the record of a game that meets each problem")
  .option("--force", "let --record overwrite");
