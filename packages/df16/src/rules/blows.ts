import type { Blow, Exchange, Fighter, FightStart } from "../events.js";
import type { Adventure } from "../model/adventure.js";
import type { Sheet } from "../model/sheet.js";
import type { Fight, Side } from "../model/state.js";
import { modifierOf } from "./scores.js";

/** DF-6, DF-7: what a lost round costs. */
export const WOUND = 2;

/** DF-8: what flight costs. */
export const FLIGHT_COST = 2;

/** DF-7: the scores that fight. In a battle the captain's own take no part. */
export const FIGHTING_SCORES = {
  duel: { skill: "skill", stamina: "stamina" },
  battle: { skill: "crewStrike", stamina: "crewStrength" },
} as const;

/** The lasting modifiers that count in each kind of fight. */
export const FIGHTING_MODIFIERS = {
  duel: { attack: "attack", damage: "damage", armour: "armour" },
  battle: { attack: "crewAttack", damage: "crewDamage", armour: "crewArmour" },
} as const;

export function sideOf(
  sheet: Sheet,
  adventure: Adventure | null,
  fight: FightStart,
): Required<Side> {
  const [scores, names] = [FIGHTING_SCORES[fight.kind], FIGHTING_MODIFIERS[fight.kind]];
  const { attack, damage, armour } = fight.modifiers;
  return {
    skill: sheet.scores[scores.skill] + attack + modifierOf(sheet, adventure, names.attack),
    stamina: sheet.scores[scores.stamina],
    damage: WOUND + damage + modifierOf(sheet, adventure, names.damage),
    armour: armour + modifierOf(sheet, adventure, names.armour),
  };
}

/** DF-6: the lower total is wounded, and a tie hurts no one. Only the target can be hit. */
export function exchangeResult(
  total: number,
  enemyTotal: number,
  isTarget = true,
): Exchange["result"] {
  if (total === enemyTotal) return "tie";
  return total < enemyTotal ? "wounded" : isTarget ? "hit" : "parried";
}

/** What a wound costs. No modifier takes it below 1, so every fight can end. */
export function woundOf(damage = WOUND, armour = 0): number {
  return Math.max(1, damage - armour);
}

/** DF-9: a wound of 2 given becomes 4 or 1; one taken becomes 1 or 3. */
export function woundAfterLuck(wound: number, result: Blow["result"], lucky: boolean): number {
  return wound + (result === "hit" ? (lucky ? 2 : -1) : lucky ? -1 : 1);
}

/** What a blow between our side and an enemy costs. `lucky` is given if luck was tested on it. */
export function blowCost(side: Side, enemy: Side, result: Blow["result"], lucky?: boolean): number {
  const wound = result === "hit" ? woundOf(side.damage) : woundOf(enemy.damage, side.armour);
  return lucky === undefined ? wound : woundAfterLuck(wound, result, lucky);
}

const stands = ({ stamina }: Pick<Fighter, "stamina">): boolean => stamina > 0;

/** DF-6: the enemies who fight this round: the first still standing, or all of them together. */
export function engaged<Enemy extends Pick<Fighter, "stamina">>(fight: {
  readonly enemies: readonly Enemy[];
  readonly together?: boolean;
}): Enemy[] {
  if (fight.together) return fight.enemies.filter(stands);
  const first = fight.enemies.find(stands);
  return first ? [first] : [];
}

/** Whether a fight with enemies left stops after this round. `drewBlood` leaves allies out. */
export function stopsAfter(
  terms: { readonly rounds?: number | null; readonly firstHit?: boolean },
  round: number,
  drewBlood: boolean,
): boolean {
  return round === terms.rounds || (terms.firstHit === true && drewBlood);
}

/** DF-8: what bars flight now, if anything. A duel that allows it may be left after any round. */
export function flightBar(
  fight: Fight,
): "no-flight" | "too-soon-to-flee" | "round-not-won" | undefined {
  if (fight.fleeAfter === null) return "no-flight";
  if (fight.round < fight.fleeAfter) return "too-soon-to-flee";
  return fight.kind === "battle" && (!fight.hit || fight.wounded) ? "round-not-won" : undefined;
}
