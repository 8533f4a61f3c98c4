import type { Command } from "commander";
import { command, CONTENT, withNotation, withSetup } from "./command.js";
import * as values from "./values.js";

/** The commands that work out chances. */
export function defineOdds(program: Command): void {
  withNotation(command(program, "odds", () => import("../commands/odds.js")))
    .description("draw the exact odds of a roll")
    .option("--at-least <total>", "add the chance of this total or more", values.number)
    .option("--against <notation>", "add the chances of beating and tying with this roll")
    .option("--depth <count>", "how far to follow exploding dice (default: 10)", values.count);

  command(program, "fight", () => import("../commands/fight.js"))
    .description("give the odds of a DF16 duel or battle")
    .argument("<you>", "skill/stamina, or a crew's strike/strength: 10/20")
    .argument("<enemies...>", "the same for each enemy: 9/8")
    .option("--together", "the enemies all fight at once")
    .option("--ally <scores>", "an ally's skill/stamina; repeatable", values.several)
    .option("--rounds <count>", "stop after this many rounds", values.count);

  withSetup(command(program, "solve", () => import("../commands/solve.js")))
    .description("give an adventure's chance of winning with best play")
    .argument("<adventure>", CONTENT)
    .option("--no-riddles", "the reader fails every riddle")
    .option("--budget <positions>", "the most for an exact answer (default: 300000)", values.count)
    .option(
      "--games <count>",
      "past the budget, games to learn from (default: 20000)",
      values.count,
    )
    .option("--seed <seed>", "past the budget, the seed of the estimate");
}
