import { createCache } from "@pirate/core/internal";
import type { DarksideCommand } from "../commands.js";
import { contactDamage } from "../formulas/harm.js";
import { poolOf } from "../model/index.js";
import type { Character, Pool, Table, Weapon, WildDie } from "../model/index.js";
import { chanceToPass } from "../odds/chances.js";
import { damageBonus } from "../rules/encounter/attack.js";
import { totalOf } from "../rules/modifiers.js";

/** Bots ask for the same few chances: with this, simulating ash-temple is 15 times as fast. */
const kept = createCache<number>(20_000);

const MOST_DICE = 16;

/**
 * The chance that an attack gets past a difficulty or a defence. Great pools are cut down, keeping
 * the gap between the two sides: a fight against a 60D gunman is then simulated 16 times as fast.
 */
export function hitChance(attack: Pool, obstacle: Pool | number, wildDie: WildDie): number {
  const opposed = typeof obstacle !== "number";
  const spare = opposed ? Math.max(0, Math.min(attack.dice, obstacle.dice) - MOST_DICE / 2) : 0;
  const cut = ({ dice, modifier }: Pool): Pool => ({
    dice: Math.min(MOST_DICE, dice - spare),
    modifier,
  });
  const [own, other] = [cut(attack), opposed ? cut(obstacle) : obstacle];
  const versus = typeof other === "number" ? other : `${other.dice} ${other.modifier}`;
  const key = `${own.dice} ${own.modifier}/${versus}${wildDie}`;
  return kept(key, () => chanceToPass([own], other, wildDie).toNumber());
}

/** DS-26, DS-27, DS-34: the mean damage of a hit. Rounding down takes a quarter point, on average. */
export function meanDamage(attacker: Character, weapon: Weapon, table: Table): number {
  const [{ strength }, { catalogue, settings }] = [attacker.attributes, table];
  const bonus = damageBonus(attacker, weapon, catalogue) + totalOf("damage", attacker, table);
  if (weapon.kind === "contact") return contactDamage(strength, bonus, settings);
  const { dice, modifier } = poolOf(strength);
  const rolled = 3.5 * dice + modifier + (weapon.die + 1) / 2;
  return (rolled * settings.rangedPercent) / 100 - 0.25 + bonus;
}

/** What a player supposes an NPC rolls, not having its sheet. */
export const GUESS: Pool = { dice: 4, modifier: 0 };

export function less({ dice, modifier }: Pool, penalty: number): Pool {
  return { dice: Math.max(0, dice - penalty), modifier };
}

/** Something to do with an action, and the damage that it is worth after losing some dice. */
export interface Prospect {
  readonly command: DarksideCommand;
  readonly dice: number;
  /** It would add nothing a second time. */
  readonly once?: boolean;
  worth(penalty: number): number;
}
