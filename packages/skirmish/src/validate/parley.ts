import { quote } from "@pirate/core";
import { refuse, type BareRefusal } from "../messages/refuse.js";
import { findPlayer } from "../rules/figures.js";
import { otherOf, stanceOf, type Parley } from "../rules/truces.js";
import type { SkirmishView } from "../view.js";
import { phaseRefusal, TURN_PHASES } from "./gates.js";

/** No rule limits them; this keeps a game's state in bounds. */
const MOST_MESSAGES = 500;

export function parleyRefusal(view: SkirmishView, command: Parley): BareRefusal | undefined {
  const { viewer, keeper, offers } = view;
  const other = otherOf(command);
  const whisper = command.type === "whisper";
  const seated = (id: string): boolean => !!findPlayer(view, id) || (whisper && id === keeper);
  if (!seated(viewer)) return refuse("no-crew", "SK-50");
  if (other === viewer || !seated(other))
    return refuse("unknown-player", "SK-19", { id: quote(other) });
  if (whisper) {
    const sent = view.letters.filter(({ from }) => from === viewer).length;
    return sent < MOST_MESSAGES
      ? undefined
      : refuse("too-many-messages", "SK-19", { most: MOST_MESSAGES });
  }
  const early = phaseRefusal(view, ["landing", "mustering", ...TURN_PHASES], "SK-19");
  if (early) return early;
  const gone = [viewer, other].find((id) => findPlayer(view, id)?.out);
  if (gone !== undefined) return refuse("player-out", "SK-51", { player: gone });
  const allied = stanceOf(view, viewer, other) === "allied";
  const offered = (a: string, b: string): boolean =>
    offers.some(({ from, to }) => from === a && to === b);
  if (command.type === "break-truce") return allied ? undefined : refuse("no-truce", "SK-19");
  if (command.type === "accept-truce")
    return offered(other, viewer) ? undefined : refuse("no-offer", "SK-19");
  return allied || offered(viewer, other) ? refuse("truce-stands", "SK-19") : undefined;
}
