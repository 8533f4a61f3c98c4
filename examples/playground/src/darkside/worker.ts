import { smartBot } from "@pirate/darkside/bots";
import { generateCharacter } from "@pirate/darkside/generator";
import { expose } from "comlink";

const api = { move: smartBot(), generate: generateCharacter };

/** What the Dark Side screen may ask. */
export type Api = typeof api;
expose(api);
