import type { CommandOf } from "../commands.js";
import { NPCS } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import type { Board } from "../view.js";

export type Parley = CommandOf<"whisper" | "offer-truce" | "accept-truce" | "break-truce">;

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

export function otherOf(command: Parley): string {
  return "to" in command ? command.to : "from" in command ? command.from : command.with;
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
