import { copyJson } from "@pirate/core";
import { evolve, type SkirmishSeenEvent } from "../events.js";
import type { SkirmishView } from "../model/board.js";
import { NPCS } from "../model/ids.js";
import { emptyTable } from "../model/state.js";

/** The seats that the game waits for. While crews muster or adopt weapons, there may be several. */
export function whoseTurn(
  view: Pick<SkirmishView, "phase" | "players" | "active" | "keeper">,
): string[] {
  const { phase, players, active, keeper } = view;
  if (phase === "new" || phase === "mustering" || phase === "adopting") {
    return players.flatMap(({ id, ready }) => (ready ? [] : id));
  }
  const seat = active === NPCS ? keeper : active;
  return seat === null ? [] : [seat];
}

/**
 * A view once some of the events that came after it have happened, for a frontend that shows a turn
 * one event at a time. It is for showing, and holds within one scenario of a campaign.
 */
export function viewAfter(view: SkirmishView, events: readonly SkirmishSeenEvent[]): SkirmishView {
  const { scenario, stages, viewer, letters, ...open } = view;
  const { decks, tokens, undrawn } = emptyTable();
  const state = { ...copyJson(open), letters: [...letters], decks, tokens, undrawn };
  for (const event of events) evolve(state, event);
  const known = Object.entries(state).filter(([key]) => key in view);
  return { ...view, ...Object.fromEntries(known), scenario, stages, viewer };
}
