import { randomInteger, randomItem } from "@pirate/core";
import type { Bot } from "@pirate/core/bots";
import { actions, type SkirmishBounds } from "../actions.js";
import { sample } from "../actions/sample.js";
import type { SkirmishCommand } from "../commands.js";
import type { Skirmish } from "../types.js";
import { isTaken } from "./preparation.js";

const TALK: readonly string[] = ["whisper", "offer-truce", "accept-truce", "break-truce"];

/**
 * Plays at random, but plays: unlike the core's random bot it never withdraws or skips a whole
 * turn, takes a ready-made crew if there is one, uses the move that it rolled, and seldom talks.
 */
export function randomBot(): Bot<Skirmish> {
  return (view, dice) => {
    const { commands, bounds } = actions(view);
    const crews = commands.filter((one) => one.type === "choose-crew");
    if (crews.length > 0) {
      const free = crews.filter(({ crew }) => !isTaken(view, crew));
      return randomItem(dice, free.length > 0 ? free : crews);
    }
    const talking = randomInteger(dice, 1, 20) === 1;
    const wanted = ({ type }: SkirmishCommand | SkirmishBounds): boolean =>
      TALK.includes(type)
        ? talking
        : type !== "withdraw" && type !== "end-turn" && !(type === "end-phase" && view.move?.open);
    let choices = [
      ...commands.filter(wanted).map((command) => ({ type: command.type, make: () => command })),
      ...bounds
        .filter(wanted)
        .map((one) => ({ type: one.type, make: () => sample(view, one, dice) })),
    ];
    if (choices.length === 0) return undefined;
    if (view.phase === "mustering") {
      // The kind of thing comes first, or the market's length would keep it shopping for ever.
      const types = [...new Set(choices.map(({ type }) => type))];
      const chosen = randomItem(dice, types);
      choices = choices.filter(({ type }) => type === chosen);
    }
    return randomItem(dice, choices).make();
  };
}
