import { randomInteger, randomItem } from "@pirate/core";
import type { Bot } from "@pirate/core/bots";
import { actions, sample, type SkirmishBounds } from "../actions.js";
import type { SkirmishCommand } from "../commands.js";
import type { Skirmish } from "../ruleset.js";
import { isTaken } from "./preparation.js";

const TALK: readonly string[] = ["whisper", "offer-truce", "accept-truce", "break-truce"];

/**
 * Plays at random, but plays: unlike the core's random bot it never withdraws or skips a whole
 * turn, takes a ready-made crew if there is one, uses the move that it rolled, and seldom talks.
 */
export function randomBot(): Bot<Skirmish> {
  return (view, dice) => {
    const choices = actions(view);
    const crews = choices.commands.filter((one) => one.type === "choose-crew");
    if (crews.length > 0) {
      const free = crews.filter(({ crew }) => !isTaken(view, crew));
      return randomItem(dice, free.length > 0 ? free : crews);
    }
    const talking = randomInteger(dice, 1, 20) === 1;
    const wanted = ({ type }: SkirmishCommand | SkirmishBounds): boolean =>
      TALK.includes(type)
        ? talking
        : type !== "withdraw" && type !== "end-turn" && !(type === "end-phase" && view.move?.open);
    let commands = choices.commands.filter(wanted);
    let bounds = choices.bounds.filter(wanted);
    if (commands.length + bounds.length === 0) return undefined;
    if (view.phase === "mustering") {
      // The kind of thing comes first, or the market's length would keep it shopping for ever.
      const chosen = randomItem(dice, [
        ...new Set([...commands, ...bounds].map(({ type }) => type)),
      ]);
      commands = commands.filter(({ type }) => type === chosen);
      bounds = bounds.filter(({ type }) => type === chosen);
    }
    const index = randomInteger(dice, 0, commands.length + bounds.length - 1);
    return commands[index] ?? sample(view, bounds[index - commands.length] as SkirmishBounds, dice);
  };
}
