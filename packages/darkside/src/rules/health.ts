import type { Refusal } from "@pirate/core";
import { whoIs } from "../events.js";
import { canAct, hitPoints, woundState } from "../formulas/harm.js";
import { named } from "../messages/names.js";
import { refuse, type Reason } from "../messages/refuse.js";
import { fighterOf, isNpc, LIMITS, settingsAround } from "../model/index.js";
import type { Character, DarksideSettings, DarksideView, WoundState } from "../model/index.js";
import type { DarksideTurn } from "../types.js";
import { attackWaits } from "./control.js";
import type { Rules } from "./rule.js";

/** DS-25, DS-28: hit points when unhurt, those left, and the state that follows. */
export interface Health {
  readonly maximum: number;
  readonly left: number;
  readonly state: WoundState;
}

export function healthUnder(character: Character, settings: DarksideSettings): Health {
  const { attributes, xp, extra, damage } = character;
  const maximum = hitPoints(attributes.strength, xp.earned, settings) + (extra?.hitPoints ?? 0);
  const left = maximum - damage;
  return { maximum, left, state: woundState(left, maximum, attributes.strength, settings) };
}

/** A character's hit points and wound state, by the numbers of its table. */
export function healthOf(character: Character): Health {
  return healthUnder(character, settingsAround(character));
}

export function stateOf(character: Character, settings: DarksideSettings): WoundState {
  return character.damage === 0 ? "unhurt" : healthUnder(character, settings).state;
}

export function isFit(character: Character, settings: DarksideSettings): boolean {
  return character.finished && canAct(stateOf(character, settings));
}

/** DS-28: why a character cannot act, if it cannot. */
export function unfit(character: Character | Refusal, settings: DarksideSettings): Reason {
  if ("code" in character) return character;
  const [{ name }, state] = [character, stateOf(character, settings)];
  if (!character.finished) return refuse("unfinished", null, { name });
  return !canAct(state) && refuse("cannot-act", "DS-28", { name, state: named(state) });
}

/** DS-28: the dead stay dead, and their ledger is closed. */
export function dead(character: Character, settings: DarksideSettings): Reason {
  const { name } = character;
  return stateOf(character, settings) === "dead" && refuse("dead", "DS-28", { name });
}

/** Whether anything can still befall a character. A reaction may have killed it, or ended the game. */
export function inPlay({ state, settings }: DarksideTurn, character: Character): boolean {
  return !state.outcome && character.finished && stateOf(character, settings) !== "dead";
}

function changeHealth(
  turn: DarksideTurn,
  character: Character,
  type: "hurt" | "healed",
  points: number,
  note?: string,
): void {
  const damage = character.damage + (type === "hurt" ? points : -points);
  const { left, state } = healthUnder({ ...character, damage }, turn.settings);
  const secret = isNpc(character.id) && !fighterOf(turn.state.fight, character.id);
  const more = { ...(note && { note }), ...(secret && { secret }) };
  turn.emit({ type, who: whoIs(character), points, left, state, ...more });
}

/** DS-28: takes hit points away. */
export function hurt(
  turn: DarksideTurn,
  character: Character,
  points: number,
  { by, note }: { by?: string; note?: string },
): void {
  changeHealth(turn, character, "hurt", points, note);
  if (points > 0) turn.react({ type: "wound", character: character.id, points, ...(by && { by }) });
}

/** DS-28: gives hit points back, up to those lost. */
export function tend(turn: DarksideTurn, own: Character, points: number, note?: string): void {
  changeHealth(turn, own, "healed", Math.min(own.damage, points), note);
}

function unchangeable({ fight, settings }: DarksideView, character: Character): Reason {
  const { finished, name } = character;
  return finished
    ? dead(character, settings) || attackWaits(fight)
    : refuse("unfinished", null, { name });
}

export const HEALTH = {
  harm: {
    gameMaster: true,
    whyNot: (view, _, character) => [unchangeable(view, character)],
    resolve: (turn, { points, note }, own) => hurt(turn, own, points, { note }),
    sample: ({ upTo }) => ({ points: upTo(12) }),
  },
  heal: {
    gameMaster: true,
    whyNot: (view, _, own) => [
      unchangeable(view, own) ||
        (own.damage === 0 && refuse("unhurt", "DS-28", { name: own.name })),
    ],
    resolve: (turn, { points = Infinity, note }, own) => tend(turn, own, points, note),
    bounds: (_, { damage }) => [{ most: Math.max(1, damage) }],
    sample: ({ bounds, upTo }) => ({ points: upTo(Math.min(LIMITS.amount, bounds.most)) }),
  },
} satisfies Partial<Rules>;
