import type { Context, Imagined } from "@pirate/core";
import { playOut, type Bot, type SearchOptions } from "@pirate/core/bots";
import { actions } from "../actions.js";
import type { Df16Command } from "../commands.js";
import { publicAdventure } from "../content/public.js";
import type { Adventure } from "../model/adventure.js";
import type { Df16State } from "../model/state.js";
import type { Df16View } from "../model/view.js";
import { settingsOf } from "../options.js";
import { checkSetup, initialState } from "../rules/setup.js";
import { bootyOf } from "../rules/wager.js";
import { df16 } from "../ruleset.js";
import type { Df16 } from "../types.js";
import { Habits } from "./habits.js";
import { smartBot } from "./smart.js";

/** Practice can settle on a fair route and miss a better, so it starts afresh this many times. */
const PUPILS = 4;
/** Each plays so many games for each choice in the book, within so many commands in all. */
const PRACTICE = { games: 20, commands: 110_000 };
const LONGEST_GAME = 1000;
/** Each is then tried over this share of its practice. */
const TRIAL = 1 / 6;
/** The smart bot takes a hundred times as long to play a game. */
const SMART = { games: 20, playouts: 16 };
/** After so many moves out of a fight with no new section, the captain is going round in circles. */
const CIRCLING = 40;

/** A loss with much booty is nearer to a win than one with none, which shows practice the way. */
function nearness({ ending, sheet }: Df16State, { wager }: Adventure): number {
  const booty = wager ? bootyOf(sheet.counters, wager.slaveValue) / (wager.rivalBooty + 1) : 0;
  if (ending?.outcome === "win")
    return wager ? 0.85 + Math.max(0, Math.min(0.15, 0.375 * (booty - 1))) : 1;
  return ending ? (ending.reason === "wager" ? 0.7 : 0.3) * Math.min(1, booty) : 0;
}

interface Player {
  readonly bot: Bot<Df16>;
  readonly wins: number;
}

function tried(opening: Imagined<Df16>, bot: Bot<Df16>, games: number): Player {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const how = { bot, seed: `trial/${game}`, maxCommands: LONGEST_GAME };
    wins += Number(playOut(df16, opening, how).outcome === "win");
  }
  return { bot, wins: wins / games };
}

function practised(opening: Imagined<Df16>, book: Adventure, pupil: number): Player {
  const choices = Object.values(book.sections).flatMap((section) => section.choices ?? []);
  const [habits, most] = [new Habits(), PRACTICE.games * (10 + choices.length)];
  let [games, commands] = [0, 0];
  for (let done = 0; done < 1; done = Math.max(++games / most, commands / PRACTICE.commands)) {
    const how = { bot: habits.practise, seed: `practice/${pupil}/${games}` };
    const played = playOut(df16, opening, { ...how, maxCommands: LONGEST_GAME });
    commands += played.commands;
    habits.learn(nearness(played.state, book), 1 - done);
  }
  return tried(opening, habits.play, Math.ceil(TRIAL * games));
}

/** Every listed command, a short rest and a full one, and five of the numbers that may be given. */
function candidates(view: Df16View): Df16Command[] {
  const { commands, bounds } = actions(view);
  const more = bounds.flatMap((one): Df16Command[] => {
    if (one.type === "rest")
      return [...new Set([Math.min(2, one.max), one.max])].map((days) => ({ type: "rest", days }));
    if (one.type !== "give-number") return [];
    const values = [0, 1, 2, 3, 4].map(
      (at) => one.min + Math.round(((one.max - one.min) * at) / 4),
    );
    return [...new Set(values)].map((value) => ({ type: "give-number", value }));
  });
  return [...commands, ...more];
}

/** Behind a riddle that must be solved, no playout ends, and each search would cost its most. */
function unlessCircling(): typeof candidates {
  let [visited, moves] = [0, 0];
  return (view) => {
    if (view.story.visited.length !== visited) [visited, moves] = [view.story.visited.length, 0];
    if (!view.fight) moves++;
    return moves > CIRCLING ? [] : candidates(view);
  };
}

function openingOf(
  book: Adventure,
  { setup = {}, options = {} }: Partial<Context<Df16>>,
): Imagined<Df16> {
  const given = { content: book, setup, options, settings: settingsOf(book, options) };
  // A set-up may name what lies behind a riddle, and so is not in this book.
  const context = checkSetup(given).length > 0 ? { ...given, setup: {} } : given;
  return { state: initialState(context), context };
}

/**
 * What `searchBot` needs to play an adventure well. Whether a detour is worth its days shows only at
 * the end of a book, so this first learns a way through it by practice, which takes several
 * seconds for a long one. It reads only the public part, and so gives up at every riddle.
 * Give it the game's `setup` and `options`, if it has any, since they may open other ways.
 */
export function searchGuide(
  adventure: Adventure | null,
  start: Partial<Pick<Context<Df16>, "setup" | "options">> = {},
): SearchOptions<Df16> {
  if (!adventure) return { policy: smartBot(), candidates: () => [] };
  const book = publicAdventure(adventure);
  const opening = openingOf(book, start);
  const best = Array.from({ length: PUPILS }, (_, pupil) => practised(opening, book, pupil)).reduce(
    (leader, player) => (player.wins > leader.wins ? player : leader),
  );
  const guide: SearchOptions<Df16> = {
    candidates: unlessCircling(),
    caution: 2,
    evaluate: ({ state }) => (state.ending?.outcome === "win" ? 1 : nearness(state, book) / 4),
  };
  // Practice may never find the end of a long or winding book, where the smart bot takes bearings.
  const smart = best.wins < 0.5 && tried(opening, smartBot(book), SMART.games);
  return smart && smart.wins > best.wins
    ? { ...guide, policy: smart.bot, playouts: SMART.playouts }
    : { ...guide, policy: best.bot, playouts: 300 };
}
