import type { Character } from "../character/character.js";
import { poolsFor, attackTrial } from "../character/trial.js";
import { weaponsOf } from "../character/weapons.js";
import { MOST_ACTIONS, type DarksideCommand } from "../commands.js";
import type { DarksideCatalogue, Weapon } from "../content/catalogue.js";
import { defencesAgainst } from "../rules/attack.js";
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

function attackDice(character: Character, id: string, catalogue: DarksideCatalogue): number {
  const trial = attackTrial(character, id, catalogue.weapons[id] as Weapon);
  return poolsFor(character, trial, catalogue)[0]?.dice ?? 0;
}

/**
 * The viewer's moves in an encounter. Those that are allowed but can only fail or do harm, such as
 * a dodge with no dice left or a shot at a friend, are left out.
 */
export function movesOf(view: DarksideView): DarksideMove[] {
  const [{ fight, catalogue }, actor] = [view, due(view)];
  if (!fight || !actor) return [];
  const character = actor.id;
  const fighter = byId(fight.fighters, character);
  if (fight.attack) {
    const penalty = penaltyOf(fighter, true);
    const answers = defencesAgainst(catalogue.weapons[fight.attack.weapon] as Weapon, catalogue)
      .flatMap((skill) => [
        { skill },
        ...(actor.specialties[skill] ?? []).map((specialty) => ({ skill, specialty })),
      ])
      .filter((trial) => poolsFor(actor, trial, catalogue, penalty)[0]?.dice);
    return [...answers, {}].map((answer) => ({ type: "defend", character, ...answer }));
  }
  const weapons = weaponsOf(actor, catalogue);
  const moves: DarksideMove[] = [];
  if (fighter.declared === 0) {
    const dice = Math.max(0, ...weapons.map((id) => attackDice(actor, id, catalogue)));
    const most = Math.min(MOST_ACTIONS, Math.max(1, dice - fighter.reactions));
    for (let actions = 1; actions <= most; actions++)
      moves.push({ type: "declare", character, actions });
  } else {
    for (const { id: target, camp, state } of fight.fighters) {
      if (camp === fighter.camp || state === "dead") continue;
      for (const weapon of weapons) moves.push({ type: "attack", character, target, weapon });
    }
  }
  return [...moves, { type: "end-turn", character }];
}
