import { randomInteger as between, randomItem } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { refuse } from "../messages/refuse.js";
import { SCORES } from "../model/sheet.js";
import { check } from "../rules/check.js";
import { endFight } from "../rules/fight.js";
import { musterCommand } from "../rules/muster.js";
import { change } from "../rules/scores.js";
import { settleWager } from "../rules/wager.js";
import type { Df16Turn } from "../types.js";
import type { ActionsFor } from "./action.js";

function startFight(turn: Df16Turn, command: CommandOf<"duel" | "battle">): void {
  turn.emit({ type: "fight-started", fight: musterCommand(turn, command) });
}

/** What a printed book calls for. In an adventure only its steps do these things. */
export const companion: ActionsFor<
  "duel" | "battle" | "stop-fight" | "check" | "log-days" | "change" | "settle-wager"
> = {
  duel: {
    rule: "DF-6",
    phases: ["free"],
    sample(dice) {
      const enemy = { skill: between(dice, 5, 11), stamina: between(dice, 2, 14) };
      return { type: "duel", enemies: [enemy], flee: true };
    },
    play: startFight,
  },
  battle: {
    rule: "DF-7",
    phases: ["free"],
    sample(dice) {
      const enemy = { strike: between(dice, 5, 11), strength: between(dice, 2, 14) };
      return { type: "battle", enemies: [enemy], flee: true };
    },
    play: startFight,
  },
  "stop-fight": { rule: "DF-6", phases: ["fight"], play: (turn) => endFight(turn, "stopped") },
  check: {
    rule: "DF-13",
    phases: ["free", "fight"],
    sample(dice) {
      const [count, score] = [between(dice, 2, 3), randomItem(dice, SCORES)];
      return { type: "check", dice: count, comparison: "under", score };
    },
    play(turn, { dice, comparison, score }) {
      check(turn, `${dice}d6`, { comparison, target: turn.state.sheet.scores[score], score });
    },
  },
  "log-days": {
    rule: "DF-10",
    phases: ["free"],
    sample: (dice) => ({ type: "log-days", days: between(dice, 1, 6) }),
    play: (turn, { days }) => change(turn, "days", days),
  },
  change: {
    rule: "DF-3",
    phases: ["free", "fight"],
    whyNot: (_, { by, exceed }) =>
      exceed && (by.crewStrength ?? 0) > 0 ? [refuse("crew-exceeds", "DF-3")] : [],
    sample(dice) {
      const name = randomItem(dice, [...SCORES, "gold", "slaves"]);
      return { type: "change", by: { [name]: between(dice, -3, 6) } };
    },
    play(turn, { by, exceed }) {
      for (const [name, amount] of Object.entries(by)) change(turn, name, amount ?? 0, exceed);
    },
  },
  "settle-wager": {
    rule: "DF-15",
    phases: ["free"],
    sample(dice) {
      const [rivalBooty, slaveValue] = [between(dice, 0, 40), between(dice, 0, 5)];
      return { type: "settle-wager", rivalBooty, slaveValue };
    },
    play: (turn, { rivalBooty, slaveValue = 0 }) => settleWager(turn, { rivalBooty, slaveValue }),
  },
};
