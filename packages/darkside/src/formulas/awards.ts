import { AIMS, SIDES } from "../model/terms.js";
import type { Aim, PARTS, SCENARIOS, Side, TERMS } from "../model/terms.js";

const SCENARIO_XP = { easy: 10, normal: 12, hard: 15, "very-hard": 18 };
const SHARES = { decisive: 0.75, active: 0.5, passive: 0.25 };
const TERM_FP = { long: 1, medium: 2, short: 3 };

/** How hard a scenario was, and the part that a character played in it. */
export interface ScenarioAward {
  readonly scenario: (typeof SCENARIOS)[number];
  readonly part: (typeof PARTS)[number];
  readonly exceptional?: boolean | undefined;
}

/** DS-21: the XP that a scenario earns. Quarters are exact in binary, so none is ever rounded. */
export function scenarioXp({ scenario, part, exceptional }: ScenarioAward): number {
  return SCENARIO_XP[scenario] * SHARES[part] + (exceptional ? 3 : 0);
}

/** Something a character did, as the game master judges it. */
export interface Deed {
  /** The aims that it furthers: one to three, all of one flame. */
  readonly aims: readonly Aim[];
  /** By default, a little. */
  readonly progress?: "little" | "lot" | undefined;
  readonly term?: (typeof TERMS)[number] | undefined;
  readonly personalGoal?: boolean | undefined;
  /** The deed sets back these aims, which are the flame's own. */
  readonly against?: boolean | undefined;
}

/** The flame to which every one of these aims belongs, if there is one. */
export function sideOf(aims: readonly Aim[]): Side | undefined {
  if (aims.length === 0) return undefined;
  return SIDES.find((side) => aims.every((aim) => (AIMS[side] as readonly Aim[]).includes(aim)));
}

/**
 * DS-23, DS-24: the FP that a deed earns a flame, or costs it if negative. Throws a `RangeError`
 * unless the aims are all of one flame.
 */
export function deedFp(flame: Side, deed: Deed): number {
  const served = sideOf(deed.aims);
  if (!served) throw new RangeError("A deed names one to three aims, all of one flame.");
  const worth =
    (deed.progress === "lot" ? 3 : 1) +
    (deed.term ? TERM_FP[deed.term] : 0) +
    ([0, 0, 3, 7][new Set(deed.aims).size] ?? 0) +
    (deed.personalGoal ? 5 : 0);
  if (served === flame) return deed.against ? -worth : worth;
  return served === "neutral" || deed.against ? 0 : -worth;
}
