import { randomInteger, randomItem, type Likeness } from "@pirate/core";
import type { Adventure } from "../model/adventure.js";
import { nodeAt } from "../model/flow.js";
import type { Df16 } from "../types.js";
import { bridge } from "./bridge.js";
import { facts, trials } from "./facts.js";
import { meets, parts, watch } from "./parts.js";

/** When two adventures play alike, and what a game meets in one: for `verifyRecord` and its kin. */
export const likeness: Likeness<Df16> = Object.freeze({
  ruleset: "df16",
  formerIds: (adventure) => [...(adventure?.formerly ?? [])],
  between: (before, after) => (before && after ? bridge(before, after) : {}),
  facts,
  trials,
  prompt(view, adventure, dice) {
    const at = view.phase === "riddle" && view.isCaptain && view.question?.at;
    if (!at || randomInteger(dice, 0, 1) === 0) return undefined;
    const { answers } = nodeAt<"riddle">(adventure as Adventure, at).step.riddle;
    return { type: "answer", text: randomItem(dice, answers) };
  },
  parts,
  meets,
  watch,
} satisfies Likeness<Df16>);
