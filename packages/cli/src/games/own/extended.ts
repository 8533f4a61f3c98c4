import { randomInteger, whyNot, type Actions, type GameTypes, type Ruleset } from "@pirate/core";
import { lawfulBot, randomBot, type Bot, type SearchOptions } from "@pirate/core/bots";
import { seededDice } from "@pirate/dice";
import type { Entry } from "../../terminal/prompter.js";
import type { Adapter, Order, Start } from "../adapter.js";
import { entriesFor, filled, plainAsk, type Unfilled } from "./menu.js";

type View = GameTypes["view"];

/** How many of the base's random moves are drawn, to find one that the house rules allow. */
const DRAWS = 20;

const sizeOf = ({ commands, bounds }: Actions<GameTypes>): number =>
  commands.length + bounds.length;

/** Those of some actions that the base does not offer. */
function addedAmong(all: Actions<GameTypes>, base: Adapter, view: View): Actions<GameTypes> {
  const { commands, bounds } = base.ruleset.actions(view);
  const known = new Set([...commands, ...bounds].map(({ type }) => type));
  const isAdded = ({ type }: { type: string }): boolean => !known.has(type);
  return { commands: all.commands.filter(isAdded), bounds: all.bounds.filter(isAdded) };
}

/** Takes any of the actions that the house rules add. */
const addedBot = (ruleset: Ruleset, added: Actions<GameTypes>): Bot<GameTypes> =>
  randomBot({ ...ruleset, actions: () => added });

/** A bot that has no move where the house rules refuse its own. */
const lawful = (ruleset: Ruleset, bot: Bot<GameTypes>): Bot<GameTypes> =>
  lawfulBot(ruleset, bot, () => undefined);

function botsOf(ruleset: Ruleset, base: Adapter): Adapter["bot"] {
  return (name, content) => {
    const usual = lawful(ruleset, base.bot("random", content));
    const random: Bot<GameTypes> = (view, dice) => {
      const all = ruleset.actions(view);
      const added = addedAmong(all, base, view);
      const anyAdded = addedBot(ruleset, added);
      if (sizeOf(added) > 0 && randomInteger(dice, 1, sizeOf(all)) <= sizeOf(added))
        return anyAdded(view, dice);
      // The base's own bot comes first, since it keeps from such actions as giving up.
      for (let left = DRAWS; left > 0; left--) {
        const command = usual(view, dice);
        if (command) return command;
      }
      return anyAdded(view, dice) ?? randomBot(ruleset)(view, dice);
    };
    if (name === "random") return random;
    const smart = lawful(ruleset, base.bot(name, content));
    return (view, dice) => smart(view, dice) ?? random(view, dice);
  };
}

/** The base's guide, kept to the house rules, with the added commands among the moves to try. */
function guideOf(
  ruleset: Ruleset,
  base: Adapter,
  content: unknown,
  start: Start,
): SearchOptions<GameTypes> {
  const { evaluate, ...rest } = base.guide?.(content, start) ?? {};
  // The guide's judgement would prevail over the house rules' own `score`.
  const guide = { ...rest, ...(ruleset.score === base.ruleset.score && { evaluate }) };
  const { policy, candidates } = guide;
  if (!policy || !candidates) return guide;
  const [usual, random] = [lawful(ruleset, policy), botsOf(ruleset, base)("random", null)];
  return {
    ...guide,
    policy: (view, dice) => usual(view, dice) ?? random(view, dice),
    candidates(view, dice) {
      const { commands, bounds } = addedAmong(ruleset.actions(view), base, view);
      const own = candidates(view, dice).map((one) =>
        typeof one === "function" ? lawful(ruleset, one) : one,
      );
      return [...own, ...commands, ...bounds.map((one) => ruleset.sample(view, one, dice))];
    },
  };
}

const isCommand = (value: unknown): value is Order & { type: "command" } =>
  (value as Order | undefined)?.type === "command";

function askOf(ruleset: Ruleset, base: Adapter, ask: NonNullable<Adapter["ask"]>): Adapter["ask"] {
  return async (screen, prompter, snapshot, seat) => {
    const { view, actions } = snapshot;
    const isRefused = (order: unknown): boolean =>
      isCommand(order) && !order.seat && whyNot(ruleset, view, order.command).length > 0;
    const added = entriesFor(ruleset, screen, addedAmong(actions, base, view));
    // Only a main menu holds commands. The others ask for the details of one.
    const revise = (entries: readonly Entry<unknown>[]): readonly Entry<unknown>[] =>
      entries.some(({ value }) => isCommand(value))
        ? [
            ...entries.map((one) => ({ ...one, closed: one.closed || isRefused(one.value) })),
            ...added,
          ]
        : entries;

    // A screen may move unasked. Asked again, it stops doing so unless it plays for a bot.
    for (let tries = 2; tries > 0; tries--) {
      const { answers } = prompter;
      const picked: Order | Unfilled = await prompter.revising(revise, () =>
        ask(screen, prompter, snapshot, seat),
      );
      if (prompter.answers > answers || !isRefused(picked))
        return filled(ruleset, screen, prompter, view, picked);
    }
    // So that the same seed and the same typing give the same game.
    const dice = seededDice(snapshot.events.length);
    // With no game master, every move is the person's own.
    const command = base.ruleset.gameMaster && botsOf(ruleset, base)("random", null)(view, dice);
    return command
      ? { type: "command", command }
      : plainAsk(ruleset)(screen, prompter, snapshot, seat);
  };
}

/** One of our games' screens, bots and report, under house rules. */
export function extendedAdapter(ruleset: Ruleset, base: Adapter): Adapter {
  return {
    ...base,
    ruleset,
    bot: botsOf(ruleset, base),
    guide: (content, start) => guideOf(ruleset, base, content, start),
    ask: base.ask && askOf(ruleset, base, base.ask),
  };
}
