import type { CommandOf, DarksideCommand } from "../commands.js";
import { canAct } from "../formulas/harm.js";
import { actionPenalty } from "../formulas/skills.js";
import { byId, LIMITS, sheetSeen, weaponsOf, WOUND_STATES } from "../model/index.js";
import type { Attack, Character, DarksideView, FighterView, FightView } from "../model/index.js";
import type { Pool, Trial, Weapon } from "../model/index.js";
import { attackRolls } from "../odds/command.js";
import { attackDifficulty } from "../rules/encounter/attack.js";
import { defencesAgainst, due, movesOf } from "../rules/encounter/moves.js";
import { attackTrial, penaltyOf, poolsFor } from "../rules/rolls/trial.js";
import { hitChance, meanDamage } from "./estimates.js";
import { opening } from "./random.js";

/** What a player supposes an NPC rolls, not having its sheet. */
const GUESS: Pool = { dice: 4, modifier: 0 };

/** Each further action also weakens this round's dodges, so it must add this much damage. */
const WORTH_AN_ACTION = 1.15;

/** A reaction before one's own turn costs every attack a die, so it must save this much. */
const WORTH_A_REACTION = { before: 0.25, after: 0.02 };

function less({ dice, modifier }: Pool, penalty: number): Pool {
  return { dice: Math.max(0, dice - penalty), modifier };
}

function poolFor({ catalogue }: DarksideView, character: Character, trial: Trial): Pool {
  return poolsFor(character, trial, catalogue)[0] as Pool;
}

/** The most badly hurt enemy who can still fight. */
function quarry({ fighters }: FightView, own: FighterView): FighterView {
  const harm = ({ state }: FighterView): number => WOUND_STATES.indexOf(state);
  return fighters
    .filter(({ camp, state }) => camp !== own.camp && canAct(state))
    .reduce((worst, other) => (harm(other) > harm(worst) ? other : worst));
}

/** An attack with each weapon: its dice, and the damage to expect of it after losing some. */
function prospects(
  view: DarksideView,
  actor: Character,
  target: FighterView,
): { weapon: string; dice: number; damage: (penalty: number) => number }[] {
  const { catalogue, fight, options } = view;
  const sheet = sheetSeen(view, target.id);
  return weaponsOf(actor, catalogue).map((id) => {
    const weapon = catalogue.weapons[id] as Weapon;
    const pool = poolFor(view, actor, attackTrial(actor, { weapon: id }, catalogue));
    const defences = sheet
      ? defencesAgainst(weapon, catalogue).map((skill) => poolFor(view, sheet, { skill }))
      : [GUESS];
    const obstacles = [
      attackDifficulty({ weapon: id }, fight, catalogue),
      ...defences.map((defence) => less(defence, penaltyOf(target, true))),
    ];
    const mean = meanDamage(actor, weapon, catalogue);
    const damage = (penalty: number): number =>
      mean *
      Math.min(...obstacles.map((one) => hitChance(less(pool, penalty), one, options.wildDie)));
    return { weapon: id, dice: pool.dice, damage };
  });
}

function act(view: DarksideView, fight: FightView, actor: Character): DarksideCommand {
  const [character, own] = [actor.id, byId(fight.fighters, actor.id)];
  const target = quarry(fight, own);
  const attacks = prospects(view, actor, target);
  if (attacks.length === 0) return { type: "end-turn", character };
  if (own.declared > 0) {
    const penalty = penaltyOf(own);
    const { weapon } = attacks.reduce((a, b) => (b.damage(penalty) > a.damage(penalty) ? b : a));
    return { type: "attack", character, target: target.id, weapon };
  }
  const most = Math.min(LIMITS.actions, Math.max(...attacks.map(({ dice }) => dice)));
  let [actions, best] = [0, 0];
  for (let count = 1; count <= most; count++) {
    const penalty = actionPenalty(count, own.reactions);
    const total = count * Math.max(...attacks.map(({ damage }) => damage(penalty)));
    if (total > best * WORTH_AN_ACTION) [actions, best] = [count, total];
  }
  return actions ? { type: "declare", character, actions } : { type: "end-turn", character };
}

function defend(view: DarksideView, fight: FightView, actor: Character): DarksideCommand {
  const { catalogue, options } = view;
  const own = byId(fight.fighters, actor.id);
  const waiting = fight.attack as Attack;
  const attacker = byId(fight.fighters, waiting.attacker);
  const attack =
    attackRolls(view, attacker.id, waiting)?.[0] ??
    less(GUESS, Math.min(GUESS.dice - 1, penaltyOf(attacker)));
  const difficulty = attackDifficulty(waiting, fight, catalogue);
  const acted = fight.fighters.indexOf(own) < fight.fighters.indexOf(attacker);
  const risk = (move: CommandOf<"defend">): number =>
    move.skill
      ? hitChance(attack, less(poolFor(view, actor, move), penaltyOf(own, true)), options.wildDie) +
        WORTH_A_REACTION[acted ? "after" : "before"]
      : hitChance(attack, difficulty, options.wildDie);
  return (movesOf(view) as CommandOf<"defend">[]).reduce((a, b) => (risk(b) < risk(a) ? b : a));
}

/**
 * Fights for whoever is due: it falls on the most badly hurt enemy, with the weapon and the number
 * of actions that promise most damage, and reacts when that is worth the die. It uses no powers,
 * and needs no dice.
 */
export function smartBot(): (view: DarksideView) => DarksideCommand | undefined {
  return (view) => {
    const [{ fight }, actor] = [view, due(view)];
    if (!fight) return opening(view);
    return actor && (fight.attack ? defend : act)(view, fight, actor);
  };
}
