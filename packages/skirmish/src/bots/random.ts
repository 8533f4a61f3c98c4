import { randomInteger, randomItem } from "@pirate/core";
import type { Bot } from "@pirate/core/bots";
import { candidatesOf, sample } from "../actions.js";
import type { SkirmishCommand } from "../commands.js";
import type { SkirmishView } from "../model/board.js";
import { standingOf } from "../model/lookups.js";
import { RULEBOOK } from "../options.js";
import { whoseTurn } from "../queries/turn.js";
import type { Skirmish } from "../ruleset.js";
import { isAllowed } from "../validate.js";
import { isTaken, purchases } from "./preparation.js";

const TALK: readonly string[] = ["whisper", "offer-truce", "accept-truce", "break-truce"];

function isShortOfHouseRule(view: SkirmishView): boolean {
  const { leastMembers } = view.settings;
  return (
    view.phase === "mustering" &&
    leastMembers > RULEBOOK.leastMembers &&
    whoseTurn(view).includes(view.viewer) &&
    standingOf(view, view.viewer).length < leastMembers
  );
}

/**
 * Plays at random, but plays: unlike the core's random bot it never withdraws or skips a whole
 * turn, takes a ready-made crew if there is one, uses the move that it rolled, and seldom talks.
 */
export function randomBot(): Bot<Skirmish> {
  return (view, dice) => {
    const { commands, bounds } = candidatesOf(view);
    // Chance alone would hardly ever fill a crew that must be larger than the ready-made ones.
    if (isShortOfHouseRule(view))
      for (const wish of purchases(view, dice)) if (isAllowed(view, wish)) return wish;
    const crews = commands
      .filter((one) => one.type === "choose-crew")
      .filter((one) => isAllowed(view, one));
    if (crews.length > 0) {
      const free = crews.filter(({ crew }) => !isTaken(view, crew));
      return randomItem(dice, free.length > 0 ? free : crews);
    }
    const talking = randomInteger(dice, 1, 20) === 1;
    const wanted = ({ type }: { type: string }): boolean =>
      TALK.includes(type)
        ? talking
        : type !== "withdraw" && type !== "end-turn" && !(type === "end-phase" && view.move?.open);
    const left = [...commands, ...bounds].filter(wanted);
    while (left.length > 0) {
      // At the muster the kind of thing comes first, or the market would keep it shopping for ever.
      const kind =
        view.phase === "mustering" && randomItem(dice, [...new Set(left.map(({ type }) => type))]);
      const choice = randomItem(dice, kind ? left.filter(({ type }) => type === kind) : left);
      const bound = bounds.find((one) => one === choice);
      if (bound) return sample(view, bound, dice);
      if (isAllowed(view, choice as SkirmishCommand)) return choice as SkirmishCommand;
      left.splice(left.indexOf(choice), 1);
    }
    return undefined;
  };
}
