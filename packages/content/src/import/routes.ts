// Where sections lead.
import type { AdventureStep } from "@pirate/df16";
import { stepsOf, type Draft } from "./draft.js";

export function reach<Place>(
  from: Iterable<Place>,
  next: (place: Place) => Iterable<Place>,
): Set<Place> {
  const seen = new Set(from);
  for (const place of seen) for (const other of next(place)) seen.add(other);
  return seen;
}

export function targetsOf(step: AdventureStep): string[] {
  if ("goto" in step) return [step.goto];
  const flee = "duel" in step ? step.duel.flee : "battle" in step ? step.battle.flee : undefined;
  return flee ? [flee] : [];
}

/** Stands between each `return` and every section that is noted. No id is the same. */
export const NOTED = "(noted)";

export interface Routes {
  after(id: string): readonly string[];
  before(id: string): readonly string[];
}

/** `counted` gives the steps of a section that are to be followed. */
export function routesOf(
  drafts: readonly Draft[],
  counted: (draft: Draft) => AdventureStep[] = stepsOf,
): Routes {
  const [after, before] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const join = (from: string, to: string): void => {
    if (!after.get(from)?.push(to)) after.set(from, [to]);
    if (!before.get(to)?.push(from)) before.set(to, [from]);
  };
  for (const draft of drafts) {
    for (const step of counted(draft)) {
      for (const target of targetsOf(step)) join(draft.id, target);
      if ("return" in step) join(draft.id, NOTED);
      if ("note" in step) join(NOTED, step.note);
    }
  }
  return { after: (id) => after.get(id) ?? [], before: (id) => before.get(id) ?? [] };
}
