import { BOTS, withFormat, withJobs, withRuleset } from "../../options/groups.js";
import * as values from "../../options/values.js";
import { command } from "../command.js";

export default withFormat(withJobs(withRuleset(command("replay", () => import("./run.js")))))
  .description("verify records against the rules, and against edited content")
  .argument("<records...>", "records, or folders of them")
  .option(
    "--content <content>",
    "use this instead of recorded content of the same id; repeatable",
    values.several,
  )
  .option("--strict", "fail on unfinished games too")
  .option(
    "--min-coverage <[kind=]percent>",
    "fail if the records meet less of the content: 90, or choices=95; repeatable",
    values.floors,
  )
  .option("--junit <file>", "write a JUnit XML report")
  .option("--update", "rewrite the records as today's rules and content play them")
  .option("--bot <name>", `finish again the games that --update cuts short: ${BOTS}`, values.bots)
  .option("--force", "let --update cut games short, and rewrite records that were altered")
  .option("--prune", "delete shared content that no record in its folder names");
