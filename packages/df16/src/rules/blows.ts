import type { Context } from "@pirate/core";
import type { Blow, Exchange, Fighter, FightStart } from "../events.js";
import type { Df16Settings } from "../model/settings.js";
import type { Sheet } from "../model/sheet.js";
import type { Fight, Side } from "../model/state.js";
import type { Df16, Df16Turn } from "../types.js";
import { modifierOf } from "./scores.js";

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
  { content: adventure, settings }: Context<Df16>,
  fight: FightStart,
): Required<Side> {
  const scores = FIGHTING_SCORES[fight.kind];
  const names = FIGHTING_MODIFIERS[fight.kind];
  const { attack, damage, armour } = fight.modifiers;
  return {
    skill: sheet.scores[scores.skill] + attack + modifierOf(sheet, adventure, names.attack),
    stamina: sheet.scores[scores.stamina],
    damage: settings.wound + damage + modifierOf(sheet, adventure, names.damage),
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
export function woundOf(damage: number, armour = 0): number {
  return Math.max(1, damage - armour);
}

/** DF-9: luck shifts a wound, and never turns it into healing. */
export function woundAfterLuck(
  wound: number,
  result: Blow["result"],
  lucky: boolean,
  settings: Df16Settings,
): number {
  const shift = `${lucky ? "lucky" : "unlucky"}${result === "hit" ? "Hit" : "Wound"}` as const;
  return Math.max(0, wound + settings[shift]);
}

/** A side whose wounds have their size. */
export type Armed = Side & { readonly damage: number };

/** What a blow between our side and an enemy costs. `lucky` is given if luck was tested on it. */
export function blowCost(
  side: Armed,
  enemy: Armed,
  result: Blow["result"],
  settings: Df16Settings,
  lucky?: boolean,
): number {
  const wound = result === "hit" ? woundOf(side.damage) : woundOf(enemy.damage, side.armour);
  return lucky === undefined ? wound : woundAfterLuck(wound, result, lucky, settings);
}

export function woundFighter(turn: Df16Turn, { id, stamina }: Fighter, wound: number): void {
  const by = Math.min(wound, stamina);
  if (by > 0) turn.emit({ type: "fighter-wounded", fighter: id, by, to: stamina - by });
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
