// Who plays, and under which options, for a seed. It runs on any engine: no Node API belongs here.
import { randomInteger, randomItem } from "@pirate/core";
import { playGame, randomBot as anyAction } from "@pirate/core/bots";
import { darkside } from "@pirate/darkside";
import * as darksideBots from "@pirate/darkside/bots";
import { generateCharacter } from "@pirate/darkside/generator";
import { df16 } from "@pirate/df16";
import * as df16Bots from "@pirate/df16/bots";
import { seededDice } from "@pirate/dice";
import { playerRange, scenariosOf, skirmish } from "@pirate/skirmish";
import * as skirmishBots from "@pirate/skirmish/bots";
import { df16Options, withItems } from "./df16-rules.js";
import { skirmishOptions, suits, withTraits } from "./skirmish-rules.js";
import { darksideOptions } from "./darkside-options.js";

const oneIn = (dice, odds) => randomInteger(dice, 1, odds) === 1;

/** Picks a type of action first, so that the many things to buy do not crowd out the rest. */
export function anyType(ruleset) {
  return (view, dice) => {
    const { commands, bounds } = ruleset.actions(view);
    const all = [...commands, ...bounds];
    if (all.length === 0) return undefined;
    const type = randomItem(dice, [...new Set(all.map((one) => one.type))]);
    const action = randomItem(
      dice,
      all.filter((one) => one.type === type),
    );
    return commands.includes(action) ? action : ruleset.sample(view, action, dice);
  };
}

/** The shipped bots only fight. This one also brings characters in, trains and rewards them. */
function campaigner(catalogue, fighter) {
  const meddler = anyType(darkside);
  return (view, dice) => {
    if (view.fight && !oneIn(dice, 8)) return fighter(view, dice) ?? meddler(view, dice);
    if (view.role !== "game-master" && !view.fight && oneIn(dice, 2)) return undefined;
    if (view.characters.filter(({ player }) => player === view.viewer).length < 2) {
      const seed = randomInteger(dice, 1, 1_000_000);
      const { settings: options } = view;
      const gifted = oneIn(dice, 2) && options.flameXp <= options.humanXp;
      const flame = gifted && { type: "human", flame: randomItem(dice, ["light", "dark"]) };
      const file = generateCharacter(catalogue, { seed, id: `c${seed}`, options, ...flame });
      const command = darkside.schemas.command.parse({ type: "import", file });
      if (darkside.validate(view, command).length === 0) return command;
    }
    return meddler(view, dice);
  };
}

const smartCaptains = new WeakMap();

function smartCaptain(adventure) {
  if (!adventure) return df16Bots.smartBot();
  if (!smartCaptains.has(adventure)) smartCaptains.set(adventure, df16Bots.smartBot(adventure));
  return smartCaptains.get(adventure);
}

function skirmishSeats(content, dice, options) {
  const { min, max } = playerRange(content);
  const crews = scenariosOf(content)[0].crews.filter((crew) => suits(crew, options));
  const players = Array.from({ length: randomInteger(dice, min, max) }, (_, index) => ({
    id: `p${index + 1}`,
    ...(crews.length > 0 && !oneIn(dice, 4) && { crew: randomItem(dice, crews).id }),
  }));
  return { players, ...(oneIn(dice, 5) && { keeper: "keeper" }) };
}

/** Each rule set, the kinds of content that it plays, and how to seat its bots. */
export const GAMES = {
  df16: {
    ruleset: df16,
    kinds: ["adventure"],
    options: df16Options,
    seat(adventure, smart, dice) {
      const content = withItems(adventure, dice);
      return { setup: { content }, bot: smart ? smartCaptain(content) : anyAction(df16) };
    },
  },
  skirmish: {
    ruleset: skirmish,
    kinds: ["scenario", "campaign"],
    options: skirmishOptions,
    seat: (content, smart, dice, options) => ({
      setup: {
        ...skirmishSeats(content, dice, options),
        ...(oneIn(dice, 2) && { content: withTraits(content, dice) }),
      },
      bot: smart ? skirmishBots.smartBot() : skirmishBots.randomBot(),
    }),
  },
  darkside: {
    ruleset: darkside,
    kinds: ["encounter", "catalogue"],
    options: darksideOptions,
    seat(content, smart) {
      const bot = smart ? darksideBots.smartBot() : darksideBots.randomBot();
      if (content.kind === "encounter") return { bot };
      return { setup: { players: ["ann", "bob"] }, bot: campaigner(content, bot), stopsAt: 120 };
    },
  },
};

/**
 * Has the `"random"` or the `"smart"` bots play. `endless` is set for a game that has no end, and
 * so was stopped.
 */
export function play(game, content, bots, seed, maxCommands = 100_000) {
  const { ruleset, seat } = GAMES[game];
  const dice = seededDice(`${seed}/table`);
  const options = GAMES[game].options(dice);
  const { setup, bot, stopsAt = Infinity } = seat(content, bots === "smart", dice, options);
  const how = { bot, seed, options, maxCommands: Math.min(maxCommands, stopsAt) };
  const table = { ruleset, setup: { content, ...setup }, options, bot };
  return { ...table, endless: stopsAt < Infinity, played: playGame(ruleset, table.setup, how) };
}
