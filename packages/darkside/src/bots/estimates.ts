import { createCache } from "@pirate/core/internal";
import type { Character } from "../character/character.js";
import type { DarksideCatalogue, Weapon } from "../content/catalogue.js";
import { chanceToBeat, chanceToMeet } from "../odds/chances.js";
import { damageBonus } from "../rules/attack.js";
import { poolOf, type Pool } from "../rules/codes.js";
import { contactDamage } from "../rules/harm.js";
import type { WildDie } from "../rules/wild-die.js";

const kept = createCache<number>(20_000);

const MOST_DICE = 16;

/**
 * The chance that an attack gets past a difficulty or a defence. Exact odds of great pools are slow
 * and change no choice, so those are cut down, keeping the gap between the two sides.
 */
export function hitChance(attack: Pool, obstacle: Pool | number, wildDie: WildDie): number {
  const opposed = typeof obstacle !== "number";
  const spare = opposed ? Math.max(0, Math.min(attack.dice, obstacle.dice) - MOST_DICE / 2) : 0;
  const cut = ({ dice, modifier }: Pool): Pool => ({
    dice: Math.min(MOST_DICE, dice - spare),
    modifier,
  });
  return keptChance(cut(attack), opposed ? cut(obstacle) : obstacle, wildDie);
}

/** Bots ask for the same few, often. */
function keptChance(attack: Pool, obstacle: Pool | number, wildDie: WildDie): number {
  const against = typeof obstacle === "number" ? obstacle : `${obstacle.dice}D${obstacle.modifier}`;
  const key = `${attack.dice}D${attack.modifier} ${against} ${wildDie}`;
  return kept(key, () =>
    (typeof obstacle === "number"
      ? chanceToMeet(attack, obstacle, wildDie)
      : chanceToBeat(attack, obstacle, wildDie)
    ).toNumber(),
  );
}

/** DS-26, DS-27: the mean damage of a hit. Halving rounds off a quarter point, on average. */
export function meanDamage(
  attacker: Character,
  weapon: Weapon,
  catalogue: DarksideCatalogue,
): number {
  const { strength } = attacker.attributes;
  const bonus = damageBonus(attacker, weapon, catalogue);
  if (weapon.kind === "contact") return contactDamage(strength, bonus);
  const { dice, modifier } = poolOf(strength);
  return (3.5 * dice + modifier + (weapon.die + 1) / 2) / 2 - 0.25 + bonus;
}
