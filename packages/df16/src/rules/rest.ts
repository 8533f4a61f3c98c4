import type { Df16Settings } from "../model/settings.js";
import type { Sheet } from "../model/sheet.js";
import type { Df16Turn } from "../types.js";
import { change } from "./scores.js";

/** DF-11: the days that make up a lack of stamina. The last may give only part of its due. */
export function restDays(lack: number, { restStamina }: Df16Settings): number {
  return restStamina && Math.ceil(lack / restStamina);
}

/** DF-11: the stamina lacking, the days of rest that make it up, and the most that the log allows. */
export function restLimits(
  sheet: Sheet,
  lastDay: number | null,
  settings: Df16Settings,
): { lack: number; stamina: number; time: number } {
  const lack = Math.max(0, sheet.starting.stamina - sheet.scores.stamina);
  return {
    lack,
    stamina: restDays(lack, settings),
    time: lastDay === null ? Infinity : lastDay - sheet.counters.days,
  };
}

/** DF-11: the longest rest that may be taken. */
export function longestRest(sheet: Sheet, lastDay: number | null, settings: Df16Settings): number {
  const { stamina, time } = restLimits(sheet, lastDay, settings);
  return Math.max(0, Math.min(stamina, time));
}

/** DF-11: so much stamina for each day, up to the starting value. */
export function rest(turn: Df16Turn, days: number): void {
  turn.emit({ type: "rested", days });
  change(turn, "days", days);
  change(turn, "stamina", days * turn.settings.restStamina);
}
