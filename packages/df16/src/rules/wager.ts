import type { Context } from "@pirate/core";
import type { Wager } from "../content/adventure.js";
import { DAY_LIMIT } from "../content/schema.js";
import type { Ending } from "../events.js";
import type { Sheet } from "./sheet.js";
import type { Df16, Df16Turn } from "../types.js";

/** DF-15: the last day that is still in time; `null` where there is no limit. */
export function lastDay({ content, setup, options }: Context<Df16>): number | null {
  const limit = content
    ? content.wager?.days
    : setup.dayLimit === undefined
      ? DAY_LIMIT
      : setup.dayLimit;
  if (limit === undefined || limit === null) return null;
  return options.deadline === "inclusive" ? limit : limit - 1;
}

/** DF-15: the worth of the booty in gold. */
export function bootyOf(booty: { gold: number; slaves: number }, slaveValue: number): number {
  return Math.min(booty.gold + booty.slaves * slaveValue, Number.MAX_SAFE_INTEGER);
}

/** DF-15: equal booty loses. */
export function winsWager(booty: number, rivalBooty: number): boolean {
  return booty > rivalBooty;
}

/** DF-4, DF-15: why this sheet has lost, if it has. */
export function defeatOf(
  { scores, counters }: Sheet,
  last: number | null,
): Ending["reason"] | undefined {
  if (scores.stamina === 0) return "stamina";
  if (scores.crewStrength === 0) return "crewStrength";
  return last !== null && counters.days > last ? "time" : undefined;
}

/** Ends the game if it is lost, and says whether it is over. It is asked after every step. */
export function isOver(turn: Df16Turn): boolean {
  if (turn.state.ending) return true;
  const reason = defeatOf(turn.state.sheet, lastDay(turn));
  if (reason) turn.emit({ type: "game-ended", outcome: "lose", reason });
  return reason !== undefined;
}

export function settleWager(turn: Df16Turn, { rivalBooty, slaveValue }: Omit<Wager, "days">): void {
  const booty = bootyOf(turn.state.sheet.counters, slaveValue);
  const won = winsWager(booty, rivalBooty);
  turn.emit({ type: "wager-settled", booty, rivalBooty, won });
  turn.emit({ type: "game-ended", outcome: won ? "win" : "lose", reason: "wager" });
}
