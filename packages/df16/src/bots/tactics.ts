import { createCache } from "@pirate/core/internal";
import type { Df16Command } from "../commands.js";
import type { Blow, Fighter } from "../events.js";
import { remainingOdds, type FightOdds } from "../odds/fight.js";
import { engaged, woundAfterLuck, woundOf, type Side } from "../rules/blows.js";
import type { Fight } from "../state.js";

type Odds = Omit<FightOdds, "ends"> | undefined;

const known = createCache<Odds>(50_000);

/** A simulation meets the same few fights again and again. */
export function rememberedOdds(side: Side, fight: Fight): Odds {
  const scores = (fighters: readonly Side[]): string =>
    fighters.map(({ skill, stamina, damage }) => `${skill},${stamina},${damage}`).join(";");
  const terms = [
    side.armour,
    fight.together,
    fight.firstHit,
    fight.rounds && fight.rounds - fight.round,
  ];
  const key = [scores([side]), scores(fight.enemies), scores(fight.allies), ...terms].join("/");
  return known(key, () => {
    const odds = remainingOdds(side, fight);
    return odds && ({ ...odds, ends: undefined } as Odds);
  });
}

/** Of several enemies at once, it takes on the one that does most harm for what it has left. */
export function attack(fight: Fight): Df16Command {
  const threat = ({ skill, damage, stamina }: Fighter): number => ((skill + 1) * damage) / stamina;
  const [first, second] = engaged(fight).sort((a, b) => threat(b) - threat(a));
  return second ? { type: "attack", target: first?.id } : { type: "attack" };
}

/** What a point of luck is worth keeping for, as a chance of surviving this fight. */
const PRICE_OF_LUCK = 0.02;

/** DF-9: tests luck, which holds with this `chance`, when that adds enough to the chance of living through the fight. */
export function decideLuck(side: Required<Side>, fight: Fight, chance: number): Df16Command {
  const blow = fight.blows[0] as Blow;
  const enemy = fight.enemies.find(({ id }) => id === blow.enemy) as Fighter;
  const hit = blow.result === "hit";
  const plain = hit ? woundOf(side.damage) : woundOf(enemy.damage, side.armour);
  const survival = (wound: number): number => {
    const hurt = <Who extends Side>(who: Who): Who => ({
      ...who,
      stamina: Math.max(0, who.stamina - wound),
    });
    const enemies = fight.enemies.map((other) => (hit && other === enemy ? hurt(other) : other));
    return 1 - (rememberedOdds(hit ? side : hurt(side), { ...fight, enemies })?.lose ?? 0);
  };
  const tested =
    chance * survival(woundAfterLuck(plain, blow.result, true)) +
    (1 - chance) * survival(woundAfterLuck(plain, blow.result, false));
  const declined = survival(plain);
  const worthIt = tested > declined + PRICE_OF_LUCK || (declined === 0 && tested > 0);
  return { type: worthIt ? "test-luck" : "decline-luck" };
}
