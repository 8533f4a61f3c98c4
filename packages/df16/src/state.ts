import type { Context } from "@pirate/core";
import type { Blow, Ending, FightStart } from "./events.js";
import { OPENING_COUNTERS, type Sheet } from "./rules/sheet.js";
import type { Df16 } from "./types.js";

/** The only seat. */
export const CAPTAIN = "captain";

/** How far the reader has come. */
export interface Story {
  section: string | null;
  /** Whether this is the first time in that section. */
  firstVisit: boolean;
  visited: string[];
  /** The once-only choices used, as `section.choice`. */
  taken: string[];
  noted: string | null;
  /** DF-14: every place that the ship has been, in order, ending with where it is. */
  voyage: string[];
  /** What the adventure's named fighters have left, once wounded. */
  wounded: Record<string, number>;
}

/** A fight in progress. */
export interface Fight extends FightStart {
  /** How many rounds have been fought. */
  round: number;
  /** Whether, in the last round, our side hit; and whether it was wounded. Allies do not count. */
  hit: boolean;
  wounded: boolean;
  /** DF-9: the blows left of this round, while the captain decides on luck for the first. */
  blows: Blow[];
}

/** What an adventure waits for outside a fight. */
export type Prompt =
  | { kind: "choice" }
  | { kind: "number"; at: string; min: number; max: number }
  | { kind: "riddle"; at: string };

/** All that conditions and amounts read. */
export interface Standing {
  sheet: Sheet;
  story: Story;
}

/** A game of DF16. */
export interface Df16State extends Standing {
  started: boolean;
  prompt: Prompt | null;
  fight: Fight | null;
  ending: Ending | null;
}

export function initialState({ content, setup }: Context<Df16>): Df16State {
  const counters: Sheet["counters"] = { ...OPENING_COUNTERS };
  for (const [id, { start }] of Object.entries(content?.counters ?? {})) {
    counters[id] = start ?? counters[id] ?? 0;
  }
  const blank = { crewStrike: 0, crewStrength: 0, skill: 0, stamina: 0, luck: 0 };
  const { from, sheet } = setup;
  Object.assign(counters, sheet?.counters);
  const held = (key: "items" | "flags"): string[] => [
    ...new Set([...(sheet?.[key] ?? []), ...(from?.[key] ?? [])]),
  ];
  const [items, flags, modifiers] = [held("items"), held("flags"), { ...sheet?.modifiers }];
  return {
    started: false,
    sheet: { scores: blank, starting: { ...blank }, counters, items, flags, modifiers },
    story: {
      section: null,
      firstVisit: true,
      visited: [],
      taken: [],
      noted: null,
      voyage: [],
      wounded: {},
    },
    prompt: null,
    fight: null,
    ending: null,
  };
}
