import type { DarksideCommand } from "./commands.js";
import { ruleOf, subjectOf } from "./rules.js";
import { settleOrphan } from "./rules/encounter/attack.js";
import { proceed } from "./rules/encounter/order.js";
import type { DarksideTurn } from "./types.js";

export function resolve(turn: DarksideTurn, command: DarksideCommand): void {
  ruleOf(command).resolve(turn, command, subjectOf(turn.state.characters, command));
  proceed(turn);
}

/** After an added command, which may have felled anyone, even while an attack waits. */
export function settle(turn: DarksideTurn): void {
  settleOrphan(turn);
  proceed(turn);
}
