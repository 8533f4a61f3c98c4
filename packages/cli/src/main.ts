import { defineDraw } from "./commands/draw/command.js";
import { defineFight } from "./commands/fight/command.js";
import { defineGenerate } from "./commands/generate/command.js";
import { defineImport } from "./commands/import/command.js";
import { defineInit } from "./commands/init/command.js";
import { defineList } from "./commands/list/command.js";
import { defineOdds } from "./commands/odds/command.js";
import { definePlay } from "./commands/play/command.js";
import { defineReplay } from "./commands/replay/command.js";
import { defineRoll } from "./commands/roll/command.js";
import { defineSheet } from "./commands/sheet/command.js";
import { defineSimulate } from "./commands/simulate/command.js";
import { defineSolve } from "./commands/solve/command.js";
import { defineValidate } from "./commands/validate/command.js";
import { runProgram } from "./program.js";

await runProgram([
  defineList,
  definePlay,
  defineSimulate,
  defineReplay,
  defineInit,
  defineImport,
  defineValidate,
  defineDraw,
  defineRoll,
  defineOdds,
  defineFight,
  defineSolve,
  defineSheet,
  defineGenerate,
]);
