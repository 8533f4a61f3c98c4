import { NPCS } from "../state.js";
import type { SkirmishView } from "../view.js";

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
