import { defineAuthoring } from "./grammar/authoring.js";
import { defineCharacters } from "./grammar/characters.js";
import { defineGames } from "./grammar/games.js";
import { defineOdds } from "./grammar/odds.js";
import { defineRoll } from "./grammar/roll.js";
import { runProgram } from "./program.js";

await runProgram([defineGames, defineAuthoring, defineRoll, defineOdds, defineCharacters]);
