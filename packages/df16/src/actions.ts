import { randomInteger, randomItem, type Actions } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import type { Df16Command } from "./commands.js";
import { engaged, flightBar } from "./rules/blows.js";
import { longestRest } from "./rules/rest.js";
import { SCORES } from "./rules/sheet.js";
import type { Fight } from "./state.js";
import type { Df16 } from "./types.js";
import type { Df16View } from "./view.js";

/** A command that needs a number within bounds, a typed answer, or figures from a printed book. */
export type Df16Bounds =
  | { readonly type: "rest" | "give-number"; readonly min: number; readonly max: number }
  | {
      readonly type:
        "answer" | "duel" | "battle" | "check" | "log-days" | "change" | "settle-wager";
    };

const FROM_THE_BOOK = ["duel", "battle", "check", "log-days", "change", "settle-wager"] as const;

function restBounds({ sheet, lastDay, section }: Df16View): Df16Bounds[] {
  const max = section?.rest === false ? 0 : longestRest(sheet, lastDay);
  return max > 0 ? [{ type: "rest", min: 1, max }] : [];
}

function fightActions(fight: Fight, mode: Df16View["mode"]): Actions<Df16> {
  const enemies = engaged(fight);
  const commands: Df16Command[] =
    enemies.length > 1
      ? enemies.map(({ id }) => ({ type: "attack", target: id }))
      : [{ type: "attack" }];
  if (!flightBar(fight)) commands.push({ type: "flee" });
  if (mode === "adventure") return { commands, bounds: [] };
  commands.push({ type: "test-luck" }, { type: "stop-fight" });
  return { commands, bounds: [{ type: "check" }, { type: "change" }] };
}

export function actions(view: Df16View): Actions<Df16> {
  switch (view.isCaptain ? view.phase : "ended") {
    case "new":
      return { commands: [{ type: "start" }], bounds: [] };
    case "choice": {
      const commands: Df16Command[] = [];
      for (const { id, status } of view.choices) {
        if (status === "open") commands.push({ type: "choose", choice: id });
      }
      return { commands, bounds: restBounds(view) };
    }
    case "number": {
      const { min = 0, max = 0 } = view.question ?? {};
      return { commands: [], bounds: [{ type: "give-number", min, max }] };
    }
    case "riddle":
      return { commands: [], bounds: [{ type: "answer" }] };
    case "fight":
      return fightActions(view.fight as Fight, view.mode);
    case "luck":
      return { commands: [{ type: "test-luck" }, { type: "decline-luck" }], bounds: [] };
    case "free": {
      const bounds = [...restBounds(view), ...FROM_THE_BOOK.map((type) => ({ type }))];
      return { commands: [{ type: "test-luck" }], bounds };
    }
    case "ended":
      return { commands: [], bounds: [] };
  }
}

/** A view holds no answer to a riddle, so the sample gives up. */
export function sample(_: Df16View, bounds: Df16Bounds, dice: DiceSource): Df16Command {
  const between = (least: number, most: number): number => randomInteger(dice, least, most);
  switch (bounds.type) {
    case "rest":
      return { type: "rest", days: between(bounds.min, bounds.max) };
    case "give-number":
      return { type: "give-number", value: between(bounds.min, bounds.max) };
    case "answer":
      return { type: "answer", text: "" };
    case "duel":
      return {
        type: "duel",
        enemies: [{ skill: between(5, 11), stamina: between(2, 14) }],
        flee: true,
      };
    case "battle":
      return {
        type: "battle",
        enemies: [{ strike: between(5, 11), strength: between(2, 14) }],
        flee: true,
      };
    case "check":
      return {
        type: "check",
        dice: between(2, 3),
        comparison: "under",
        score: randomItem(dice, SCORES),
      };
    case "log-days":
      return { type: "log-days", days: between(1, 6) };
    case "change":
      return {
        type: "change",
        by: { [randomItem(dice, [...SCORES, "gold", "slaves"])]: between(-3, 6) },
      };
    case "settle-wager":
      return { type: "settle-wager", rivalBooty: between(0, 40), slaveValue: between(0, 5) };
  }
}
