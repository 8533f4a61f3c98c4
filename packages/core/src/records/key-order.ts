// Rules may go through a mapping in order, as DF16 does through `add: { gold: 5, days: 1 }`. A tool
// that sorts keys then changes the order of events and of dice, and nothing else.
import type { DiceRequest } from "@pirate/dice";
import type { Draw } from "../dice.js";
import { firstDifference, isMapping, tooDeep } from "../json.js";
import type { Step } from "../log.js";
import { compare, RecordedDice } from "../rerun.js";
import type { GameTypes } from "../ruleset.js";
import { MAX_DEPTH } from "./origin.js";

type Fields = Record<string, unknown>;

/** How far an event may have moved. */
const REACH = 100;

function hasMapping(value: unknown, fits: (mapping: Fields) => boolean): boolean {
  if (typeof value !== "object" || value === null) return false;
  const inner = Object.values(value);
  const isFlat = isMapping(value) && inner.every((one) => typeof one !== "object");
  return isFlat ? fits(value) : inner.some((one) => hasMapping(one, fits));
}

/** Whether each item names a key of its own in the mapping, or dice that the mapping rolls. */
function comeFrom(items: readonly unknown[], mapping: Fields): boolean {
  const keys = new Set<unknown>(Object.keys(mapping));
  const rolls = Object.values(mapping).filter((one) => /d\d/i.test(String(one)));
  return items.every(
    (item) =>
      isMapping(item) && Object.values(item).some((one) => keys.delete(one) || rolls.includes(one)),
  );
}

/** Whether two lists hold the same items, and all that changed places come from one mapping. */
function differByKeyOrder(
  before: readonly unknown[],
  now: readonly unknown[],
  content: unknown,
): boolean {
  if (before.length !== now.length) return false;
  for (let start = 0, end = 1; start < before.length; start = end++) {
    const near = now.slice(start, start + REACH);
    const taken = new Set<number>();
    for (let at = start; at < end; at++) {
      const twin = near.findIndex((one, to) => !taken.has(to) && !firstDifference(before[at], one));
      if (twin < 0) return false;
      taken.add(twin);
      end = Math.max(end, start + twin + 1);
    }
    const moved = before.slice(start, end);
    if (moved.length > 1 && !hasMapping(content, (one) => comeFrom(moved, one))) return false;
  }
  return true;
}

/** Throws a `Mismatch` if two lists differ, unless an order of the content's keys explains it. */
export function compareInAnyKeyOrder(
  part: "dice" | "events",
  before: readonly unknown[],
  now: readonly unknown[],
  content: unknown,
): void {
  if (firstDifference(before, now) && !differByKeyOrder(before, now, content)) {
    compare(part, before, now);
  }
}

/** Recorded dice, each given to the request that has its purpose. */
export class DiceByPurpose extends RecordedDice {
  constructor(draws: readonly Draw[]) {
    super([...draws]);
  }

  override roll(request: DiceRequest): number[] {
    const draws = this.draws as Draw[];
    const near = draws.slice(this.used, this.used + REACH);
    const ahead = near.findIndex(({ purpose }) => purpose === request.purpose);
    if (ahead > 0) draws.splice(this.used, 0, ...draws.splice(this.used + ahead, 1));
    return super.roll(request);
  }
}

function valuesIn(value: unknown): unknown[] {
  return typeof value === "object" && value ? Object.values(value).flatMap(valuesIn) : [value];
}

/** A step whose command has its keys back in the order in which its events name them. */
export function inOrderOfEvents(step: Step<GameTypes>): Step<GameTypes> {
  if (tooDeep(step, MAX_DEPTH)) return step;
  const places = new Map(
    valuesIn(step.events)
      .map((one, at) => [one, at] as const)
      .reverse(),
  );
  const placeOf = (key: string): number => places.get(key) ?? 0;
  function ordered(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(ordered);
    if (!isMapping(value)) return value;
    const keys = Object.keys(value).sort((a, b) => placeOf(a) - placeOf(b));
    return Object.fromEntries(keys.map((key) => [key, ordered(value[key])]));
  }
  return { ...step, command: ordered(step.command) as GameTypes["command"] };
}
