import type { Sheet } from "../model/sheet.js";
import type { Df16Turn } from "../types.js";
import { change } from "./scores.js";

/** DF-11: the most days of rest that stamina allows, and the most that the log does. */
export function restLimits(
  sheet: Sheet,
  lastDay: number | null,
): { stamina: number; time: number } {
  return {
    stamina: Math.max(0, sheet.starting.stamina - sheet.scores.stamina),
    time: lastDay === null ? Infinity : lastDay - sheet.counters.days,
  };
}

/** DF-11: the longest rest that may be taken. */
export function longestRest(sheet: Sheet, lastDay: number | null): number {
  const { stamina, time } = restLimits(sheet, lastDay);
  return Math.max(0, Math.min(stamina, time));
}

/** DF-11: a point of stamina for each day. */
export function rest(turn: Df16Turn, days: number): void {
  turn.emit({ type: "rested", days });
  change(turn, "days", days);
  change(turn, "stamina", days);
}
