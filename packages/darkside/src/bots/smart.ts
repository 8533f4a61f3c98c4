import type { CommandOf, DarksideCommand } from "../commands.js";
import { canAct } from "../formulas/harm.js";
import { actionPenalty } from "../formulas/skills.js";
import { byId, LIMITS, sheetSeen, weaponOf, weaponsOf, WOUND_STATES } from "../model/index.js";
import type { Attack, Character, DarksideView, FighterView, FightView } from "../model/index.js";
import type { Pool, Purpose, Trial } from "../model/index.js";
import { attackDifficulty } from "../rules/encounter/attack.js";
import { answers, defencesIn, due, movesOf } from "../rules/encounter/moves.js";
import { totalOf } from "../rules/modifiers.js";
import { attackTrial, penaltyOf, poolsFor } from "../rules/rolls/trial.js";
import { GUESS, hitChance, less, meanDamage, type Prospect } from "./estimates.js";
import { powerProspects } from "./powers.js";
import { opening } from "./random.js";

/** Each further action also weakens this round's dodges, so it must add this much damage. */
const WORTH_AN_ACTION = 1.15;

/** A reaction before one's own turn costs every attack a die, so it must save this much. */
const WORTH_A_REACTION = { before: 0.25, after: 0.02 };

function poolFor(view: DarksideView, own: Character, trial: Trial, purpose: Purpose): Pool {
  return poolsFor(own, trial, view, { purpose })[0] as Pool;
}

/** The most badly hurt enemy who can still fight. */
function quarry({ fighters }: FightView, own: FighterView): FighterView {
  const harm = ({ state }: FighterView): number => WOUND_STATES.indexOf(state);
  return fighters
    .filter(({ camp, state }) => camp !== own.camp && canAct(state))
    .reduce((worst, other) => (harm(other) > harm(worst) ? other : worst));
}

/** An attack with each weapon. */
function attackProspects(view: DarksideView, actor: Character, target: FighterView): Prospect[] {
  const { catalogue, fight, settings } = view;
  const sheet = sheetSeen(view, target.id);
  const armour = sheet ? totalOf("armour", sheet, view) : 0;
  const lost = penaltyOf(target, settings, true);
  const defences = (sheet ? defencesIn(catalogue) : []).map((skill) => ({
    skill,
    pool: less(poolFor(view, sheet as Character, { skill }, "defence"), lost),
  }));
  return weaponsOf(actor, catalogue).map((id) => {
    const weapon = weaponOf(catalogue, id);
    const command = { type: "attack", character: actor.id, target: target.id, weapon: id } as const;
    const pool = poolFor(view, actor, attackTrial(actor, command, catalogue), "attack");
    const obstacles: (Pool | number)[] = [attackDifficulty(command, fight, view)];
    if (!sheet) obstacles.push(less(GUESS, lost));
    for (const defence of defences)
      if (answers(defence.skill, id, catalogue)) obstacles.push(defence.pool);
    const mean = Math.max(0, meanDamage(actor, weapon, view) - armour);
    const worth = (penalty: number): number => {
      const left = less(pool, penalty);
      let chance = 1;
      for (const one of obstacles)
        chance = Math.min(chance, hitChance(left, one, settings.wildDie));
      return mean * chance;
    };
    return { command, dice: pool.dice, worth };
  });
}

/** What so many actions are worth: the best of what is done once, and then the best blow. */
function worthOf(prospects: readonly Prospect[], actions: number, penalty: number): number {
  const single: number[] = [];
  let blow = 0;
  for (const { once, worth } of prospects) {
    if (once) single.push(worth(penalty));
    else blow = Math.max(blow, worth(penalty));
  }
  if (single.length === 0) return actions * blow;
  const gains = single.sort((a, b) => b - a).slice(0, actions);
  return gains.reduce((total, gain) => total + Math.max(0, gain - blow), actions * blow);
}

function act(view: DarksideView, fight: FightView, actor: Character): DarksideCommand {
  const [character, own] = [actor.id, byId(fight.fighters, actor.id)];
  const target = quarry(fight, own);
  const prospects = attackProspects(view, actor, target);
  if (actor.flame) prospects.push(...powerProspects(view, fight, actor, target));
  if (prospects.length === 0) return { type: "end-turn", character };
  if (own.declared > 0) {
    const penalty = penaltyOf(own, view.settings);
    const worths = prospects.map(({ worth }) => worth(penalty));
    return (prospects[worths.indexOf(Math.max(...worths))] as Prospect).command;
  }
  const dice = Math.max(...prospects.map(({ dice }) => dice));
  let [actions, best] = [0, 0];
  for (let count = 1; count <= LIMITS.actions; count++) {
    const penalty = actionPenalty(count, own.reactions, view.settings);
    if (penalty >= dice) break;
    const total = worthOf(prospects, count, penalty);
    if (total > best * WORTH_AN_ACTION) [actions, best] = [count, total];
  }
  return actions ? { type: "declare", character, actions } : { type: "end-turn", character };
}

function defend(view: DarksideView, fight: FightView, actor: Character): DarksideCommand {
  const { catalogue, settings } = view;
  const own = byId(fight.fighters, actor.id);
  const waiting = fight.attack as Attack;
  const [attacker, sheet] = [
    byId(fight.fighters, waiting.attacker),
    sheetSeen(view, waiting.attacker),
  ];
  const penalty = penaltyOf(attacker, settings);
  const attack = sheet
    ? less(poolFor(view, sheet, attackTrial(sheet, waiting, catalogue), "attack"), penalty)
    : less(GUESS, Math.min(GUESS.dice - 1, penalty));
  const acted = fight.fighters.indexOf(own) < fight.fighters.indexOf(attacker);
  const risk = (move: CommandOf<"defend">): number => {
    if (!move.skill)
      return hitChance(attack, attackDifficulty(waiting, fight, view), settings.wildDie);
    const defence = less(poolFor(view, actor, move, "defence"), penaltyOf(own, settings, true));
    return (
      hitChance(attack, defence, settings.wildDie) + WORTH_A_REACTION[acted ? "after" : "before"]
    );
  };
  const moves = movesOf(view) as CommandOf<"defend">[];
  const risks = moves.map(risk);
  return moves[risks.indexOf(Math.min(...risks))] as DarksideCommand;
}

/**
 * Fights for whoever is due: it falls on the most badly hurt enemy, with the weapon or the power and
 * the number of actions that promise most damage, heals or strengthens its side when that is worth
 * more, and reacts when that is worth the die. It needs no dice. For players, it supposes that an NPC
 * rolls 4D. It never flees, and unlike the random bot it never strikes the fallen.
 */
export function smartBot(): (view: DarksideView) => DarksideCommand | undefined {
  return (view) => {
    const [{ fight }, actor] = [view, due(view)];
    if (!fight) return opening(view);
    return actor && (fight.attack ? defend : act)(view, fight, actor);
  };
}
