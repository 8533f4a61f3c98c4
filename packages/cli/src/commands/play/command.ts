import { Option } from "commander";
import { BOTS, CONTENT, noVerify, withGame } from "../../options/groups.js";
import * as values from "../../options/values.js";
import { command } from "../command.js";

export default withGame(command("play", () => import("./run.js")))
  .description("play in the terminal, saving after each command")
  .argument("[content]", CONTENT)
  .option("--bot <name>", `play unattended: ${BOTS}`, values.bots)
  .addOption(
    new Option("--dice <source>", "table: type in the faces of real dice").choices(["table"]),
  )
  .option("--resume <file>", "go on with a saved game")
  .addOption(noVerify())
  .option("--record <file>", "save the game here")
  .option("--force", "let --record overwrite");
