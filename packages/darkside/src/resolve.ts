import type { DarksideCommand } from "./commands.js";
import { ruleOf, subjectOf } from "./rules.js";
import { proceed } from "./rules/encounter/order.js";
import type { DarksideTurn } from "./types.js";

export function resolve(turn: DarksideTurn, command: DarksideCommand): void {
  ruleOf(command).resolve(turn, command, subjectOf(turn.state.characters, command));
  proceed(turn);
}
