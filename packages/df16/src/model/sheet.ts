import { RULEBOOK } from "./settings.js";

/** DF-1, DF-2: the five scores, in the order in which they are rolled. */
export const SCORES = Object.freeze([
  "crewStrike",
  "crewStrength",
  "skill",
  "stamina",
  "luck",
] as const);

/** One of {@link SCORES}. */
export type Score = (typeof SCORES)[number];

/** A value for each of the five scores. */
export type Captain = Record<Score, number>;

/** DF-10, DF-12: the counters of every sheet, and where the rulebook starts them. */
export const OPENING_COUNTERS = { days: 0, gold: RULEBOOK.startingGold, slaves: 0 } as const;

/** What a fight, an item or a `modify` step can shift. `…Rolls` add to the dice of a check. */
export const MODIFIERS = Object.freeze([
  "attack",
  "damage",
  "armour",
  "crewAttack",
  "crewDamage",
  "crewArmour",
  "crewStrikeRolls",
  "crewStrengthRolls",
  "skillRolls",
  "staminaRolls",
  "luckRolls",
] as const);

/** One of {@link MODIFIERS}. */
export type Modifier = (typeof MODIFIERS)[number];

/** How far each is shifted, up or down. */
export type Modifiers = Partial<Record<Modifier, number>>;

/** The adventure sheet. */
export interface Sheet {
  scores: Captain;
  /** DF-3. */
  starting: Captain;
  /** The log, the booty, and an adventure's own counters. */
  counters: Record<keyof typeof OPENING_COUNTERS, number> & Record<string, number>;
  items: string[];
  flags: string[];
  /** Those that last; an item's own count only while it is held. */
  modifiers: Modifiers;
}

/** The greatest score. It keeps the odds of a fight quick to work out. */
export const MAX_SCORE = 999;

/** The greatest amount, either way. Sums of them stay exact. */
export const MAX_AMOUNT = 1_000_000_000;

const scoreNames = new Set<string>(SCORES);

export function isScore(name: string): name is Score {
  return scoreNames.has(name);
}
