import { extendRuleset, message, refusalsFrom } from "@pirate/core";
import { changeSheet, df16, testLuck, woundFighter } from "@pirate/df16";
import * as z from "zod/mini";

const en = {
  "command.taunt": "Taunt your enemy",
  taunted: "You jeer at your enemy.",
  "struck-true": "A critical hit!",
  "refusal.no-duel": "You can taunt only before a round of a duel.",
  "refusal.once": "You have already had your say here.",
  "refusal.pride": "After such words, you cannot run.",
};

const fr: typeof en = {
  "command.taunt": "Narguer votre adversaire",
  taunted: "Vous narguez votre adversaire.",
  "struck-true": "Un coup critique !",
  "refusal.no-duel": "On ne nargue qu'avant un assaut, en duel.",
  "refusal.once": "Vous avez déjà dit ce que vous aviez à dire.",
  "refusal.pride": "Après de tels mots, impossible de fuir.",
};

const refuse = refusalsFrom(en);

/**
 * Once in a section, a duellist may taunt and test their luck: the enemy loses 3 if it holds, and
 * the captain 1 if not. Whoever has taunted cannot flee. Each hit wounds 2 more on a roll of 6.
 */
export default extendRuleset(df16, {
  id: "df16-swagger",
  version: 1,
  catalogues: { en, fr },
  schemas: {
    command: z.strictObject({ type: z.literal("taunt") }),
    event: z.strictObject({ type: z.enum(["taunted", "struck-true"]) }),
  },
  initialState: () => ({ tauntedIn: new Array<string>() }),
  view: ({ tauntedIn, story }) => ({ taunted: tauntedIn.includes(story.section ?? "") }),

  actions: () => ({ commands: [{ type: "taunt" }] }),
  validate({ phase, fight, taunted }, { type }) {
    if (type === "flee" && taunted) return [refuse("pride", "SW-2")];
    if (type !== "taunt") return [];
    if (phase !== "fight" || fight?.kind !== "duel") return [refuse("no-duel", "SW-1")];
    return taunted ? [refuse("once", "SW-1")] : [];
  },
  resolve(turn) {
    const enemy = turn.state.fight?.enemies.find(({ stamina }) => stamina > 0);
    turn.emit({ type: "taunted" });
    if (testLuck(turn) && enemy) woundFighter(turn, enemy.id, 3);
    else changeSheet(turn, "stamina", -1);
  },
  reactions: {
    hit(turn, { enemy }) {
      if (turn.roll(1, "critical hit").total < 6) return;
      turn.emit({ type: "struck-true" });
      woundFighter(turn, enemy, 2);
    },
  },

  evolve({ tauntedIn, story }, { type }) {
    if (type === "taunted") tauntedIn.push(story.section ?? "");
  },
  viewEvent: (event) => event,
  reveals: () => false,
  describe: ({ type }) => message(type),
});
