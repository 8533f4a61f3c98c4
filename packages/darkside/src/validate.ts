import { quote, type Refusal } from "@pirate/core";
import { appraise, dependent, isStep } from "./character/appraise.js";
import type { Character } from "./character/character.js";
import { bodyRefusals } from "./character/concept.js";
import { healthOf } from "./character/health.js";
import { GAME_MASTER, idFor } from "./character/npcs.js";
import { isAward, stepOf } from "./character/steps.js";
import { whyNotEquip } from "./character/weapons.js";
import type { CommandOf, DarksideCommand } from "./commands.js";
import { build } from "./content/build.js";
import { entryName } from "./messages/names.js";
import { misspelt, refuse } from "./messages/refuse.js";
import { describeStep } from "./messages/steps.js";
import { fighterOf } from "./state.js";
import { controlled, whyNotPlay, whyNotRoll, whyNotStart } from "./validate/play.js";
import type { DarksideView } from "./view.js";

const MASTERS = new Set([
  "seat",
  "import",
  "harm",
  "heal",
  "start",
  "join",
  "set-difficulty",
  "stop",
]);

/** DS-33. */
function isMasters(command: DarksideCommand): boolean {
  if (command.type === "roll") return !!(command.secret || command.free);
  return MASTERS.has(command.type) || (isStep(command) && isAward(command));
}

function whyNotAdd(view: DarksideView, id: string, player = view.viewer): Refusal[] {
  if (player !== view.viewer) {
    if (view.role !== "game-master") return [refuse("not-for-others", "DS-33")];
    if (!view.players.includes(player))
      return [refuse("unknown-player", null, misspelt(player, view.players))];
  }
  const taken = view.characters.some((character) => character.id === idFor(id, player));
  return taken ? [refuse("id-taken", null, { id: quote(id) })] : [];
}

function whyNotTakeBack(
  { catalogue }: DarksideView,
  character: Character,
  { step = character.ledger.length - 1 }: CommandOf<"take-back">,
): Refusal[] {
  if (character.finished) return [refuse("creation-over", null)];
  if (!character.ledger[step])
    return [refuse("no-such-step", null, { count: character.ledger.length })];
  const later = dependent(character, step, catalogue);
  return later ? [refuse("step-needed", null, { step: describeStep(later, catalogue) })] : [];
}

function forCharacter(
  view: DarksideView,
  character: Character,
  command: Extract<DarksideCommand, { character: string }>,
): Refusal[] {
  const { catalogue, role } = view;
  const { name, finished, damage, weapons } = character;
  const busy = (): Refusal[] =>
    fighterOf(view.fight, character.id) ? [refuse("in-encounter", "DS-31", { name })] : [];
  if (isStep(command)) {
    const { reasons } = appraise(character, stepOf(command), catalogue, view.options);
    return isAward(command) ? reasons : [...busy(), ...reasons];
  }
  switch (command.type) {
    case "take-back":
      return whyNotTakeBack(view, character, command);
    case "discard":
      return finished && role === "player" ? [refuse("game-master-only", "DS-33")] : busy();
    case "equip":
      return [
        ...(role === "player" ? busy() : []),
        ...whyNotEquip(character, command.weapon, catalogue),
      ];
    case "unequip": {
      const weapon = entryName(catalogue, "weapons", command.weapon);
      return weapons.includes(command.weapon) ? [] : [refuse("no-weapon", null, { name, weapon })];
    }
    case "harm":
    case "heal":
      if (!finished) return [refuse("unfinished", null, { name })];
      if (healthOf(character).state === "dead") return [refuse("dead", "DS-28", { name })];
      if (view.fight?.attack) return [refuse("attack-waiting", "DS-31")];
      return command.type === "heal" && damage === 0 ? [refuse("unhurt", "DS-28", { name })] : [];
    case "roll":
      return whyNotRoll(view, character, command);
    default:
      return whyNotPlay(view, character, command);
  }
}

export function validate(view: DarksideView, command: DarksideCommand): Refusal[] {
  const { role, catalogue, fight } = view;
  if (view.outcome) return [refuse("game-over", null)];
  if (role === "spectator") return [refuse("spectator", "DS-33")];
  if (role === "player" && isMasters(command)) return [refuse("game-master-only", "DS-33")];
  switch (command.type) {
    case "seat": {
      const taken = [GAME_MASTER, ...view.players].includes(command.player);
      return taken ? [refuse("id-taken", null, { id: quote(command.player) })] : [];
    }
    case "create": {
      const concept = { ...command, type: command.as };
      return [
        ...whyNotAdd(view, command.id, command.player),
        ...bodyRefusals(concept, "species", catalogue),
        ...bodyRefusals(concept, "model", catalogue),
      ];
    }
    case "import": {
      const { violations } = build(command.file, catalogue, view.viewer);
      const reasons = violations.map(({ reason }) => reason);
      return [...whyNotAdd(view, command.file.id, command.player), ...reasons];
    }
    case "start":
      return whyNotStart(view, command);
    case "set-difficulty":
    case "stop":
      return fight ? [] : [refuse("no-encounter", "DS-31")];
    default: {
      const character = controlled(view, command.character);
      return "code" in character ? [character] : forCharacter(view, character, command);
    }
  }
}
