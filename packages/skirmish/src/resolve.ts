import { rulesOf, type SkirmishCommand } from "./commands.js";
import { keeperOf } from "./model/board.js";
import { NPCS } from "./model/ids.js";
import type { SkirmishState } from "./model/state.js";
import { nextNpc } from "./rules/npcs/activation.js";
import { TURN_PHASES } from "./rules/shared/gates.js";
import { naming, type SkirmishTurn } from "./rules/shared/turn.js";
import { moveOn } from "./rules/turns/progress.js";
import { takeStock } from "./rules/turns/turns.js";

export function resolve(plain: SkirmishTurn, command: SkirmishCommand): void {
  const [turn, rules] = [naming(plain), rulesOf(command)];
  rules.resolve(turn, command);
  if (rules.settles) takeStock(turn);
  moveOn(turn);
}

/** After a command that a house rule added, which may have felled anyone. */
export function settle(plain: SkirmishTurn): void {
  const turn = naming(plain);
  if (TURN_PHASES.includes(turn.state.phase)) takeStock(turn);
  moveOn(turn);
}

/** SK-44: unless a keeper runs them, each NPC's activation is a command of its own. */
export function automatic(state: SkirmishState): SkirmishCommand | undefined {
  const figure = state.active === NPCS && keeperOf(state) === null ? nextNpc(state) : undefined;
  return figure === undefined ? undefined : { type: "activate", figure };
}
