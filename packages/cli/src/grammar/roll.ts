import { Option, type Command } from "commander";
import { command, withNotation } from "./command.js";
import * as values from "./values.js";

export function defineRoll(program: Command): void {
  withNotation(command(program, "roll", () => import("../commands/roll.js")))
    .description("roll dice, with the working")
    .addOption(new Option("--seed <seed>", "the same seed gives the same dice").conflicts("faces"))
    .option("--faces <faces>", "use these faces, such as 3,4", values.faces);
}
