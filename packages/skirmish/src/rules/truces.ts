import { quote, type Refusal } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { refuse } from "../messages/refuse.js";
import { NPCS } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import type { Board, SkirmishView } from "../view.js";
import { findPlayer } from "./figures.js";
import { phaseRefusal, TURN_PHASES } from "./gates.js";

type Parley = CommandOf<"whisper" | "offer-truce" | "accept-truce" | "break-truce">;

/** SK-19: how two players stand with each other. */
export function stanceOf(
  { relations }: Pick<Board, "relations">,
  a: string,
  b: string,
): "peace" | "allied" | "war" {
  const found = relations.find(
    ({ between: [x, y] }) => (x === a && y === b) || (x === b && y === a),
  );
  return found?.stance ?? "peace";
}

/** SK-19: an attack on another player is war, whatever had been agreed. */
export function goToWar(turn: SkirmishTurn, by: string, other: string): void {
  if (by === other || by === NPCS || other === NPCS || stanceOf(turn.state, by, other) === "war")
    return;
  turn.emit({ type: "stance-changed", by, with: other, stance: "war" });
}

function otherOf(command: Parley): string {
  return "to" in command ? command.to : "from" in command ? command.from : command.with;
}

export function parleyRefusal(view: SkirmishView, command: Parley): Refusal | undefined {
  const { viewer, keeper, offers } = view;
  const other = otherOf(command);
  const whisper = command.type === "whisper";
  const seated = (id: string): boolean => !!findPlayer(view, id) || (whisper && id === keeper);
  if (!seated(viewer)) return refuse("no-crew", "SK-50");
  if (other === viewer || !seated(other))
    return refuse("unknown-player", "SK-19", { id: quote(other) });
  if (whisper) return undefined;
  const early = phaseRefusal(view, ["landing", ...TURN_PHASES], "SK-19");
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

export function parley(turn: SkirmishTurn, command: Parley): void {
  const [from, to] = [turn.actor, otherOf(command)];
  if (command.type === "whisper") turn.emit({ type: "whispered", from, to, text: command.text });
  else if (command.type === "offer-truce") turn.emit({ type: "truce-offered", from, to });
  else {
    const stance = command.type === "accept-truce" ? "allied" : "peace";
    turn.emit({ type: "stance-changed", by: from, with: to, stance });
  }
}
