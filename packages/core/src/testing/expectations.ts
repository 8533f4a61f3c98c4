import { internalsOf, type Game } from "../game.js";
import { copyJson, firstDifference, formatPath, isMapping, quote, type Path } from "../json.js";
import { itemsFrom } from "../list.js";
import { rerun } from "../rerun.js";
import type { GameTypes } from "../ruleset.js";

/** Plain errors, so that the helpers work in any test runner. */
export function expectThat(holds: unknown, otherwise: () => string): asserts holds {
  if (!holds) throw new Error(otherwise());
}

export function expectSame(what: string, expected: unknown, actual: unknown): void {
  const difference = firstDifference(expected, actual);
  if (!difference) return;
  const sides = `expected ${quote(difference.expected, 300)}, got ${quote(difference.actual, 300)}`;
  throw new Error(`${what}: at ${formatPath(difference.path) || "the top"}, ${sides}.`);
}

/** The state that these events lead to, as a private copy. */
function evolved<T extends GameTypes>(
  { ruleset, state }: Game<T>,
  events: readonly T["event"][],
): T["state"] {
  const draft = copyJson(state);
  for (const event of events) ruleset.evolve(draft, event);
  return draft;
}

/** Fails if a rule wrote to the state itself, which the game forgets once the command is over. */
export function expectEventsAlone<T extends GameTypes>(before: Game<T>, after: Game<T>): void {
  const { origin, log } = internalsOf(after);
  const written = copyJson(before.state);
  for (const step of itemsFrom(log.steps, before.steps)) rerun(origin, written, step);
  const what = "The state is not what the events make: resolve must emit, not write to turn.state";
  expectSame(what, after.state, written);
}

function frozenPart(value: unknown): Path | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (Object.isFrozen(value)) return [];
  for (const [key, inner] of Object.entries(value)) {
    const path = frozenPart(inner);
    if (path) return [Array.isArray(value) ? Number(key) : key, ...path];
  }
  return undefined;
}

/** Fails if `evolve` keeps an object of an event. Events are frozen, so it shows in the draft. */
export function expectNothingKept<T extends GameTypes>(
  before: Game<T>,
  events: readonly T["event"][],
): void {
  const path = frozenPart(evolved(before, events));
  expectThat(!path, () => {
    const types = [...new Set(events.map(({ type }) => quote(type)))].join(" or ");
    const place = formatPath(["state", ...(path ?? [])]);
    return `evolve keeps an object of ${types} as ${place}: copy it, with copyJson.`;
  });
}

/** Fails on anything that JSON would lose or change, but for a field left undefined. */
export function expectJson(what: string, value: unknown): void {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) expectJson(`${what}[${index}]`, item);
  } else if (isMapping(value) && Object.getPrototypeOf(value) === Object.prototype) {
    for (const [key, field] of Object.entries(value)) {
      if (field !== undefined) expectJson(`${what}.${key}`, field);
    }
  } else {
    const plain = value === null || typeof value === "string" || typeof value === "boolean";
    expectThat(plain || Number.isFinite(value), () => `${what} is not JSON: ${String(value)}.`);
  }
}

/** `actual`, cut down to the fields that `pattern` mentions. */
export function mentioned(pattern: unknown, actual: unknown): unknown {
  if (Array.isArray(pattern) && Array.isArray(actual)) {
    return actual.map((item, index) => mentioned(pattern[index], item));
  }
  if (!isMapping(pattern) || !isMapping(actual)) return actual;
  return Object.fromEntries(
    Object.keys(pattern).map((key) => [key, mentioned(pattern[key], actual[key])]),
  );
}

/** Fails if two answers to one question share an object that a caller could change. */
export function expectNothingLent(what: string, first: unknown, second: unknown): void {
  if (typeof first !== "object" || !first || typeof second !== "object" || !second) return;
  expectThat(
    first !== second || Object.isFrozen(first),
    () => `${what} is the rule set's own object: freeze it, or give a copy.`,
  );
  for (const [key, part] of Object.entries(first)) {
    expectNothingLent(`${what}.${key}`, part, (second as Record<string, unknown>)[key]);
  }
}
