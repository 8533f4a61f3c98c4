import { copyJson } from "@pirate/core";
import type { SkirmishSeenEvent } from "../events.js";
import { evolve } from "../evolve.js";
import { emptyTable } from "../state.js";
import type { SkirmishView } from "../view.js";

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
