import { isMapping } from "@pirate/core";
import { OPENING_COUNTERS, SCORES } from "../model/sheet.js";

/** The names that an adventure declares. */
export interface Scope {
  readonly section: ReadonlySet<string>;
  readonly item: ReadonlySet<string>;
  readonly place: ReadonlySet<string>;
  readonly flag: ReadonlySet<string>;
  /** The built-in ones too. */
  readonly counter: ReadonlySet<string>;
  readonly duellist: ReadonlySet<string>;
  readonly crew: ReadonlySet<string>;
  /** All that an amount may read. */
  readonly value: ReadonlySet<string>;
  readonly hasWager: boolean;
  /** How many more wrong names get a suggestion. */
  readonly searches: { left: number };
}

const fieldsOf = (value: unknown): Record<string, unknown> => (isMapping(value) ? value : {});
const keysOf = (value: unknown): string[] => Object.keys(fieldsOf(value));

/** Read from unchecked data, so that wrong names are reported along with wrong shapes. */
function scopeOf(raw: unknown): Scope {
  const { sections, items, flags, counters, enemies, map, wager } = fieldsOf(raw);
  const counter = [...keysOf(OPENING_COUNTERS), ...keysOf(counters)];
  const isCrew = (id: string): boolean => "strike" in fieldsOf(fieldsOf(enemies)[id]);
  const crew = keysOf(enemies).filter(isCrew);
  const duellist = keysOf(enemies).filter((id) => !isCrew(id));
  return {
    section: new Set(keysOf(sections)),
    item: new Set(keysOf(items)),
    place: new Set(keysOf(fieldsOf(map).places)),
    flag: new Set(Array.isArray(flags) ? flags.map(String) : []),
    counter: new Set(counter),
    duellist: new Set(duellist),
    crew: new Set(crew),
    value: new Set([
      ...SCORES,
      ...counter,
      ...SCORES.map((score) => `start.${score}`),
      ...duellist.map((id) => `${id}.stamina`),
      ...crew.map((id) => `${id}.strength`),
    ]),
    hasWager: wager !== undefined,
    searches: { left: 100 },
  };
}

// A zod check takes no argument but its value, and building the schemas anew for each adventure is
// slow. Parsing is synchronous, so one variable serves.
let current: Scope | undefined;

/** The names of the adventure being checked. */
export function scope(): Scope {
  return current ?? scopeOf(undefined);
}

export function withScopeOf<Result>(raw: unknown, check: () => Result): Result {
  current = scopeOf(raw);
  try {
    return check();
  } finally {
    current = undefined;
  }
}
