import type { Df16Command } from "../commands.js";
import type { Blow, Fighter } from "../events.js";
import type { Df16Settings } from "../model/settings.js";
import type { Fight, Side } from "../model/state.js";
import type { Df16View } from "../model/view.js";
import { effectsKey, oddsWithin } from "../odds/current.js";
import { remainingOdds, type FightOdds } from "../odds/fight.js";
import { luckChance } from "../odds/round.js";
import { Allowance, rememberWork, withinBudget } from "../planning/allowance.js";
import { blowCost, engaged, type Armed } from "../rules/blows.js";

type Odds = Omit<FightOdds, "ends"> | undefined;

/** A bot does not wait for the odds of a vast fight. */
const MOST_WORK = 200_000;

const known = rememberWork<Odds>(50_000);

/** Without this, the smart bot takes twice as long to simulate `the-wager`. */
function remembered(
  key: string,
  allowance: Allowance,
  make: (own: Allowance) => FightOdds | undefined,
): Odds {
  return known(key, allowance, () => {
    const own = new Allowance(MOST_WORK);
    const odds = withinBudget(() => make(own));
    return {
      value: odds && ({ ...odds, ends: undefined } as Odds),
      cost: odds ? MOST_WORK - own.left : MOST_WORK,
    };
  });
}

/** The odds of the fight in a view; nothing if they are unknown. */
export function oddsIn(view: Df16View, allowance: Allowance): Odds {
  const { effects, sheet, story, wager, map, lastDay, settings } = view;
  const [side, fight] = [view.side as Armed, view.fight as Fight];
  if (!effects) return woundOdds(side, fight, settings, allowance);
  const terms = [
    fightKey(side, fight),
    fight.kind,
    effects,
    sheet.starting,
    wager,
    lastDay,
    settings,
  ];
  const text = JSON.stringify(effects);
  // The past and the chart are long, and are left out of the key unless an effect may read them.
  const more = [/visited/.test(text) && story, /sail/.test(text) && map?.routes];
  const key = effectsKey(view, effects) + JSON.stringify([terms, more]);
  return remembered(key, allowance, (own) => oddsWithin(view, own));
}

/** The odds by wounds alone. */
export function woundOdds(
  side: Armed,
  fight: Fight,
  settings: Df16Settings,
  allowance: Allowance,
): Odds {
  const key = `${settings.fightDice}/${fightKey(side, fight)}`;
  return remembered(key, allowance, (own) => remainingOdds(side, fight, settings, own));
}

function fightKey(side: Side, fight: Fight): string {
  const scores = (fighters: readonly Side[]): string =>
    fighters.map(({ skill, stamina, damage }) => `${skill},${stamina},${damage}`).join(";");
  const terms = [
    side.armour,
    fight.together,
    fight.firstHit,
    fight.rounds && fight.rounds - fight.round,
  ];
  return [scores([side]), scores(fight.enemies), scores(fight.allies), ...terms].join("/");
}

/** Of several enemies at once, it takes on the one that does most harm for what it has left. */
export function attack(fight: Fight): Df16Command {
  const threat = ({ skill, damage, stamina }: Fighter): number => ((skill + 1) * damage) / stamina;
  const [first, second] = engaged(fight).sort((a, b) => threat(b) - threat(a));
  return second ? { type: "attack", target: first?.id } : { type: "attack" };
}

/** What a point of luck is worth keeping for, as a chance of surviving this fight. */
const PRICE_OF_LUCK = 0.02;

/** DF-9: tests luck when that adds enough to the chance of living through the fight's wounds. */
export function decideLuck(view: Df16View, allowance: Allowance): Df16Command {
  const [side, fight] = [view.side as Required<Side>, view.fight as Fight];
  const chance = luckChance(view.sheet.scores.luck, view.luckModifier, view.settings);
  const blow = fight.blows[0] as Blow;
  const enemy = fight.enemies.find(({ id }) => id === blow.enemy) as Fighter;
  const hit = blow.result === "hit";
  const survival = (lucky?: boolean): number => {
    const wound = blowCost(side, enemy, blow.result, view.settings, lucky);
    const hurt = <Who extends Side>(who: Who): Who => ({
      ...who,
      stamina: Math.max(0, who.stamina - wound),
    });
    const enemies = fight.enemies.map((other) => (hit && other === enemy ? hurt(other) : other));
    const ours = hit ? side : hurt(side);
    // With no odds to go by, only a blow that kills tells one choice from the other.
    const odds = woundOdds(ours, { ...fight, enemies }, view.settings, allowance);
    return odds ? 1 - odds.lose : Number(ours.stamina > 0);
  };
  const [tested, declined] = [chance * survival(true) + (1 - chance) * survival(false), survival()];
  const worthIt = tested > declined + PRICE_OF_LUCK || (declined === 0 && tested > 0);
  return { type: worthIt ? "test-luck" : "decline-luck" };
}
