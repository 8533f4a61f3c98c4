import type { Refusal } from "@pirate/core";
import type { Character } from "../character/character.js";
import { healthOf } from "../character/health.js";
import { whyNotTry } from "../character/trial.js";
import { weaponsOf } from "../character/weapons.js";
import type { CommandOf } from "../commands.js";
import type { Weapon } from "../content/catalogue.js";
import { unknownEntry } from "../content/unknown-entry.js";
import { entryName, named } from "../messages/names.js";
import { misspelt, refuse } from "../messages/refuse.js";
import { defencesAgainst } from "../rules/attack.js";
import { sidesFor } from "../rules/encounter.js";
import { canAct } from "../rules/harm.js";
import { isAction } from "../rules/rolling.js";
import { byId, fighterOf } from "../state.js";
import type { DarksideView, FightView } from "../view.js";

/** DS-33: the character, if the viewer may act for it. An NPC out of sight is simply unknown. */
export function controlled(view: DarksideView, id: string): Character | Refusal {
  const character = view.characters.find((one) => one.id === id);
  if (character && (view.role === "game-master" || character.player === view.viewer)) {
    return character;
  }
  const seen = character ?? fighterOf(view.fight, id);
  if (seen) return refuse("not-yours", "DS-33", { name: seen.name });
  const known = view.characters.map((one) => one.id);
  return refuse("unknown-character", null, misspelt(id, known));
}

function whyUnfit(character: Character | Refusal): Refusal[] {
  if ("code" in character) return [character];
  const [{ name }, { state }] = [character, healthOf(character)];
  if (!character.finished) return [refuse("unfinished", null, { name })];
  return canAct(state) ? [] : [refuse("cannot-act", "DS-28", { name, state: named(state) })];
}

function whyNotTurn(fight: FightView, id: string): Refusal[] {
  if (fight.attack) return [refuse("attack-waiting", "DS-31")];
  if (fight.turn === id) return [];
  return [refuse("not-your-turn", "DS-31", { name: byId(fight.fighters, fight.turn ?? id).name })];
}

function whyNotAct(fight: FightView, id: string): Refusal[] {
  const reasons = whyNotTurn(fight, id);
  if (reasons.length || byId(fight.fighters, id).declared > 0) return reasons;
  return [refuse("declare-first", "DS-31")];
}

export function whyNotRoll(
  view: DarksideView,
  character: Character,
  command: CommandOf<"roll">,
): Refusal[] {
  const { catalogue, fight } = view;
  const { against } = command;
  const reasons = [...whyUnfit(character), ...whyNotTry(character, command, catalogue)];
  if (fight && isAction(command, fight)) reasons.push(...whyNotAct(fight, character.id));
  if (!against) return reasons;
  if (command.difficulty !== undefined) reasons.push(refuse("difficulty-or-opposed", "DS-30"));
  if (against.character === character.id) return [...reasons, refuse("against-self", "DS-30")];
  const rival = controlled(view, against.character);
  if ("code" in rival && rival.code === "not-yours") {
    return [...reasons, refuse("game-master-opposes", "DS-33", rival.params)];
  }
  reasons.push(...whyUnfit(rival));
  return "code" in rival ? reasons : [...reasons, ...whyNotTry(rival, against, catalogue)];
}

export function whyNotStart(view: DarksideView, command: CommandOf<"start">): Refusal[] {
  if (view.fight) return [refuse("encounter-running", "DS-31")];
  const { party, opponents } = sidesFor(command, view);
  if (party.length === 0 || opponents.length === 0) return [refuse("two-sides", "DS-31")];
  return [...party, ...opponents].flatMap((id, at, all) => {
    const character = controlled(view, id);
    return "code" in character || all.indexOf(id) === at
      ? whyUnfit(character)
      : [refuse("already-in", "DS-31", { name: character.name })];
  });
}

function whyNotAttack(
  { catalogue, fight, characters }: DarksideView,
  character: Character,
  { target: id, weapon: chosen, specialty }: CommandOf<"attack">,
): Refusal[] {
  const [weapon, target] = [catalogue.weapons[chosen], fighterOf(fight, id)];
  if (!weapon) return [unknownEntry("weapon", chosen, catalogue, null)];
  if (!weaponsOf(character, catalogue).includes(chosen)) {
    return [refuse("no-weapon", null, { name: character.name, weapon: weapon.name })];
  }
  if (!target) {
    const absent = characters.find((one) => one.id === id);
    if (absent) return [refuse("not-in-encounter", "DS-31", { name: absent.name })];
    const known = fight?.fighters.map((one) => one.id) ?? [];
    return [refuse("unknown-character", null, misspelt(id, known))];
  }
  if (id === character.id) return [refuse("against-self", "DS-31")];
  if (target.state === "dead") return [refuse("dead", "DS-28", { name: target.name })];
  return whyNotTry(character, { skill: weapon.skill, specialty }, catalogue);
}

function whyNotDefend(
  { catalogue, fight }: DarksideView,
  character: Character,
  { skill, specialty }: CommandOf<"defend">,
): Refusal[] {
  if (fight?.attack?.target !== character.id) {
    return [refuse("not-attacked", "DS-31", { name: character.name })];
  }
  if (!skill && !specialty) return [];
  const reasons = whyNotTry(character, { skill, specialty }, catalogue);
  const usable = defencesAgainst(catalogue.weapons[fight.attack.weapon] as Weapon, catalogue);
  if (!skill || reasons.length || usable.includes(skill)) return reasons;
  return [refuse("wrong-defence", "DS-31", { skill: entryName(catalogue, "skills", skill) })];
}

/** DS-31: the commands that only an encounter allows. */
export function whyNotPlay(
  view: DarksideView,
  character: Character,
  command: CommandOf<"join" | "leave" | "declare" | "attack" | "defend" | "end-turn">,
): Refusal[] {
  const [{ fight }, { id, name }] = [view, character];
  if (!fight) return [refuse("no-encounter", "DS-31")];
  const fighter = fighterOf(fight, id);
  if (command.type === "join") {
    return fighter ? [refuse("already-in", "DS-31", { name })] : whyUnfit(character);
  }
  if (!fighter) return [refuse("not-in-encounter", "DS-31", { name })];
  if (command.type === "leave" && view.role === "game-master" && !fight.attack) return [];
  if (!canAct(fighter.state)) return whyUnfit(character);
  switch (command.type) {
    case "defend":
      return whyNotDefend(view, character, command);
    case "attack":
      return [...whyNotAct(fight, id), ...whyNotAttack(view, character, command)];
    case "declare":
      return fight.turn === id && fighter.declared > 0
        ? [refuse("already-declared", "DS-31", { actions: fighter.declared })]
        : whyNotTurn(fight, id);
    default:
      return whyNotTurn(fight, id);
  }
}
