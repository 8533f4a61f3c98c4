export { randomBot, type Bot } from "./bot.js";
export { coveringGames, type Cover, type CoverOptions } from "./cover.js";
export { botDice, MAX_COMMANDS, nextMove, playGame, type Bots, type PlayOptions } from "./play.js";
export type { Playthrough } from "./play.js";
export { simulate, type Shard, type SimulateOptions, type Simulation } from "./simulate.js";
