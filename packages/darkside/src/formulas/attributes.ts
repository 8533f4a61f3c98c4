import { PIPS } from "../model/codes.js";
import type { CharacterType, Severity } from "../model/terms.js";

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
