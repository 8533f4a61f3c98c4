import type { Adventure, Counter } from "../model/adventure.js";
import { isScore, MAX_AMOUNT, MAX_SCORE } from "../model/sheet.js";
import type { Modifier, Score, Sheet } from "../model/sheet.js";
import type { Df16Turn } from "../types.js";

/**
 * DF-3: a score after a change. Only `exceed` takes it past its starting value, and never crew
 * strength; a score that is past it already is not pulled back by a gain.
 */
export function changedScore(
  score: Score,
  { current, starting }: { readonly current: number; readonly starting: number },
  by: number,
  exceed = false,
): number {
  const most = exceed && score !== "crewStrength" ? MAX_SCORE : Math.max(starting, current);
  return Math.max(0, Math.min(most, current + by));
}

/** DF-12: a counter after a change. A forced loss stops at its least value, normally 0. */
export function changedCounter(current: number, by: number, counter?: Counter): number {
  return Math.max(counter?.min ?? 0, Math.min(counter?.max ?? MAX_AMOUNT, current + by));
}

/** Changes a score or a counter by as much as the rules allow. */
export function change(turn: Df16Turn, name: string, by: number, exceed = false): void {
  const { scores, starting, counters } = turn.state.sheet;
  if (isScore(name)) {
    const current = scores[name];
    const to = changedScore(name, { current, starting: starting[name] }, by, exceed);
    if (to !== current) turn.emit({ type: "score-changed", score: name, by: to - current, to });
  } else {
    const current = counters[name] as number;
    const to = changedCounter(current, by, turn.content?.counters?.[name]);
    if (to !== current) turn.emit({ type: "counter-changed", counter: name, by: to - current, to });
  }
}

/** A lasting modifier, with what the items held add to it. */
export function modifierOf(sheet: Sheet, adventure: Adventure | null, modifier: Modifier): number {
  let total = sheet.modifiers[modifier] ?? 0;
  for (const item of sheet.items) total += adventure?.items?.[item]?.modifiers?.[modifier] ?? 0;
  return total;
}
