export { lawfulBot, randomBot, type Bot } from "./bot.js";
export { coveringGames, type Cover, type CoverOptions } from "./cover.js";
export { botDice, MAX_COMMANDS, nextMove, playGame, type Bots, type PlayOptions } from "./play.js";
export type { Playthrough } from "./play.js";
export { playOut, type Playout, type PlayoutOptions } from "./playout.js";
export { searchBot, type Candidate, type SearchOptions } from "./search.js";
export { simulate, type Shard, type SimulateOptions, type Simulation } from "./simulate.js";
