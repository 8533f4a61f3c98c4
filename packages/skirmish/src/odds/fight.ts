import { createCache } from "@pirate/core/internal";
import { distribution, type Distribution, type Fraction } from "@pirate/dice";

const distributions = createCache<Distribution>(256);

export function distributionOf(dice: number): Distribution {
  return distributions(`${dice}d6`, (notation) => distribution(notation));
}

/** SK-31: the exact chance that so many attack dice beat so many defence dice. */
export function fightChance(attack: number, defence: number): Fraction {
  return distributionOf(attack).beats(distributionOf(defence));
}
