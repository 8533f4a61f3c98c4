// The program with `roll` alone, which bin/pirate.js prefers since it starts sooner.
import roll from "./commands/roll/command.js";
import { runProgram } from "./program.js";

void runProgram([roll]);
