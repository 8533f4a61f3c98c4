import { hitPoints, woundState, type WoundState } from "../rules/harm.js";
import type { Character } from "./character.js";

/** DS-25, DS-28: hit points when unhurt, those left, and the state that follows. */
export interface Health {
  readonly maximum: number;
  readonly left: number;
  readonly state: WoundState;
}

/** A character's hit points and wound state. */
export function healthOf({ attributes: { strength }, xp, extra, damage }: Character): Health {
  const maximum = hitPoints(strength, xp.earned) + (extra?.hitPoints ?? 0);
  const left = maximum - damage;
  return { maximum, left, state: woundState(left, maximum, strength) };
}
