import { createCache } from "@pirate/core/internal";
import { distribution, fraction, type Distribution, type Fraction } from "@pirate/dice";
import { under } from "../formulas/rulebook.js";
import { notationOf, totalFor, type DarksideOptions, type Difficulty } from "../model/index.js";
import type { Pool, WildDie } from "../model/index.js";

/** An opposed roll asks for each total in turn: with this, 2D to 8D against 5D is 24 times as fast. */
const kept = createCache<Distribution>(500);

/** With the wild die followed far enough for `atLeast(total)` to be exact. */
function oddsUpTo(pool: Pool, total: number, wildDie: WildDie): Distribution {
  const notation = notationOf(pool, wildDie);
  const depth = wildDie === "off" ? 1 : 10 * Math.max(1, Math.ceil((total - pool.modifier) / 60));
  return kept(`${notation} ${depth}`, () => distribution(notation, { depth }));
}

function listed(pools: Pool | readonly Pool[]): readonly Pool[] {
  return "dice" in pools ? [pools] : pools;
}

function hasDice(pools: readonly Pool[]): boolean {
  return pools.every(({ dice }) => dice > 0);
}

/**
 * DS-16, DS-29: the exact chance that a roll, or each of a power's, meets a difficulty. A named one
 * is the rulebook's, but for any `options`. So is the wild die, if it is not given.
 */
export function chanceToMeet(
  pools: Pool | readonly Pool[],
  difficulty: Difficulty,
  wildDie?: WildDie,
  options?: DarksideOptions,
): Fraction {
  const settings = under(options);
  const [total, wild] = [totalFor(difficulty, settings), wildDie ?? settings.wildDie];
  if (!hasDice(listed(pools))) return fraction(0);
  // DS-9: no total is below 0.
  if (total <= 0) return fraction(1);
  return listed(pools).reduce(
    (chance, pool) => chance.times(oddsUpTo(pool, total, wild).atLeast(total)),
    fraction(1),
  );
}

/** DS-30, DS-35: the exact chance that the attacker rolls more than the defender, and `least` at least. */
export function chanceToOvercome(
  attacker: Pool | readonly Pool[],
  defender: Pool | readonly Pool[],
  wildDie: WildDie,
  least: number,
): Fraction {
  if (!hasDice(listed(attacker))) return fraction(0);
  if (!hasDice(listed(defender))) return chanceToMeet(attacker, least, wildDie);
  const winsOver = (from: number, to: number): Fraction => {
    let chance = fraction(0);
    let reaches = chanceToMeet(defender, from, wildDie);
    for (let total = from; total <= to; total++) {
      const passes = chanceToMeet(defender, total + 1, wildDie);
      chance = chance.plus(
        reaches.minus(passes).times(chanceToMeet(attacker, Math.max(least, total + 1), wildDie)),
      );
      reaches = passes;
    }
    return chance;
  };
  const pools = [...listed(attacker), ...listed(defender)];
  const top = Math.max(least, ...pools.map(({ dice, modifier }) => dice * 6 + modifier));
  if (wildDie === "off") return winsOver(0, top);
  // Above `top`, six more points take one more 6 from every wild die: a geometric series.
  const ratio = pools.reduce((product) => product * 6, 1);
  return winsOver(0, top).plus(winsOver(top + 1, top + 6).times(fraction(ratio, ratio - 1)));
}

/** DS-30: the exact chance that the attacker rolls more than the defender. */
export function chanceToBeat(
  attacker: Pool | readonly Pool[],
  defender: Pool | readonly Pool[],
  wildDie: WildDie = "off",
): Fraction {
  return chanceToOvercome(attacker, defender, wildDie, 0);
}

/** The chance of getting past a difficulty or a defence. */
export function chanceToPass(
  pools: readonly Pool[],
  obstacle: number | Pool | readonly Pool[],
  wildDie: WildDie,
): Fraction {
  return typeof obstacle === "number"
    ? chanceToMeet(pools, obstacle, wildDie)
    : chanceToBeat(pools, obstacle, wildDie);
}
