import type { Text } from "@pirate/core";
import { LONGEST_NAME } from "../content/crew.js";
import type { SkirmishEvent } from "../events.js";
import { findFigure } from "../rules/figures.js";
import type { SkirmishState } from "../state.js";
import type { SkirmishTurn } from "../types.js";

/** The fields of an event that may hold a figure's id, or a list of them. */
const SUBJECTS = new Set([
  "figure",
  "target",
  "holder",
  "escorting",
  "attacker",
  "by",
  "hit",
  "from",
  "to",
  "attackers",
  "defenders",
  "pushers",
]);

function cut(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}

function namesIn(state: SkirmishState, event: SkirmishEvent): Record<string, Text> | undefined {
  let names: Record<string, Text> | undefined;
  for (const [key, value] of Object.entries(event)) {
    if (!SUBJECTS.has(key)) continue;
    for (const id of Array.isArray(value) ? (value as unknown[]) : [value]) {
      const name =
        typeof id === "string" && id.includes(".") ? findFigure(state, id)?.name : undefined;
      if (!name) continue;
      (names ??= {})[id as string] =
        typeof name === "string"
          ? cut(name)
          : Object.fromEntries(Object.entries(name).map(([language, one]) => [language, cut(one)]));
    }
  }
  return names;
}

/** A turn whose events carry the names of the crew members in them, since `describe` has no state. */
export function naming(turn: SkirmishTurn): SkirmishTurn {
  const { actor, content, setup, options, state, dice } = turn;
  return {
    ...{ actor, content, setup, options, state, dice },
    roll: (...request) => turn.roll(...request),
    shuffle: (items, purpose) => turn.shuffle(items, purpose),
    fault: (reason) => turn.fault(reason),
    emit(event) {
      const names = namesIn(state, event);
      turn.emit(names ? { ...event, names } : event);
    },
  };
}
