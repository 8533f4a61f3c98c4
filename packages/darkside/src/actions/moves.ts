import type { Character } from "../character/character.js";
import { poolsFor, attackTrial, type Trial } from "../character/trial.js";
import { weaponsOf } from "../character/weapons.js";
import type { DarksideCommand } from "../commands.js";
import type { Weapon } from "../content/catalogue.js";
import { LIMITS } from "../limits.js";
import { defencesAgainst } from "../rules/attack.js";
import { actionPenalty } from "../rules/difficulty.js";
import { penaltyOf } from "../rules/rolling.js";
import { byId } from "../state.js";
import type { DarksideView } from "../view.js";

/** A move in an encounter. */
export type DarksideMove = Extract<
  DarksideCommand,
  { type: "declare" | "attack" | "defend" | "end-turn" }
>;

/** The character who must answer or act now, if the viewer may play it. */
export function due({ fight, characters, viewer, role }: DarksideView): Character | undefined {
  const id = fight?.attack?.target ?? fight?.turn;
  return characters.find(
    (one) => one.id === id && (one.player === viewer || role === "game-master"),
  );
}

/** Every move of whoever is due that the rules allow. */
export function legalMoves(view: DarksideView): DarksideMove[] {
  const [{ fight, catalogue }, actor] = [view, due(view)];
  if (!fight || !actor) return [];
  const character = actor.id;
  if (fight.attack) {
    const answers = defencesAgainst(
      catalogue.weapons[fight.attack.weapon] as Weapon,
      catalogue,
    ).flatMap((skill) => [
      { skill },
      ...(actor.specialties[skill] ?? []).map((specialty) => ({ skill, specialty })),
    ]);
    return [...answers, {}].map((answer) => ({ type: "defend", character, ...answer }));
  }
  const moves: DarksideMove[] = [];
  if (byId(fight.fighters, character).declared === 0) {
    for (let actions = 1; actions <= LIMITS.actions; actions++)
      moves.push({ type: "declare", character, actions });
  } else {
    const weapons = weaponsOf(actor, catalogue);
    for (const { id: target, state } of fight.fighters) {
      if (target === character || state === "dead") continue;
      for (const weapon of weapons) moves.push({ type: "attack", character, target, weapon });
    }
  }
  return [...moves, { type: "end-turn", character }];
}

/**
 * The viewer's moves in an encounter. Those that are allowed but can only fail or do harm, such as
 * a dodge with no dice left or a shot at a friend, are left out.
 */
export function movesOf(view: DarksideView): DarksideMove[] {
  const [{ fight, catalogue }, actor] = [view, due(view)];
  if (!fight || !actor) return [];
  const own = byId(fight.fighters, actor.id);
  const dice = (trial: Trial): number => poolsFor(actor, trial, catalogue)[0]?.dice ?? 0;
  const attacks = fight.attack || own.declared ? [] : weaponsOf(actor, catalogue);
  const best = Math.max(
    0,
    ...attacks.map((weapon) => dice(attackTrial(actor, { weapon }, catalogue))),
  );
  return legalMoves(view).filter((move) => {
    if (move.type === "attack") return byId(fight.fighters, move.target).camp !== own.camp;
    if (move.type === "defend") return !move.skill || dice(move) > penaltyOf(own, true);
    if (move.type !== "declare") return true;
    return move.actions === 1 || best > actionPenalty(move.actions, own.reactions);
  });
}
