import { advance, createGame, dispatch, outcomeOf, RULES, writeRecord } from "@pirate/core";
import { botDice, nextMove } from "@pirate/core/bots";
import { shelfOf } from "./shelf.js";
import { play } from "./tables.js";

const MOST_COMMANDS = 600;
const FIRST_GAMES = { df16: 4, skirmish: 2, darkside: 2 };
const MOST_GAMES = 36;
const stocks = new Map();

function byType(moves) {
  const groups = {};
  for (const move of moves) (groups[move.command.type] ??= []).push(move);
  return groups;
}

/**
 * A real game. Its `moves` hold the game as it stood before each, and are grouped by type, so that
 * a rare command is chosen as often as a common one.
 */
function stockGame(game, { id, content }, bots, seed) {
  const table = play(game, content, bots, seed, MOST_COMMANDS);
  let now = createGame(table.ruleset, table.setup, { ...table.options, seed });
  const moves = [];
  for (const { actor, command } of table.played.steps) {
    if (actor === RULES) continue;
    moves.push({ before: now, actor, command });
    now = dispatch(now, command, { actor }).game;
  }
  return {
    ...table,
    id,
    moves: Object.values(byType(moves)),
    last: now,
    record: writeRecord(now, { shareContent: true }),
  };
}

/**
 * One of the games that the property tests damage, played when it is first asked for. Later cases
 * choose among more of them, so that a short run pays for few.
 */
export function stockOf(game, at, caseIndex) {
  const shelf = shelfOf(game);
  const index = at % Math.min(MOST_GAMES, FIRST_GAMES[game] + Math.floor(caseIndex / 200));
  const key = `${game}/${index}`;
  if (!stocks.has(key)) {
    const bots = (index + Math.floor(index / shelf.length)) % 2 ? "random" : "smart";
    stocks.set(key, stockGame(game, shelf[index % shelf.length], bots, key));
  }
  return stocks.get(key);
}

/** Input that should have been refused may do its harm only later. */
export function playOn(game, bot, commands) {
  const dice = botDice(game.steps);
  game = advance(game).game ?? game;
  for (let left = commands; left > 0 && outcomeOf(game) === undefined; left--) {
    const move = nextMove(game, bot, dice);
    const result = move && dispatch(game, move.command, move);
    if (result?.status !== "done") break;
    game = result.game;
  }
  return game;
}
