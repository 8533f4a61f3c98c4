import { canAct } from "../formulas/harm.js";
import { byId, isHostile, sheetSeen, sum } from "../model/index.js";
import type { Character, DarksideView, Effect, FighterView, FightView } from "../model/index.js";
import type { Modifier, Pool, WoundState } from "../model/index.js";
import { defencesIn } from "../rules/encounter/moves.js";
import { bearsOn, totalOf } from "../rules/modifiers.js";
import { amountOf } from "../rules/powers/effects.js";
import { resistance, sensibleUses } from "../rules/powers/use.js";
import { difficultyOf } from "../rules/rolls/rolling.js";
import { poolsFor } from "../rules/rolls/trial.js";
import { GUESS, hitChance, less, type Prospect } from "./estimates.js";

/** What a hit point given back is worth, against one taken from an enemy. */
const URGENCY: Partial<Record<WoundState, number>> = {
  stunned: 0.4,
  wounded: 1,
  incapacitated: 1.5,
  "mortally-wounded": 0.3,
};

/** The damage that one die on attacks, or on defences, is worth in a round. */
const DIE_WORTH = 2;

/** The rounds that a fight is supposed still to last. */
const HORIZON = 3;

/** The damage a round that a modifier deals or spares its bearer's side. */
function gainOf(modifier: Modifier, { catalogue }: DarksideView): number {
  const { dice = 0, bonus = 0, damage = 0, armour = 0 } = modifier;
  const bears = (purpose: "attack" | "defence", skills: string[]): boolean =>
    skills.some((skill) => {
      const attribute = catalogue.skills[skill]?.attribute ?? "dexterity";
      return bearsOn(modifier, { attribute, skill, purpose });
    });
  const arms = Object.values(catalogue.weapons).map(({ skill }) => skill);
  const guards = defencesIn(catalogue);
  const fronts = Number(bears("attack", arms)) + Number(bears("defence", guards));
  return fronts * (dice + bonus / 3.5) * DIE_WORTH + damage + armour;
}

/** The damage that a power is worth, if it works. */
function worthOf(
  view: DarksideView,
  { power, effect }: { power: string; effect: Effect },
  actor: Character,
  target: FighterView,
): number {
  const sheet = sheetSeen(view, target.id);
  if (effect.type === "modifier") {
    if (!canAct(target.state) || target.effects?.includes(power)) return 0;
    const gain = sum(effect.modifiers.map((modifier) => gainOf(modifier, view)));
    const rounds = Math.min(HORIZON, (effect.rounds ?? HORIZON) + 0.5);
    return rounds * (isHostile(effect) && target.id !== actor.id ? -gain : gain);
  }
  const { dice, modifier } = amountOf(effect, actor.flame?.powers[power] ?? 0);
  const mean = 3.5 * dice + modifier;
  if (effect.type === "heal") {
    return Math.min(mean, sheet?.damage ?? mean) * (URGENCY[target.state] ?? 0);
  }
  if (!canAct(target.state) || target.id === actor.id) return 0;
  return mean - (sheet ? totalOf("armour", sheet, view) : 0);
}

/** Each power that would do some good. Harm goes to the `quarry`, as blows do. */
export function powerProspects(
  view: DarksideView,
  fight: FightView,
  actor: Character,
  quarry: FighterView,
): Prospect[] {
  const { wildDie } = view.settings;
  return sensibleUses(view, actor).flatMap((command) => {
    const { power } = command;
    const effect = view.catalogue.powers[power]?.effect as Effect;
    const target = byId(fight.fighters, command.target);
    const once = effect.type !== "harm";
    const value = once || target === quarry ? worthOf(view, { power, effect }, actor, target) : 0;
    if (value <= 0) return [];
    const [skill, sheet] = [resistance(effect, command, target.state), sheetSeen(view, target.id)];
    const obstacles: (Pool | number)[] = [difficultyOf(command, view) as number];
    if (skill) obstacles.push(...(sheet ? poolsFor(sheet, { skill }, view) : [GUESS]));
    const pools = poolsFor(actor, { power }, view);
    const chance = (pool: Pool): number =>
      Math.min(...obstacles.map((one) => hitChance(pool, one, wildDie)));
    const worth = (penalty: number): number =>
      pools.reduce((all, pool) => all * chance(less(pool, penalty)), value);
    return [{ command, once, dice: Math.min(...pools.map(({ dice }) => dice)), worth }];
  });
}
