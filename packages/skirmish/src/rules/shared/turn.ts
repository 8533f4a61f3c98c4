import type { GameTypes, Text, Turn } from "@pirate/core";
import { LONGEST_NAME } from "../../content/crew.js";
import type { SkirmishEvent } from "../../events.js";
import { thingsIn } from "../../messages/names.js";
import { halvesIn, sizeOf, totalOf, wholesIn, type Pool } from "../../model/dice.js";
import { findFigure } from "../../model/lookups.js";
import type { SkirmishState } from "../../model/state.js";
import type { SkirmishContext } from "../../setup.js";
import type { Throw } from "./event.js";

interface Playing extends Omit<GameTypes, keyof SkirmishContext>, SkirmishContext {
  state: SkirmishState;
  event: SkirmishEvent;
}

/** What a rule holds while it resolves one command. */
export type SkirmishTurn = Turn<Playing>;

export function throwDice(turn: SkirmishTurn, pool: Pool, purpose: string): Throw {
  const { faces } = turn.roll(wholesIn(pool) + halvesIn(pool), purpose);
  const dice = sizeOf(pool);
  return { dice, faces, total: totalOf(dice, faces) };
}

function cut(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}

function named(state: SkirmishState, event: SkirmishEvent): SkirmishEvent {
  let names: Record<string, Text> | undefined;
  for (const [key, value] of Object.entries(event)) {
    for (const id of thingsIn(key, value)) {
      const name = id.includes(".") && findFigure(state, id)?.name;
      if (!name) continue;
      (names ??= {})[id] =
        typeof name === "string"
          ? cut(name)
          : Object.fromEntries(Object.entries(name).map(([code, one]) => [code, cut(one)]));
    }
  }
  return names ? { ...event, names } : event;
}

/** A turn whose events carry the names of their crew members, since `describe` has no state. */
export function naming(turn: SkirmishTurn): SkirmishTurn {
  return { ...turn, emit: (event) => turn.emit(named(turn.state, event)) };
}
