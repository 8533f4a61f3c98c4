import { PIPS } from "../model/codes.js";
import type { DarksideSettings } from "../model/settings.js";
import type { CharacterType, Severity } from "../model/terms.js";

interface TypeRules {
  readonly rule: string;
  /** The flaw that comes with the type. */
  readonly flaw?: Severity;
}

export const TYPES: Readonly<Record<CharacterType | "npc", TypeRules>> = {
  human: { rule: "DS-1" },
  humanoid: { rule: "DS-2", flaw: "minor" },
  alien: { rule: "DS-3", flaw: "major" },
  droid: { rule: "DS-4" },
  npc: { rule: "DS-33" },
};

/** DS-1 to DS-4. */
export function startingXp(type: CharacterType | "npc", settings: DarksideSettings): number {
  return type === "npc" ? 0 : settings[`${type}Xp`];
}

/** DS-5: the most pips that an attribute of this range may have at creation. */
export function mostAtCreation(min: number, max: number, settings: DarksideSettings): number {
  return Math.max(min, Math.min(max, settings.creationMaximum * PIPS));
}

/** DS-6: the pips that one raise gives. */
export function raisePips(step: "pip" | "die"): number {
  return step === "die" ? PIPS : 1;
}
