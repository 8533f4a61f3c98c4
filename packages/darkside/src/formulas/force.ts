import { sum } from "../model/codes.js";
import type { Side } from "../model/terms.js";

/** DS-14. */
export const FLAME_XP = 20;

/** DS-15: the Force dice and FP that come with a flame. */
export const FLAMES: Readonly<Record<Side, { readonly dice: number; readonly fp: number }>> = {
  dark: { dice: 3, fp: 30 },
  light: { dice: 3, fp: 30 },
  neutral: { dice: 4, fp: 40 },
};

/** DS-18. */
export const FORCE_DIE_FP = 25;

/** DS-8, DS-19: the same rate, one way or the other. */
export const XP_PER_FP = 2;

const RANK_FP = [0, 1, 2, 5, 8, 12, 16, 20, 25, 30];

/** DS-17: the FP that this one rank costs. Throws a `RangeError` outside 0 to 9. */
export function rankCost(rank: number): number {
  const cost = RANK_FP[rank];
  if (cost === undefined)
    throw new RangeError(`${JSON.stringify(rank)} is not a rank from 0 to 9.`);
  return cost;
}

/** DS-17: the FP that every rank up to this one costs. */
export function powerCost(rank: number): number {
  return rankCost(rank) + sum(RANK_FP.slice(0, rank));
}

/** DS-17: a rank from 1 to 9 as the original names it, in three levels of three orders. */
export function rankName(rank: number): { level: string; order: number } {
  const level = rank <= 3 ? "apprentice" : rank <= 6 ? "competent" : "master";
  return { level, order: ((rank - 1) % 3) + 1 };
}

const LEVEL_FLOORS = [
  0, 40, 80, 120, 160, 200, 250, 300, 350, 400, 500, 600, 700, 800, 900, 1000, 1200, 1400, 1600,
  1800,
];

/** DS-20: a flame's level, from all the FP ever gained, less penalties. */
export function flameLevel(totalFp: number): number {
  return LEVEL_FLOORS.filter((floor) => totalFp > floor).length;
}
