import { randomInteger, randomItem } from "@pirate/core";
import type { Bot } from "@pirate/core/bots";
import type { DiceSource } from "@pirate/dice";
import { actions } from "../actions.js";
import type { Df16Command } from "../commands.js";
import { publicAdventure, waitsWithin } from "../content/public.js";
import type { Adventure } from "../model/adventure.js";
import type { Df16State, Fight } from "../model/state.js";
import { stateOf, type Df16View } from "../model/view.js";
import { Allowance } from "../planning/allowance.js";
import { flightBar } from "../rules/blows.js";
import type { Df16 } from "../types.js";
import { Appraiser } from "./appraise.js";
import { bearingsOf } from "./bearings.js";
import { randomBot } from "./random.js";
import { attack, decideLuck, oddsIn } from "./tactics.js";

/** How many choices it reads past the one in hand. */
const DEPTH = 1;
/** One time in this many, in a section that it has seen before, it tries something else. */
const RESTLESSNESS = 12;
/** One of those times in this many, even a poor way will do: it may be the only way out. */
const DESPERATION = 40;
/** The work that it gives to one move. Past that it guesses. */
const MOST_WORK = 4_000_000;
/** With no book to read, it flees a fight that is lost more often than this. */
const MOST_RISK = 0.4;

/** An item is spent only for a gain of this much: a potion is better kept than half wasted. */
const THRIFT = 1.06;
/** One time in this many it leaves a kept item alone, or one that always helps would stop the game. */
const WEARINESS = 5;

interface Option {
  readonly command: Df16Command;
  readonly promise: number;
}

function best(options: readonly Option[]): Option {
  return options.reduce((leader, option) => (option.promise > leader.promise ? option : leader));
}

/** The uses that it can read in its book, each discounted by what it spends. */
function usesIn(appraiser: Appraiser, view: Df16View, dice: DiceSource, depth: number): Option[] {
  const isWeary = view.uses.some(({ keep }) => keep) && randomInteger(dice, 1, WEARINESS) === 1;
  return view.uses
    .filter(({ item, keep }) => !(keep && isWeary) && appraiser.isOfUse(stateOf(view), item))
    .map(({ item, keep }) => {
      const command = { type: "use-item", item } as const;
      const promise = appraiser.after(stateOf(view), command, depth);
      return { command, promise: keep ? promise * 0.999 : promise / THRIFT };
    });
}

/** It sees a fight through when it has come back, or it would flee, rest and return for ever. */
function mayFlee({ story }: Df16View, fight: Fight): boolean {
  return story.firstVisit && !flightBar(fight);
}

function fightOn(
  appraiser: Appraiser,
  view: Df16View,
  fight: Fight,
  dice: DiceSource,
): Df16Command {
  const [state, flee] = [stateOf(view), { type: "flee" } as const];
  const others = [
    ...(mayFlee(view, fight) ? [{ command: flee, promise: appraiser.after(state, flee, 0) }] : []),
    ...usesIn(appraiser, view, dice, 0),
  ];
  if (others.length === 0) return attack(fight);
  return best([{ command: attack(fight), promise: appraiser.fightingOn(state) }, ...others])
    .command;
}

function choose(appraiser: Appraiser, view: Df16View, dice: DiceSource): Df16Command {
  const { commands: all, bounds } = actions(view);
  const commands = all.filter(({ type }) => type === "choose");
  if (commands.length === 0)
    return randomItem(dice, [...all, ...bounds.map(() => ({ type: "rest", days: 1 }) as const)]);
  const longest = bounds[0]?.type === "rest" ? bounds[0].max : 0;
  const weigh = (state: Df16State): Option[] =>
    commands.map((command) => ({ command, promise: appraiser.after(state, command, DEPTH) }));

  const now = stateOf(view);
  const options = weigh(now);
  const leader = best(options);
  const rests = [...new Set([longest, Math.ceil(longest / 2), Math.min(longest, 2)])].flatMap(
    (days): Option[] => {
      const rested = days > 0 && appraiser.rested(now, days);
      if (!rested) return [];
      return [{ command: { type: "rest", days }, promise: best(weigh(rested)).promise }];
    },
  );
  // It has no memory, so without this it could go round the same sections for ever.
  if (randomInteger(dice, 1, view.story.firstVisit ? RESTLESSNESS * 10 : RESTLESSNESS) === 1) {
    const isDesperate = randomInteger(dice, 1, DESPERATION) === 1;
    const fair = options.filter(({ promise }) => isDesperate || promise >= leader.promise / 2);
    return randomItem(dice, fair).command;
  }
  return best([leader, ...rests, ...usesIn(appraiser, view, dice, DEPTH + 1)]).command;
}

function giveNumber(appraiser: Appraiser, view: Df16View): Df16Command {
  const { min = 0, max = 0 } = view.question ?? {};
  const values = new Set(
    [0, 1, 2, 3, 4].map((quarter) => min + Math.round(((max - min) * quarter) / 4)),
  );
  const options = [...values].map((value): Option => {
    const command = { type: "give-number", value } as const;
    return { command, promise: appraiser.after(stateOf(view), command, 0) };
  });
  return best(options).command;
}

/** The smart bot, which pays for each move out of the allowance that it is given. */
export function smartPlayer(
  adventure?: Adventure | null,
): (view: Df16View, dice: DiceSource, allowance: Allowance) => Df16Command | undefined {
  const book = adventure ? publicAdventure(adventure) : undefined;
  const bearing = book && bearingsOf(book);
  const random = randomBot();

  function appraiserFor(view: Df16View, allowance: Allowance): Appraiser | undefined {
    // A player who has solved a riddle may hand over at a step that is not in the public book.
    if (!book || !bearing || !waitsWithin(book, stateOf(view))) return undefined;
    return new Appraiser(
      { content: book, setup: {}, options: view.settings, settings: view.settings, allowance },
      bearing,
    );
  }

  return (view, dice, allowance) => {
    const { fight, side, phase } = view;
    if (!view.isCaptain) return undefined;
    const appraiser = appraiserFor(view, allowance);
    if (fight && side) {
      if (phase === "luck") return decideLuck(view, allowance);
      if (appraiser) return fightOn(appraiser, view, fight, dice);
      const survives = mayFlee(view, fight) && side.stamina > view.settings.flightCost;
      const flees = survives && (oddsIn(view, allowance)?.lose ?? 0) > MOST_RISK;
      return flees ? { type: "flee" } : attack(fight);
    }
    if (appraiser && phase === "choice") return choose(appraiser, view, dice);
    if (appraiser && phase === "number") return giveNumber(appraiser, view);
    return random(view, dice);
  };
}

/**
 * A bot that reads a little ahead in the book, as a reader with a finger in the pages might. It
 * weighs fights by their odds, rests, flees, uses items, and spends luck when that pays. It reads only the
 * public part of the adventure, and so gives up at every riddle. With no adventure it plays fights
 * well and the rest at random.
 */
export function smartBot(adventure?: Adventure | null): Bot<Df16> {
  const play = smartPlayer(adventure);
  return (view, dice) => play(view, dice, new Allowance(MOST_WORK));
}
