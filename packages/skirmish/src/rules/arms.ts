import { byId, objectOfType, type Market, type MarketObject } from "../content/market.js";
import type { Characteristic } from "../content/profile.js";
import type { Declaration, Figure } from "../state.js";

/** As much of a figure as its dice depend on. */
export type Armed = Pick<Figure, "dice" | "objects" | "adopted" | "effects" | "npc">;

/** SK-38: a weapon is of use only to a figure with some dice in the matching characteristic. */
export function canUse({ dice }: Pick<Figure, "dice">, { type }: MarketObject): boolean {
  return (type === "melee" ? dice.melee : dice.shot) > 0;
}

/** SK-38: the best armour, and the best shield unless a two-handed weapon takes its arm. */
function protectionOf(market: Market, figure: Armed): number {
  const best = { armour: 0, shield: 0 };
  let bothHands = false;
  for (const id of [...figure.objects, ...figure.adopted]) {
    const object = byId(market.objects, id);
    if (object?.type === "protection")
      best[object.worn] = Math.max(best[object.worn], object.defence);
    else if (object && "hands" in object)
      bothHands ||= object.hands === 2 && canUse(figure, object);
  }
  return best.armour + (bothHands ? 0 : best.shield);
}

/** SK-53: the found weapon that stands in for a base weapon. */
export function adoptedWeapon(
  market: Market,
  figure: Armed,
  type: "melee" | "ranged",
): string | undefined {
  return figure.adopted.find((id) => objectOfType(market, id, type));
}

function enchanted(figure: Armed, characteristic: Characteristic, dice: number): number {
  for (const effect of figure.effects)
    if (effect.characteristic === characteristic) dice += effect.by;
  return Math.max(0, dice);
}

/**
 * The dice that a figure rolls for a characteristic, with its protections and the spells on it
 * (SK-30, SK-37, SK-38). `weapon` is a carried one, used instead of the base weapon.
 */
export function diceOf(
  market: Market,
  figure: Armed,
  characteristic: Characteristic,
  weapon?: string,
): number {
  let dice = figure.dice[characteristic];
  if (characteristic === "defence") {
    // What an NPC holds is only its loot, and a protection too needs some skill (SK-38).
    if (figure.npc === undefined && dice > 0) dice += protectionOf(market, figure);
  } else if (characteristic !== "move") {
    const id =
      weapon ?? adoptedWeapon(market, figure, characteristic === "melee" ? "melee" : "ranged");
    const object = id === undefined ? undefined : byId(market.objects, id);
    dice =
      (object as Partial<Record<Characteristic, number>> | undefined)?.[characteristic] ?? dice;
  }
  return enchanted(figure, characteristic, dice);
}

/** The attack and range dice of a declaration. A spell and a heavy piece have only their own. */
export function armsOf(
  market: Market,
  figure: Figure,
  declared: Declaration,
): { dice: number; range: number } {
  const { manner, weapon, spell } = declared;
  if (manner === "melee") return { dice: diceOf(market, figure, "melee", weapon), range: 0 };
  const own =
    spell === undefined ? objectOfType(market, weapon, "heavy") : byId(market.spells, spell);
  if (own) return "shot" in own ? { dice: own.shot, range: own.range } : { dice: 0, range: 0 };
  return {
    dice: diceOf(market, figure, "shot", weapon),
    range: diceOf(market, figure, "range", weapon),
  };
}

/** SK-42: a trap has as many dice as its victim's defence; a sapper faces half, rounded up. */
export function trapDice(defence: number, sapper: boolean): number {
  return sapper ? Math.ceil(defence) / 2 : defence;
}
