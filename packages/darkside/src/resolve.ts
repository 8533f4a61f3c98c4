import { copyJson } from "@pirate/core";
import { appraise, isStep } from "./character/appraise.js";
import type { Character, Entry } from "./character/character.js";
import { conceive } from "./character/concept.js";
import { gearNamed } from "./character/gear.js";
import { stepOf } from "./character/steps.js";
import type { DarksideCommand } from "./commands.js";
import { build } from "./content/build.js";
import { catalogueOf } from "./content/content.js";
import { pricingOf } from "./options.js";
import { changeHealth, declareAttack, settleAttack } from "./rules/attack.js";
import { totalFor } from "./rules/difficulty.js";
import { end, join, proceed, start } from "./rules/encounter.js";
import { resolveRoll, rollDice, whoIs } from "./rules/rolling.js";
import { byId } from "./state.js";
import type { DarksideTurn } from "./types.js";

function add(turn: DarksideTurn, character: Character): void {
  turn.emit({ type: "character-added", who: whoIs(character), character });
}

function forCharacter(
  turn: DarksideTurn,
  command: Extract<DarksideCommand, { character: string }>,
): void {
  const character = byId(turn.state.characters, command.character);
  const [who, { id, damage, ledger }] = [whoIs(character), character];
  if (isStep(command)) {
    const { entry } = appraise(character, stepOf(command), catalogueOf(turn.content), turn.options);
    return turn.emit({ type: "step-taken", who, entry: copyJson(entry as Entry) });
  }
  switch (command.type) {
    case "take-back": {
      const at = command.step ?? ledger.length - 1;
      return turn.emit({ type: "step-taken-back", who, at, entry: copyJson(ledger[at] as Entry) });
    }
    case "discard":
      return turn.emit({ type: "character-discarded", who });
    case "equip":
      return turn.emit({ type: "equipped", who, weapon: command.weapon });
    case "unequip":
      return turn.emit({ type: "unequipped", who, weapon: command.weapon });
    case "add-gear":
    case "remove-gear": {
      const { at, item } = gearNamed(character, command.name);
      const adds = command.type === "add-gear";
      const by = adds ? (command.count ?? 1) : -(command.count ?? item.count);
      const note = adds && command.note ? { note: command.note } : {};
      const left = copyJson({ ...item, count: item.count + by, ...note });
      return turn.emit({ type: "gear-changed", who, at, item: left, by });
    }
    case "roll":
      return resolveRoll(turn, command);
    case "harm":
      return changeHealth(turn, id, "hurt", command.points, command.note);
    case "heal": {
      const points = Math.min(damage, command.points ?? damage);
      return changeHealth(turn, id, "healed", points, command.note);
    }
    case "join":
      return join(turn, id, command.camp);
    case "leave":
      return turn.emit({ type: "left", who });
    case "declare":
      return turn.emit({ type: "actions-declared", who, actions: command.actions });
    case "attack":
      return declareAttack(turn, command);
    case "defend":
      return settleAttack(turn, command);
    case "end-turn":
      return turn.emit({ type: "turn-ended", who });
  }
}

function apply(turn: DarksideTurn, command: DarksideCommand): void {
  const catalogue = catalogueOf(turn.content);
  switch (command.type) {
    case "seat":
      return turn.emit({ type: "player-seated", player: command.player });
    case "create": {
      const terms = { catalogue, options: pricingOf(turn.options) };
      const concept = { ...command, type: command.as };
      return add(turn, conceive(concept, command.player ?? turn.actor, terms));
    }
    case "import":
      return add(turn, build(command.file, catalogue, command.player ?? turn.actor).character);
    case "roll-dice":
      return rollDice(turn, command);
    case "start":
      return start(turn, command);
    case "set-difficulty": {
      const { difficulty } = command;
      const given = difficulty === undefined ? {} : { difficulty: totalFor(difficulty) };
      return turn.emit({ type: "difficulty-set", ...given });
    }
    case "stop":
      return end(turn, "stopped");
    default:
      return forCharacter(turn, command);
  }
}

export function resolve(turn: DarksideTurn, command: DarksideCommand): void {
  apply(turn, command);
  proceed(turn);
}
