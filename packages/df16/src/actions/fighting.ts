import { refuse } from "../messages/refuse.js";
import type { Fight } from "../model/state.js";
import { engaged, flightBar } from "../rules/blows.js";
import { attack, decideLuck, flee } from "../rules/fight.js";
import { testLuck } from "../rules/luck.js";
import type { ActionsFor } from "./action.js";

export const fighting: ActionsFor<"attack" | "flee" | "test-luck" | "decline-luck"> = {
  attack: {
    rule: "DF-6",
    phases: ["fight"],
    whyNot: ({ fight }, { target }) =>
      target === undefined || engaged(fight as Fight).some(({ id }) => id === target)
        ? []
        : [refuse("not-engaged", "DF-6", { target })],
    list({ fight }) {
      const enemies = engaged(fight as Fight);
      if (enemies.length === 1) return [{ type: "attack" }];
      return enemies.map(({ id }) => ({ type: "attack", target: id }));
    },
    play: (turn, { target }) => attack(turn, target),
  },
  flee: {
    rule: "DF-8",
    phases: ["fight"],
    whyNot({ fight }) {
      const bar = flightBar(fight as Fight);
      return bar ? [refuse(bar, "DF-8", { rounds: fight?.fleeAfter ?? 0 })] : [];
    },
    list: ({ fight }) => (flightBar(fight as Fight) ? [] : [{ type: "flee" }]),
    play: flee,
  },
  "test-luck": {
    rule: "DF-9",
    phases: ["luck", "free", "fight"],
    play: (turn) => (turn.state.fight?.blows.length ? decideLuck(turn, true) : void testLuck(turn)),
  },
  "decline-luck": { rule: "DF-9", phases: ["luck"], play: (turn) => decideLuck(turn, false) },
};
