import { randomInteger, randomItem } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import { bareId } from "../character/npcs.js";
import type { DarksideCommand } from "../commands.js";
import { ATTRIBUTES } from "../rules/attributes.js";
import { AIMS, PARTS, SCENARIOS, TERMS } from "../rules/awards.js";
import { SIDES } from "../rules/force.js";
import { byId } from "../state.js";
import type { DarksideView } from "../view.js";

/** Commands of this type that may be sent, too many to list because of what they leave open. */
export type DarksideBounds =
  | { readonly type: "create" | "import" | "seat" | "set-difficulty" }
  | { readonly type: "start"; readonly among: readonly string[] }
  | { readonly type: "buy-specialty"; readonly character: string; readonly skill: string }
  | { readonly type: "roll"; readonly character: string; readonly secret: boolean }
  | { readonly type: "heal"; readonly character: string; readonly most: number }
  | {
      readonly type: "award-xp" | "award-scenario" | "judge-deed" | "harm";
      readonly character: string;
    };

function unused(stem: string, taken: readonly string[]): string {
  let number = 1;
  while (taken.includes(`${stem}-${number}`)) number++;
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
      return { type: "create", id: newId(), name: newId(), as: pick(["human", "humanoid"]) };
    case "import": {
      const file = { kind: "character", format: 1, type: "human", finished: false } as const;
      return { type: "import", file: { ...file, id: newId(), name: newId() } };
    }
    case "set-difficulty":
      return { type: "set-difficulty", difficulty: upTo(16) };
    case "start": {
      const { among } = bounds;
      const cut = upTo(among.length - 1);
      return { type: "start", party: among.slice(0, cut), opponents: among.slice(cut) };
    }
    case "buy-specialty": {
      const held = byId(view.characters, bounds.character).specialties[bounds.skill] ?? [];
      const taken = held.map((name) => name.toLowerCase().replace(/\W+/g, "-"));
      return { ...bounds, specialty: unused("specialty", taken) };
    }
    case "roll":
      return { ...bounds, attribute: pick(ATTRIBUTES), difficulty: upTo(16) };
    case "heal":
      return { type: "heal", character: bounds.character, points: upTo(bounds.most) };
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
