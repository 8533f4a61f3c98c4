import { randomInteger, randomItem, type Text } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import { flawOwed } from "../character/creation.js";
import { bareId, GAME_MASTER } from "../character/npcs.js";
import type { CommandOf, DarksideCommand } from "../commands.js";
import { wordings } from "../content/fields.js";
import { LIMITS } from "../limits.js";
import { ATTRIBUTES, BACKGROUND_SKILLS, SEVERITIES, type Attribute } from "../rules/attributes.js";
import { AIMS, PARTS, SCENARIOS, TERMS } from "../rules/awards.js";
import { codeOf } from "../rules/codes.js";
import { SIDES } from "../rules/force.js";
import { plainWords } from "../rules/skills.js";
import { byId } from "../state.js";
import type { DarksideView } from "../view.js";

/** Commands of this type that may be sent, too many to list because of what they leave open. */
export type DarksideBounds =
  | { readonly type: "seat" | "set-difficulty" | "roll-dice" }
  | { readonly type: "create" | "import"; readonly player: string }
  | { readonly type: "start"; readonly among: readonly string[] }
  | { readonly type: "set-attribute"; readonly character: string; readonly attribute: Attribute }
  | { readonly type: "buy-specialty"; readonly character: string; readonly skill: string }
  | {
      readonly type: "roll";
      readonly character: string;
      readonly secret: boolean;
      readonly free?: boolean;
    }
  /** With a specialty or, from the game master, a modifier or a difficulty. */
  | Pick<CommandOf<"attack">, "type" | "character" | "target" | "weapon">
  | {
      readonly type: "heal" | "convert" | "buy-fp";
      readonly character: string;
      readonly most: number;
    }
  | {
      readonly type: "remove-gear";
      readonly character: string;
      readonly name: Text;
      readonly most: number;
    }
  | {
      readonly type:
        | "award-xp"
        | "award-scenario"
        | "judge-deed"
        | "harm"
        | "choose-background"
        | "take-flaw"
        | "gain-flaw"
        | "add-gear";
      readonly character: string;
    };

function unused(stem: string, taken: readonly Text[]): string {
  const plain = new Set(taken.flatMap(wordings).map(plainWords));
  let number = 1;
  while (plain.has(plainWords(`${stem}-${number}`))) number++;
  return `${stem}-${number}`;
}

export function sample(
  view: DarksideView,
  bounds: DarksideBounds,
  dice: DiceSource,
): DarksideCommand {
  const pick = <Item>(items: readonly Item[]): Item => randomItem(dice, items);
  const upTo = (most: number): number => randomInteger(dice, 1, most);
  const newId = (): string =>
    unused(
      "character",
      view.characters.map(({ id }) => bareId(id)),
    );
  switch (bounds.type) {
    case "seat":
      return { type: "seat", player: unused("player", view.players) };
    case "create":
      return {
        ...bounds,
        type: "create",
        id: newId(),
        name: newId(),
        as: pick(["human", "humanoid"]),
      };
    case "import": {
      const { player } = bounds;
      const file = { kind: "character", format: 1, id: newId(), name: newId() } as const;
      const made =
        player === GAME_MASTER
          ? ({ type: "npc" } as const)
          : ({ type: "human", finished: false } as const);
      return { type: "import", file: { ...file, ...made }, player };
    }
    case "roll-dice":
      return { type: "roll-dice", dice: codeOf(upTo(18) + 2), difficulty: upTo(16) };
    case "set-difficulty":
      return { type: "set-difficulty", difficulty: upTo(16) };
    case "start": {
      const { among } = bounds;
      const cut = upTo(among.length - 1);
      return { type: "start", party: among.slice(0, cut), opponents: among.slice(cut) };
    }
    case "set-attribute": {
      // What it has now is the one size that is always allowed.
      const { attributes } = byId(view.characters, bounds.character);
      return { ...bounds, dice: codeOf(attributes[bounds.attribute]) };
    }
    case "choose-background": {
      const skills = Object.keys(view.catalogue.skills).slice(0, BACKGROUND_SKILLS);
      return { ...bounds, type: bounds.type, background: { name: "background", skills } };
    }
    case "take-flaw":
    case "gain-flaw": {
      const character = byId(view.characters, bounds.character);
      const name = unused(
        "flaw",
        character.flaws.map((flaw) => flaw.name),
      );
      const flaw = { name, severity: flawOwed(character) ?? pick(SEVERITIES) };
      return { ...bounds, type: bounds.type, flaw };
    }
    case "buy-specialty": {
      const held = byId(view.characters, bounds.character).specialties[bounds.skill] ?? [];
      return { ...bounds, specialty: unused("specialty", held) };
    }
    case "convert":
    case "buy-fp":
      return { type: bounds.type, character: bounds.character, fp: upTo(bounds.most) };
    case "add-gear": {
      const { gear = [] } = byId(view.characters, bounds.character);
      const names = gear.map(({ name }) => name);
      const name = gear.length < LIMITS.list ? unused("gear", names) : (names[0] as Text);
      return { ...bounds, type: bounds.type, name };
    }
    case "remove-gear": {
      const { most, ...command } = bounds;
      return { ...command, count: upTo(most) };
    }
    case "attack":
      return view.role === "game-master"
        ? { ...bounds, modifier: upTo(5) - 3, difficulty: upTo(16) }
        : { ...bounds };
    case "roll":
      return { ...bounds, attribute: pick(ATTRIBUTES), difficulty: upTo(16) };
    case "heal":
      return {
        type: "heal",
        character: bounds.character,
        points: upTo(Math.min(LIMITS.amount, bounds.most)),
      };
    case "harm":
      return { type: "harm", character: bounds.character, points: upTo(12) };
    case "award-xp":
      return { type: "award-xp", character: bounds.character, xp: upTo(60) / 4 };
    case "award-scenario": {
      const award = { scenario: pick(SCENARIOS), part: pick(PARTS) };
      return { type: "award-scenario", character: bounds.character, ...award };
    }
    case "judge-deed": {
      const deed = { aims: AIMS[pick(SIDES)].slice(0, upTo(3)), term: pick(TERMS) };
      return { type: "judge-deed", character: bounds.character, ...deed };
    }
  }
}
