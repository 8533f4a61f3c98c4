import { withNotation } from "../../options/groups.js";
import * as values from "../../options/values.js";
import { command } from "../command.js";

export default withNotation(command("odds", () => import("./run.js")))
  .description("draw the exact odds of a roll")
  .option("--at-least <total>", "add the chance of this total or more", values.number)
  .option("--against <notation>", "add the chances of beating and tying with this roll")
  .option("--depth <count>", "how far to follow exploding dice (default: 10)", values.whole);
