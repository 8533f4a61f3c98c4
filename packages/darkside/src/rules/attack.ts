import type { Character } from "../character/character.js";
import { healthOf } from "../character/health.js";
import { isNpc } from "../character/npcs.js";
import { attackTrial, trialOf, type Trial } from "../character/trial.js";
import type { CommandOf } from "../commands.js";
import type { DarksideCatalogue, Weapon } from "../content/catalogue.js";
import { catalogueOf } from "../content/content.js";
import { byId, fighterOf, type Attack, type Fight } from "../state.js";
import type { DarksideTurn } from "../types.js";
import { poolOf } from "./codes.js";
import { totalFor, type Difficulty } from "./difficulty.js";
import { canAct, contactDamage, masteryBonus, rangedDamage } from "./harm.js";
import { attempt, beats, meets, whoIs } from "./rolling.js";

/** The skills that answer a weapon: a dodge answers any, a parry only a blow in contact. */
export function defencesAgainst({ kind }: Weapon, { skills }: DarksideCatalogue): string[] {
  const found: string[] = [];
  for (const id in skills) {
    const defence = skills[id]?.defence;
    if (defence === "dodge" || (defence === "parry" && kind === "contact")) found.push(id);
  }
  return found;
}

/** What an attack must meet if its target does not react. */
export function attackDifficulty(
  attack: { readonly weapon: string; readonly difficulty?: Difficulty | undefined },
  fight: Pick<Fight, "difficulty"> | null,
  { weapons }: DarksideCatalogue,
): number {
  const { difficulty } = weapons[attack.weapon] as Weapon;
  return totalFor(attack.difficulty ?? fight?.difficulty ?? difficulty);
}

/** DS-26. */
export function damageBonus(
  { skills }: Character,
  weapon: Weapon,
  catalogue: DarksideCatalogue,
): number {
  return masteryBonus(skills[weapon.skill] ?? 0, catalogue.masteryBonus);
}

/** DS-28: takes hit points away, or gives them back. */
export function changeHealth(
  turn: DarksideTurn,
  id: string,
  type: "hurt" | "healed",
  points: number,
  note?: string,
): void {
  const character = byId(turn.state.characters, id);
  const damage = character.damage + (type === "hurt" ? points : -points);
  const { left, state } = healthOf({ ...character, damage });
  const secret = isNpc(id) && !fighterOf(turn.state.fight, id);
  const more = { ...(note && { note }), ...(secret && { secret }) };
  turn.emit({ type, who: whoIs(character), points, left, state, ...more });
}

/** DS-26, DS-27. The wild die has no part in damage. */
function rollDamage(turn: DarksideTurn, id: string, weapon: Weapon): number {
  const attacker = byId(turn.state.characters, id);
  const { strength } = attacker.attributes;
  const bonus = damageBonus(attacker, weapon, catalogueOf(turn.content));
  if (weapon.kind === "contact") return contactDamage(strength, bonus);
  const { die } = weapon;
  const visibility = isNpc(id) ? "private" : "public";
  const { faces } = turn.roll(poolOf(strength).dice, `${id} damage`, { visibility });
  const face = turn.roll(1, `${id} weapon`, { sides: die, visibility }).total;
  const points = rangedDamage(strength, faces, face, bonus);
  turn.emit({ type: "damage-rolled", who: whoIs(attacker), faces, die, face, points });
  return points;
}

/** DS-31: rolls the attack that is waiting, against a reaction or else against its difficulty. */
export function settleAttack(turn: DarksideTurn, answer: Trial): void {
  const { characters, fight } = turn.state;
  const attack = fight?.attack as Attack;
  const catalogue = catalogueOf(turn.content);
  const weapon = catalogue.weapons[attack.weapon] as Weapon;
  const attacker = byId(characters, attack.attacker);
  const [who, target] = [whoIs(attacker), whoIs(byId(characters, attack.target))];
  const made = attempt(turn, who.id, attackTrial(attacker, attack, catalogue));
  const reaction = answer.skill;
  const defence = reaction && attempt(turn, target.id, trialOf(answer), { reacting: true });
  const difficulty = attackDifficulty(attack, fight, catalogue);
  const success = defence ? beats(made, defence) : meets(made, difficulty);
  const obstacle = defence ? { reaction, defence } : { difficulty };
  turn.emit({ type: "attack-rolled", who, attempt: made, target, ...obstacle, success });
  if (success) changeHealth(turn, target.id, "hurt", rollDamage(turn, who.id, weapon));
}

/** The target is asked whatever its skills, so that asking says nothing of an NPC's. */
export function declareAttack(turn: DarksideTurn, command: CommandOf<"attack">): void {
  const { weapon, specialty, modifier, difficulty } = command;
  const target = byId(turn.state.characters, command.target);
  const who = whoIs(byId(turn.state.characters, command.character));
  const helpless = !canAct(healthOf(target).state);
  const claim = {
    ...(specialty && { specialty }),
    ...(modifier && { modifier }),
    ...(difficulty && { difficulty: totalFor(difficulty) }),
  };
  turn.emit({ type: "attack-declared", who, target: whoIs(target), weapon, ...claim });
  if (helpless) settleAttack(turn, {});
}
