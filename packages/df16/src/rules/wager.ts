import type { Wager } from "../model/adventure.js";
import type { Df16Turn } from "../types.js";
import { endGame } from "./ending.js";

/** DF-15: the worth of the booty in gold. */
export function bootyOf(booty: { gold: number; slaves: number }, slaveValue: number): number {
  return Math.min(booty.gold + booty.slaves * slaveValue, Number.MAX_SAFE_INTEGER);
}

/** DF-15: equal booty loses. */
export function winsWager(booty: number, rivalBooty: number): boolean {
  return booty > rivalBooty;
}

export function settleWager(turn: Df16Turn, { rivalBooty, slaveValue }: Omit<Wager, "days">): void {
  const booty = bootyOf(turn.state.sheet.counters, slaveValue);
  const won = winsWager(booty, rivalBooty);
  turn.emit({ type: "wager-settled", booty, rivalBooty, won });
  endGame(turn, won ? "win" : "lose", "wager");
}
