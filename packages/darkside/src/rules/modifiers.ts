import { copyJson, type Text } from "@pirate/core";
import { whoIs, type Change } from "../events.js";
import { kindOf, WOUND_STATES } from "../model/index.js";
import type { Attribute, Character, DarksideSettings, ForceAttribute } from "../model/index.js";
import { tableOf, type Modifier, type Purpose, type Table } from "../model/index.js";
import type { DarksideTurn } from "../types.js";
import { stateOf } from "./health.js";

/** A modifier that is in force, and the name of the entry that it comes from. */
interface Borne {
  readonly name: Text;
  readonly modifier: Modifier;
}

function holds({ when }: Modifier, own: Character, settings: DarksideSettings): boolean {
  if (when !== "wounded") return !when || (when === "hurt") === own.damage > 0;
  return WOUND_STATES.indexOf(stateOf(own, settings)) >= WOUND_STATES.indexOf("wounded");
}

/** DS-34: those of a character's species or model, then of its flaws, then of the powers on it. */
function modifiersOn(own: Character, { catalogue, settings }: Table): Borne[] {
  const borne: Borne[] = [];
  const bear = (name: Text, modifiers: readonly Modifier[]): void => {
    for (const modifier of modifiers)
      if (holds(modifier, own, settings)) borne.push({ name, modifier });
  };
  const kind = kindOf(own, catalogue);
  if (kind?.modifiers) bear(kind.name, kind.modifiers);
  for (const { id } of own.flaws) {
    const flaw = id && catalogue.flaws[id];
    if (flaw && flaw.modifiers) bear(flaw.name, flaw.modifiers);
  }
  for (const { power: id } of own.effects ?? []) {
    const power = catalogue.powers[id];
    if (power?.effect?.type === "modifier") bear(power.name, power.effect.modifiers);
  }
  return borne;
}

/** What a modifier is matched against. */
export interface Rolled {
  readonly attribute: Attribute | ForceAttribute;
  readonly skill?: string | undefined;
  readonly purpose?: Purpose | undefined;
}

/** DS-34: a modifier changes the rolls that any of its lists names, or with none, every roll. */
export function bearsOn(modifier: Modifier, { attribute, skill, purpose }: Rolled): boolean {
  const { skills, attributes, rolls } = modifier;
  if (!modifier.dice && !modifier.bonus) return false;
  if (!skills && !attributes && !rolls) return true;
  return !!(
    attributes?.includes(attribute) ||
    (skill && skills?.includes(skill)) ||
    (purpose && rolls?.includes(purpose))
  );
}

/** DS-28, DS-34: what a character's wounds and modifiers add to a roll. */
export function changesOn(own: Character, rolled: Rolled, table: Table): Change[] {
  const { settings } = table;
  const changes: Change[] = [];
  if (settings.stunnedDice || settings.woundedDice) {
    const state = stateOf(own, settings);
    const lost =
      state === "unhurt" ? 0 : settings[state === "stunned" ? "stunnedDice" : "woundedDice"];
    if (lost) changes.push({ state, dice: -lost });
  }
  for (const { name, modifier } of modifiersOn(own, table)) {
    if (!bearsOn(modifier, rolled)) continue;
    const { dice, bonus } = modifier;
    changes.push({ name, ...(dice && { dice }), ...(bonus && { bonus }) });
  }
  return changes;
}

/** DS-34: what a character's modifiers add to the `damage` that it deals, or to its `armour`. */
export function totalOf(key: "damage" | "armour", own: Character, table: Table): number {
  return modifiersOn(own, table).reduce((total, { modifier }) => total + (modifier[key] ?? 0), 0);
}

/** DS-34: `points` of damage, changed by each of a character's modifiers of one kind. */
export function modified(
  turn: DarksideTurn,
  points: number,
  key: "damage" | "armour",
  own: Character,
): number {
  for (const { name, modifier } of modifiersOn(own, tableOf(turn))) {
    const by = (modifier[key] ?? 0) * (key === "armour" ? -1 : 1);
    if (!by) continue;
    turn.emit({ type: "damage-modified", who: whoIs(own), name: copyJson(name), by });
    points += by;
  }
  return points;
}
