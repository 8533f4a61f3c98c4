// The program with `roll` alone, which bin/pirate.js prefers since it starts sooner.
import { defineRoll } from "./commands/roll/command.js";
import { runProgram } from "./program.js";

void runProgram([defineRoll]);
