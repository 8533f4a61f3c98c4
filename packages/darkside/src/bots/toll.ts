import type { Text } from "@pirate/core";
import type { Playthrough } from "@pirate/core/bots";
import type { Camp, WoundState } from "../model/index.js";
import { healthOf } from "../rules/health.js";
import type { Darkside } from "../types.js";

/** What one playing of an encounter cost. */
export interface Toll {
  readonly rounds: number;
  readonly characters: readonly {
    readonly id: string;
    readonly name: Text;
    readonly camp: Camp;
    readonly state: WoundState;
  }[];
}

/** Measures a game that bots have played, as in the `onGame` of a simulation. */
export function tollOf({ state, steps }: Pick<Playthrough<Darkside>, "state" | "steps">): Toll {
  const last = steps.at(-1)?.events.at(-1);
  return {
    rounds: last?.type === "encounter-ended" ? last.rounds : (state.fight?.round ?? 0),
    characters: state.characters.map((character) => {
      const { id, name } = character;
      const camp = state.planned?.opponents.includes(id) ? "opponents" : "party";
      return { id, name, camp, state: healthOf(character).state };
    }),
  };
}
