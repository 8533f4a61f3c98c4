export { generateCharacter, MOST_XP, type GenerateOptions } from "./generate.js";
