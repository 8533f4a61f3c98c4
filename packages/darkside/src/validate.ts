import type { Refusal } from "@pirate/core";
import type { DarksideCommand } from "./commands.js";
import { refuse } from "./messages/refuse.js";
import type { DarksideView } from "./model/index.js";
import { ruleOf } from "./rules.js";
import { controlled, mastersOnly } from "./rules/control.js";
import { oversized } from "./rules/size.js";

export function validate(view: DarksideView, command: DarksideCommand): Refusal[] {
  if (view.outcome) return [refuse("game-over", null)];
  if (view.role === "spectator") return [refuse("spectator", "DS-33")];
  const rule = ruleOf(command);
  const barrier = oversized(command) || (!!rule.gameMaster && mastersOnly(view));
  if (barrier) return [barrier];
  const character = "character" in command ? controlled(view, command.character) : undefined;
  if (character && "code" in character) return [character];
  return rule.whyNot?.(view, command, character).filter((reason) => reason !== false) ?? [];
}
