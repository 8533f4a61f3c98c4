import { freezeJson } from "@pirate/core/internal";
import { SCORES, type Captain, type Score } from "../model/sheet.js";
import type { Df16Turn } from "../types.js";
import { change } from "./scores.js";

/** DF-1, DF-2: each score is so many d6, plus a base. */
export const SCORE_DICE: Readonly<Record<Score, { readonly dice: number; readonly base: number }>> =
  freezeJson({
    crewStrike: { dice: 1, base: 6 },
    crewStrength: { dice: 2, base: 6 },
    skill: { dice: 1, base: 6 },
    stamina: { dice: 2, base: 12 },
    luck: { dice: 1, base: 6 },
  });

function makeScores(turn: Df16Turn, readyMade: Captain | undefined): void {
  const scores = {} as Captain;
  const faces: number[] = [];
  for (const score of SCORES) {
    const roll = readyMade ? undefined : turn.roll(SCORE_DICE[score].dice, score);
    scores[score] = readyMade?.[score] ?? SCORE_DICE[score].base + (roll?.total ?? 0);
    faces.push(...(roll?.faces ?? []));
  }
  turn.emit({ type: "captain-made", scores, faces });
}

/** The command's captain comes first, then the set-up's, then the adventure's, then the dice. */
export function makeCaptain(turn: Df16Turn, chosen: Captain | undefined): void {
  const { captain, sheet } = turn.setup;
  makeScores(turn, chosen ?? captain ?? sheet?.starting ?? turn.content?.captain);
  if (chosen || !sheet) return;
  for (const score of SCORES)
    change(turn, score, sheet.scores[score] - sheet.starting[score], true);
}
