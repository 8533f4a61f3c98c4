import { PIPS } from "./codes.js";

/** The six attributes, in the order of the sheet. */
export const ATTRIBUTES = Object.freeze([
  "dexterity",
  "knowledge",
  "mechanical",
  "perception",
  "strength",
  "technical",
] as const);

/** One of the six attributes. */
export type Attribute = (typeof ATTRIBUTES)[number];

/** DS-1 to DS-4: the four types of character. */
export const CHARACTER_TYPES = Object.freeze(["human", "humanoid", "alien", "droid"] as const);

/** What kind of being a character is. */
export type CharacterType = (typeof CHARACTER_TYPES)[number];

export const SEVERITIES = ["minor", "major"] as const;

/** How grave a flaw is. */
export type Severity = (typeof SEVERITIES)[number];

interface TypeRules {
  readonly rule: string;
  readonly xp: number;
  /** The flaw that comes with the type. */
  readonly flaw?: Severity;
}

export const TYPES: Readonly<Record<CharacterType | "npc", TypeRules>> = {
  human: { rule: "DS-1", xp: 40 },
  humanoid: { rule: "DS-2", xp: 45, flaw: "minor" },
  alien: { rule: "DS-3", xp: 50, flaw: "major" },
  droid: { rule: "DS-4", xp: 60 },
  npc: { rule: "DS-33", xp: 0 },
};

/** DS-1 to DS-4: the dice that everyone adds to those of their kind. */
export const SHARED_PIPS = 6 * PIPS;

/** DS-5. */
export const MOST_AT_CREATION = 4 * PIPS;

/** DS-6. */
export const ATTRIBUTE_XP = 20;

/** DS-7. */
export const BACKGROUND_SKILLS = 6;

/** DS-8. */
export const FLAW_XP = 5;

/** DS-6: the pips that one raise gives. */
export function raisePips(step: "pip" | "die"): number {
  return step === "die" ? PIPS : 1;
}

export function byAttribute<Value>(
  make: (attribute: Attribute) => Value,
): Record<Attribute, Value> {
  return Object.fromEntries(ATTRIBUTES.map((one) => [one, make(one)])) as Record<Attribute, Value>;
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
