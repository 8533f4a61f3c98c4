import type { Context } from "@pirate/core";
import type { Ending, EventOf } from "../events.js";
import { DAY_LIMIT } from "../model/adventure.js";
import type { Sheet } from "../model/sheet.js";
import type { Fight } from "../model/state.js";
import type { Df16, Df16Turn } from "../types.js";

/** DF-15: the last day that is still in time; `null` where there is no limit. */
export function lastDay({ content, setup, settings }: Context<Df16>): number | null {
  const limit = content
    ? content.wager?.days
    : setup.dayLimit === undefined
      ? DAY_LIMIT
      : setup.dayLimit;
  if (limit === undefined || limit === null) return null;
  return settings.deadline === "inclusive" ? limit : limit - 1;
}

/** The rule behind each way to end. */
export const ENDING_RULES = {
  stamina: "DF-4",
  crewStrength: "DF-4",
  time: "DF-15",
  wager: "DF-15",
  story: null,
};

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
  if (reason) endGame(turn, "lose", reason);
  return reason !== undefined;
}

/** Every fight that starts has this one end, which says who is left standing. */
export function closeFight(turn: Df16Turn, result: EventOf<"fight-ended">["result"]): void {
  const { enemies, allies } = turn.state.fight as Fight;
  const survivors: EventOf<"fight-ended">["survivors"] = [];
  for (const side of [enemies, allies]) {
    for (const { id, stamina } of side) if (stamina > 0) survivors.push({ id, stamina });
  }
  turn.emit({ type: "fight-ended", result, survivors });
}

export function endGame(
  turn: Df16Turn,
  outcome: Ending["outcome"],
  reason: Ending["reason"],
): void {
  if (turn.state.fight) closeFight(turn, outcome === "lose" ? "lost" : "stopped");
  turn.emit({ type: "game-ended", outcome, reason });
}
