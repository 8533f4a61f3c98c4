/** DS-29: the total that each difficulty asks for. */
export const DIFFICULTIES = Object.freeze({
  easy: 2,
  moderate: 4,
  difficult: 8,
  "very-difficult": 12,
  heroic: 16,
  "super-heroic": 24,
  divine: 32,
} as const);

/** A difficulty's name, or any total. */
export type Difficulty = keyof typeof DIFFICULTIES | number;

export function totalFor(difficulty: Difficulty): number {
  return typeof difficulty === "number" ? difficulty : DIFFICULTIES[difficulty];
}

/** DS-31: the dice lost by someone who has declared so many actions and made so many reactions. */
export function actionPenalty(declared: number, reactions = 0): number {
  return Math.max(0, declared + reactions - 1);
}
