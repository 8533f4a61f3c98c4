import { rulesOf, type SkirmishCommand } from "./commands.js";
import { keeperOf } from "./model/board.js";
import { NPCS } from "./model/ids.js";
import type { SkirmishState } from "./model/state.js";
import { nextNpc } from "./rules/npcs/activation.js";
import { naming, type SkirmishTurn } from "./rules/shared/turn.js";
import { moveOn, takeStock } from "./rules/turns/progress.js";

export function resolve(plain: SkirmishTurn, command: SkirmishCommand): void {
  const [turn, rules] = [naming(plain), rulesOf(command)];
  rules.resolve(turn, command);
  if (rules.settles) takeStock(turn);
  moveOn(turn);
}

/** SK-44: unless a keeper runs them, each NPC's activation is a command of its own. */
export function automatic(state: SkirmishState): SkirmishCommand | undefined {
  const figure = state.active === NPCS && keeperOf(state) === null ? nextNpc(state) : undefined;
  return figure === undefined ? undefined : { type: "activate", figure };
}
