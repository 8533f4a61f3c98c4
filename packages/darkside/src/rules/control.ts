import type { Refusal } from "@pirate/core";
import { misspelt, refuse, type Reason } from "../messages/refuse.js";
import { byId, fighterOf, sheetSeen } from "../model/index.js";
import type { Character, DarksideView, FightView } from "../model/index.js";

/** DS-33: whether the viewer may act for a character. */
export function controls(
  { role, viewer }: DarksideView,
  { player }: Pick<Character, "player">,
): boolean {
  return role === "game-master" || player === viewer;
}

/** DS-33: the character, if the viewer may act for it. An NPC out of sight is simply unknown. */
export function controlled(view: DarksideView, id: string): Character | Refusal {
  const character = sheetSeen(view, id);
  if (character && controls(view, character)) return character;
  const seen = character ?? fighterOf(view.fight, id);
  if (seen) return refuse("not-yours", "DS-33", { name: seen.name });
  const known = view.characters.map((one) => one.id);
  return refuse("unknown-character", null, misspelt(id, known));
}

/** DS-33: refuses a player what is the game master's to do, to add to a roll, or to set. */
export function mastersOnly(
  { role }: DarksideView,
  what: "only" | "adds" | "sets" = "only",
): Reason {
  return role === "player" && refuse(`game-master-${what}`, "DS-33");
}

/** DS-31: refuses what must wait until a character is out of the encounter. */
export function busy({ fight }: DarksideView, { id, name }: Character): Reason {
  return !!fighterOf(fight, id) && refuse("in-encounter", "DS-31", { name });
}

/** DS-31: refuses what must wait until an attack is answered. */
export function attackWaits(fight: FightView | null): Reason {
  return !!fight?.attack && refuse("attack-waiting", "DS-31");
}

export function outOfTurn(fight: FightView, id: string): Reason {
  const { name } = byId(fight.fighters, fight.turn ?? id);
  return attackWaits(fight) || (fight.turn !== id && refuse("not-your-turn", "DS-31", { name }));
}

/** DS-31: an action comes in a character's turn, once it has declared. */
export function noAction(fight: FightView, id: string): Reason {
  return (
    outOfTurn(fight, id) || (!byId(fight.fighters, id).declared && refuse("declare-first", "DS-31"))
  );
}
