import type { Refusal } from "@pirate/core";
import { whoIs } from "../events.js";
import { canAct, hitPoints, woundState } from "../formulas/harm.js";
import { named } from "../messages/names.js";
import { refuse, type Reason } from "../messages/refuse.js";
import { fighterOf, isNpc, LIMITS } from "../model/index.js";
import type { Character, DarksideView, WoundState } from "../model/index.js";
import type { DarksideTurn } from "../types.js";
import { attackWaits } from "./control.js";
import type { Rules } from "./rule.js";

/** DS-25, DS-28: hit points when unhurt, those left, and the state that follows. */
export interface Health {
  readonly maximum: number;
  readonly left: number;
  readonly state: WoundState;
}

/** A character's hit points and wound state. */
export function healthOf({ attributes: { strength }, xp, extra, damage }: Character): Health {
  const maximum = hitPoints(strength, xp.earned) + (extra?.hitPoints ?? 0);
  const left = maximum - damage;
  return { maximum, left, state: woundState(left, maximum, strength) };
}

export function isFit(character: Character): boolean {
  return character.finished && canAct(healthOf(character).state);
}

/** DS-28: why a character cannot act, if it cannot. */
export function unfit(character: Character | Refusal): Reason {
  if ("code" in character) return character;
  const [{ name }, { state }] = [character, healthOf(character)];
  if (!character.finished) return refuse("unfinished", null, { name });
  return !canAct(state) && refuse("cannot-act", "DS-28", { name, state: named(state) });
}

/** DS-28: the dead stay dead, and their ledger is closed. */
export function dead(character: Character): Reason {
  return healthOf(character).state === "dead" && refuse("dead", "DS-28", { name: character.name });
}

/** DS-28: takes hit points away, or gives them back. */
export function changeHealth(
  turn: DarksideTurn,
  character: Character,
  type: "hurt" | "healed",
  points: number,
  note?: string,
): void {
  const damage = character.damage + (type === "hurt" ? points : -points);
  const { left, state } = healthOf({ ...character, damage });
  const secret = isNpc(character.id) && !fighterOf(turn.state.fight, character.id);
  const more = { ...(note && { note }), ...(secret && { secret }) };
  turn.emit({ type, who: whoIs(character), points, left, state, ...more });
}

function unchangeable({ fight }: DarksideView, character: Character): Reason {
  const { finished, name } = character;
  return finished ? dead(character) || attackWaits(fight) : refuse("unfinished", null, { name });
}

export const HEALTH = {
  harm: {
    gameMaster: true,
    whyNot: (view, _, character) => [unchangeable(view, character)],
    resolve: (turn, { points, note }, own) => changeHealth(turn, own, "hurt", points, note),
    sample: ({ upTo }) => ({ points: upTo(12) }),
  },
  heal: {
    gameMaster: true,
    whyNot: (view, _, own) => [
      unchangeable(view, own) ||
        (own.damage === 0 && refuse("unhurt", "DS-28", { name: own.name })),
    ],
    resolve: (turn, { points = Infinity, note }, own) =>
      changeHealth(turn, own, "healed", Math.min(own.damage, points), note),
    bounds: (_, { damage }) => [{ most: Math.max(1, damage) }],
    sample: ({ bounds, upTo }) => ({ points: upTo(Math.min(LIMITS.amount, bounds.most)) }),
  },
} satisfies Partial<Rules>;
