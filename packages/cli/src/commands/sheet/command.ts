import { CONTENT, noVerify, withOptions } from "../../options/groups.js";
import { command } from "../command.js";

export default withOptions(command("sheet", () => import("./run.js")))
  .description("show a Dark Side character and its ledger")
  .argument("<character>", `${CONTENT}; or an encounter or a record, with --character`)
  .option("--character <id>", "whose sheet, where there are several")
  .addOption(noVerify())
  .option("--out <file>", "write a sheet (.html, .txt) or a character file (.yaml, .json)")
  .option("--force", "let --out overwrite");
