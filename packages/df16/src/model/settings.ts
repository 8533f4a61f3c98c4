/** The numbers and choices that a table may change. */
export interface Df16Settings {
  /** DF-1, DF-2: each score is so many d6, plus a base. */
  readonly crewStrikeDice: number;
  readonly crewStrikeBase: number;
  readonly crewStrengthDice: number;
  readonly crewStrengthBase: number;
  readonly skillDice: number;
  readonly skillBase: number;
  readonly staminaDice: number;
  readonly staminaBase: number;
  readonly luckDice: number;
  readonly luckBase: number;
  /** DF-5: the d6 of a test of luck. */
  readonly luckTestDice: number;
  /** DF-5: the luck that a test costs. */
  readonly luckCost: number;
  /** DF-6, DF-7: the d6 that each side rolls in a round. */
  readonly fightDice: number;
  /** DF-6, DF-7: what a lost round costs either side. */
  readonly wound: number;
  /** DF-8. */
  readonly flightCost: number;
  /** DF-9. */
  readonly luckInDuels: boolean;
  /** DF-9: what luck adds to a wound given (`…Hit`) or taken (`…Wound`). */
  readonly luckyHit: number;
  readonly unluckyHit: number;
  readonly luckyWound: number;
  readonly unluckyWound: number;
  /** DF-11: the stamina that a day of rest gives. At 0 there is no rest. */
  readonly restStamina: number;
  /** DF-12. */
  readonly startingGold: number;
  /** DF-15: `inclusive` lets the last day count. */
  readonly deadline: "exclusive" | "inclusive";
}

/** The settings that a game or an adventure changes. */
export type Df16Options = { -readonly [Key in keyof Df16Settings]?: Df16Settings[Key] };

/** The settings as printed. */
export const RULEBOOK: Df16Settings = Object.freeze({
  crewStrikeDice: 1,
  crewStrikeBase: 6,
  crewStrengthDice: 2,
  crewStrengthBase: 6,
  skillDice: 1,
  skillBase: 6,
  staminaDice: 2,
  staminaBase: 12,
  luckDice: 1,
  luckBase: 6,
  luckTestDice: 2,
  luckCost: 1,
  fightDice: 2,
  wound: 2,
  flightCost: 2,
  luckInDuels: false,
  luckyHit: 2,
  unluckyHit: -1,
  luckyWound: -1,
  unluckyWound: 1,
  restStamina: 1,
  startingGold: 20,
  deadline: "exclusive",
});
