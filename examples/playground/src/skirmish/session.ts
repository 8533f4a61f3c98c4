import type { Store } from "@pirate/core";
import type { Skirmish } from "@pirate/skirmish";
import type { Cell } from "../shell/cell.js";

/** What is wrong beyond the rules: the line is down, the game cannot be saved or verified, or an error. */
export type Trouble = "offline" | "unsaved" | "unverified" | Error | undefined;

/** A game being played at this screen. The table cannot tell where it is hosted. */
export interface Session {
  /** Tells one session from the next. */
  readonly id: number;
  /** The seats that people play here. With several, they take turns at the screen. */
  readonly seats: ReadonlyMap<string, Store<Skirmish>>;
  /** What all who sit here may see. */
  readonly common: Store<Skirmish>;
  readonly trouble: Cell<Trouble>;
  /** Has a bot play one command, if it is a bot's move. */
  readonly nudge?: () => void;
  readonly record?: () => string;
  /** The address at which others join. */
  readonly invitation?: string;
  readonly close?: () => void;
}
