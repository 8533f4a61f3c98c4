import { quote, type Refusal } from "@pirate/core";
import { appraise, dependent, isStep } from "./character/appraise.js";
import type { Character } from "./character/character.js";
import { bodyRefusals } from "./character/concept.js";
import { gearNamed } from "./character/gear.js";
import { healthOf } from "./character/health.js";
import { phases } from "./character/ledger.js";
import { GAME_MASTER, idFor } from "./character/npcs.js";
import { isRuling, stepOf, type CharacterStep } from "./character/steps.js";
import { weaponsCalled } from "./character/trial.js";
import { whyNotEquip } from "./character/weapons.js";
import type { CommandOf, DarksideCommand } from "./commands.js";
import { build } from "./content/build.js";
import { LIMITS } from "./limits.js";
import { entryName } from "./messages/names.js";
import { misspelt, refuse } from "./messages/refuse.js";
import { describeStep } from "./messages/steps.js";
import { difficultyOf } from "./rules/rolling.js";
import { masteryOf } from "./rules/skills.js";
import { fighterOf } from "./state.js";
import { controlled, whyNotPlay, whyNotRoll, whyNotStart } from "./validate/play.js";
import { full, oversized } from "./validate/size.js";
import type { DarksideView } from "./view.js";

const MASTERS = new Set([
  "seat",
  "import",
  "roll-dice",
  "harm",
  "heal",
  "start",
  "join",
  "set-difficulty",
  "stop",
]);

/** DS-33: what a player may not send, nor add to a command of their own. */
function whyNotPlayer({ catalogue }: DarksideView, command: DarksideCommand): Refusal[] {
  const hidden = command.type === "roll" && (command.secret || command.free);
  if (hidden || MASTERS.has(command.type) || (isStep(command) && isRuling(command))) {
    return [refuse("game-master-only", "DS-33")];
  }
  if (command.type === "roll") {
    if (command.modifier || command.against?.modifier) return [refuse("game-master-adds", "DS-33")];
    // A difficulty that a player names is only a label, unless it eases one that the rules set.
    const own = difficultyOf({ power: command.power }, catalogue) ?? 0;
    const eased = (difficultyOf(command, catalogue) ?? 0) < own;
    return eased ? [refuse("game-master-sets", "DS-33")] : [];
  }
  if (command.type !== "attack") return [];
  if (command.modifier) return [refuse("game-master-adds", "DS-33")];
  if (command.difficulty !== undefined) return [refuse("game-master-sets", "DS-33")];
  const { specialty = "", weapon } = command;
  const meant = specialty ? weaponsCalled(specialty, catalogue) : [];
  return meant.length > 0 && !meant.includes(weapon)
    ? [refuse("other-weapon", "DS-13", { specialty })]
    : [];
}

function whyNotAdd(
  view: DarksideView,
  { id, finished }: { readonly id: string; readonly finished: boolean },
  player = view.viewer,
): Refusal[] {
  if (player !== view.viewer) {
    if (view.role !== "game-master") return [refuse("not-for-others", "DS-33")];
    if (!view.players.includes(player))
      return [refuse("unknown-player", null, misspelt(player, view.players))];
  }
  if (view.characters.some((character) => character.id === idFor(id, player))) {
    return [refuse("id-taken", null, { id: quote(id) })];
  }
  const own = view.characters.filter((character) => character.player === player);
  const begun = finished ? 0 : own.filter((character) => !character.finished).length;
  return [...full("characters", own.length), ...full("unfinished", begun)];
}

function whyNotImport(view: DarksideView, { file, player }: CommandOf<"import">): Refusal[] {
  const { character, violations } = build(file, view.catalogue, view.viewer);
  const forPlayer = file.type === "npc" && (player ?? GAME_MASTER) !== GAME_MASTER;
  return [
    ...whyNotAdd(view, { id: file.id, finished: character.finished }, player),
    ...(forPlayer ? [refuse("stat-block-player", "DS-33")] : []),
    ...(character.finished ? [] : full("creation", character.ledger.length - 1)),
    ...full("mastery", masteryOf(Math.max(0, ...Object.values(character.skills))) - 1),
    ...violations.map(({ reason }) => reason),
  ];
}

/** A full ledger still takes the step that ends creation. */
function whyNoRoom(character: Character, step: CharacterStep): Refusal[] {
  const { type } = step;
  const { creation, history } = phases(character);
  if (type === "finish") return [];
  return [
    ...(character.finished ? full("history", history.length) : full("creation", creation.length)),
    ...(type === "take-flaw" || type === "gain-flaw" ? full("list", character.flaws.length) : []),
    ...(type === "buy-skill" ? full("mastery", masteryOf(character.skills[step.skill] ?? 0)) : []),
  ];
}

function whyNotCarry(
  character: Character,
  { type, name, count }: CommandOf<"add-gear" | "remove-gear">,
): Refusal[] {
  const { at, item } = gearNamed(character, name);
  const params = { name: character.name, item: item.name, count: item.count };
  if (type === "remove-gear") {
    return item.count < (count ?? 1) ? [refuse("not-enough-gear", null, params)] : [];
  }
  if (item.count + (count ?? 1) <= LIMITS.amount) return item.count ? [] : full("list", at);
  return [refuse("gear-limit", null, { ...params, limit: LIMITS.amount })];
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
    // A correction may lower hit points, as harm does.
    if (command.type === "correct-award" && view.fight?.attack) {
      return [refuse("attack-waiting", "DS-31")];
    }
    return [...(isRuling(command) ? [] : busy()), ...reasons, ...whyNoRoom(character, command)];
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
        ...full("list", weapons.length),
      ];
    case "add-gear":
      return [...(role === "player" ? busy() : []), ...whyNotCarry(character, command)];
    case "remove-gear":
      return whyNotCarry(character, command);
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
  const tooBig = oversized(command);
  if (tooBig) return [tooBig];
  const reserved = role === "player" ? whyNotPlayer(view, command) : [];
  if (reserved.length) return reserved;
  switch (command.type) {
    case "seat": {
      const taken = [GAME_MASTER, ...view.players].includes(command.player);
      return taken
        ? [refuse("id-taken", null, { id: quote(command.player) })]
        : full("players", view.players.length);
    }
    case "create": {
      const concept = { ...command, type: command.as };
      return [
        ...whyNotAdd(view, { id: command.id, finished: false }, command.player),
        ...bodyRefusals(concept, "species", catalogue),
        ...bodyRefusals(concept, "model", catalogue),
      ];
    }
    case "import":
      return whyNotImport(view, command);
    case "roll-dice":
      return [];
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
