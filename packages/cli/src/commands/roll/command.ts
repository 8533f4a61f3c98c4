import { Option } from "commander";
import { withNotation } from "../../options/groups.js";
import * as values from "../../options/values.js";
import { command } from "../command.js";

export default withNotation(command("roll", () => import("./run.js")))
  .description("roll dice, with the working")
  .addOption(
    new Option(
      "--seed <seed>",
      "the same seed gives the same dice, so whoever knows it can foresee them",
    ).conflicts("faces"),
  )
  .option("--faces <faces>", "use these faces, such as 3,4", values.faces);
