import type { Refusal } from "@pirate/core";
import type { CommandOf } from "../../commands.js";
import { whoIs } from "../../events.js";
import { contactDamage, masteryBonus, rangedDamage } from "../../formulas/harm.js";
import { entryName } from "../../messages/names.js";
import { misspelt, refuse, unknownEntry, type Reason } from "../../messages/refuse.js";
import { byId, catalogueOf, fighterOf, poolOf, sheetSeen, weaponOf } from "../../model/index.js";
import { tableOf, totalFor, trialOf, weaponsCalled, weaponsOf } from "../../model/index.js";
import type { Attack, Character, DarksideCatalogue, DarksideView } from "../../model/index.js";
import type { Difficulty, Fight, Table, Trial, Weapon } from "../../model/index.js";
import type { DarksideTurn } from "../../types.js";
import { mastersOnly, noAction } from "../control.js";
import { hurt, inPlay, isFit } from "../health.js";
import { modified } from "../modifiers.js";
import { attempt, beats, handOf, meets } from "../rolls/rolling.js";
import { attackTrial, whyNotTry } from "../rolls/trial.js";
import type { Rules } from "../rule.js";
import { answers, movesOfType, whyNotMove } from "./moves.js";

/** What an attack must meet if its target does not react. */
export function attackDifficulty(
  attack: { readonly weapon: string; readonly difficulty?: Difficulty | undefined },
  fight: Pick<Fight, "difficulty"> | null,
  { catalogue, settings }: Table,
): number {
  const { difficulty } = weaponOf(catalogue, attack.weapon);
  return totalFor(attack.difficulty ?? fight?.difficulty ?? difficulty, settings);
}

/** DS-26. */
export function damageBonus(
  { skills }: Character,
  weapon: Weapon,
  catalogue: DarksideCatalogue,
): number {
  return masteryBonus(skills[weapon.skill] ?? 0, catalogue.masteryBonus);
}

/** DS-26, DS-27. The wild die has no part in damage. */
function rollDamage(turn: DarksideTurn, attacker: Character, weapon: Weapon): number {
  const [{ id }, { strength }] = [attacker, attacker.attributes];
  const bonus = damageBonus(attacker, weapon, catalogueOf(turn.content));
  if (weapon.kind === "contact") return contactDamage(strength, bonus, turn.settings);
  const { die } = weapon;
  const hand = handOf(attacker);
  const { faces } = turn.roll(poolOf(strength).dice, `${id} damage`, hand);
  const face = turn.roll(1, `${id} weapon`, { sides: die, ...hand }).total;
  const points = rangedDamage(strength, faces, face, bonus, turn.settings);
  turn.emit({ type: "damage-rolled", who: whoIs(attacker), faces, die, face, points });
  return points;
}

function strike(turn: DarksideTurn, attacker: Character, victim: Character, weapon: string): void {
  turn.react({ type: "hit", attacker: attacker.id, target: victim.id, weapon });
  if (!inPlay(turn, victim)) return;
  const rolled = rollDamage(turn, attacker, weaponOf(catalogueOf(turn.content), weapon));
  const points = modified(turn, modified(turn, rolled, "damage", attacker), "armour", victim);
  hurt(turn, victim, Math.max(0, points), { by: attacker.id });
}

/**
 * DS-31: rolls the attack that is waiting, against a reaction or else against its difficulty.
 * `penalty` stands in for the attacker's own.
 */
function settleAttack(
  turn: DarksideTurn,
  answer: Trial,
  victim: Character,
  penalty?: number,
): void {
  const [{ characters, fight }, table] = [turn.state, tableOf(turn)];
  const attack = fight?.attack as Attack;
  const attacker = byId(characters, attack.attacker);
  const trial = attackTrial(attacker, attack, table.catalogue);
  const made = attempt(turn, attacker, trial, { purpose: "attack", penalty });
  const reaction = answer.skill;
  const defence = reaction && attempt(turn, victim, trialOf(answer), { purpose: "defence" });
  const difficulty = attackDifficulty(attack, fight, table);
  const success = defence ? beats(made, defence) : meets(made, difficulty);
  const obstacle = defence ? { reaction, defence } : { difficulty };
  const [who, target] = [whoIs(attacker), whoIs(victim)];
  turn.emit({ type: "attack-rolled", who, attempt: made, target, ...obstacle, success });
  if (success) strike(turn, attacker, victim, attack.weapon);
}

/**
 * Settles a waiting attack once a house rule has felled or removed one of the two. A target who
 * cannot answer is attacked all the same. With no attacker or no target left, it has no dice.
 */
export function settleOrphan(turn: DarksideTurn): void {
  const [{ characters, fight }, { settings }] = [turn.state, turn];
  if (!fight?.attack) return;
  const attacker = byId(characters, fight.attack.attacker);
  const victim = byId(characters, fight.attack.target);
  const present = fighterOf(fight, attacker.id) && fighterOf(fight, victim.id);
  const stands = present && isFit(attacker, settings) && inPlay(turn, victim);
  if (!stands) settleAttack(turn, {}, victim, Infinity);
  else if (!isFit(victim, settings)) settleAttack(turn, {}, victim);
}

/** DS-13, DS-33: what a player may not add to an attack. */
function favoured(view: DarksideView, command: CommandOf<"attack">): Reason {
  const { modifier, difficulty, specialty, weapon } = command;
  if (modifier || difficulty) return mastersOnly(view, modifier ? "adds" : "sets");
  if (!specialty || view.role !== "player") return false;
  const meant = weaponsCalled(specialty, view.catalogue);
  return (
    meant.length > 0 && !meant.includes(weapon) && refuse("other-weapon", "DS-13", { specialty })
  );
}

/** DS-31: refuses a target who is not in the encounter. An NPC out of sight is simply unknown. */
export function absent(view: DarksideView, id: string): Refusal {
  const seen = sheetSeen(view, id);
  if (seen) return refuse("not-in-encounter", "DS-31", { name: seen.name });
  const known = view.fight?.fighters.map((one) => one.id) ?? [];
  return refuse("unknown-character", null, misspelt(id, known));
}

function whyNotAim(view: DarksideView, command: CommandOf<"attack">, own: Character): Reason {
  const [{ catalogue, fight }, { target: id, weapon: chosen, specialty }] = [view, command];
  const [weapon, target] = [catalogue.weapons[chosen], fighterOf(fight, id)];
  if (!weapon) return unknownEntry("weapon", chosen, catalogue, null);
  if (!weaponsOf(own, catalogue).includes(chosen)) {
    return refuse("no-weapon", null, { name: own.name, weapon: weapon.name });
  }
  if (!target) return absent(view, id);
  if (id === own.id) return refuse("against-self", "DS-31");
  if (target.state === "dead") return refuse("dead", "DS-28", { name: target.name });
  return whyNotTry(own, { skill: weapon.skill, specialty }, catalogue);
}

function whyNotAnswer({ catalogue, fight }: DarksideView, answer: Trial, own: Character): Reason {
  if (fight?.attack?.target !== own.id) return refuse("not-attacked", "DS-31", { name: own.name });
  const { skill, specialty } = answer;
  const reason = !!(skill ?? specialty) && whyNotTry(own, answer, catalogue);
  if (!skill || reason || answers(skill, fight.attack.weapon, catalogue)) return reason;
  return refuse("wrong-defence", "DS-31", { skill: entryName(catalogue, "skills", skill) });
}

const attacks = movesOfType("attack");

export const ATTACKS = {
  attack: {
    whyNot: (view, command, own) =>
      whyNotMove(view, own, (fight) => [
        favoured(view, command) || noAction(fight, own.id),
        whyNotAim(view, command, own),
      ]),
    /** The target is asked whatever its skills, so that asking says nothing of an NPC's. */
    resolve(turn, { target, weapon, specialty, modifier, difficulty }, own) {
      const victim = byId(turn.state.characters, target);
      turn.emit({
        type: "attack-declared",
        who: whoIs(own),
        target: whoIs(victim),
        weapon,
        ...(specialty && { specialty }),
        ...(modifier && { modifier }),
        ...(difficulty && { difficulty: totalFor(difficulty, turn.settings) }),
      });
      if (!isFit(victim, turn.settings)) settleAttack(turn, {}, victim);
    },
    list: attacks,
    bounds: (view, own) =>
      attacks(view, own).filter(({ weapon }) => {
        const { skill } = weaponOf(view.catalogue, weapon);
        return view.role === "game-master" || skill in own.specialties;
      }),
    sample: ({ view, bounds, upTo }) =>
      view.role === "game-master"
        ? { ...bounds, modifier: upTo(5) - 3, difficulty: upTo(16) }
        : bounds,
  },
  defend: {
    whyNot: (view, command, own) => whyNotMove(view, own, () => [whyNotAnswer(view, command, own)]),
    resolve: settleAttack,
    list: movesOfType("defend"),
  },
} satisfies Partial<Rules>;
