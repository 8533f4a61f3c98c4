import type { Roll } from "@pirate/core";
import type { Blow, Exchange, Fighter } from "../events.js";
import type { Adventure } from "../model/adventure.js";
import { fightOf, nodeAt, type Node } from "../model/flow.js";
import type { Fight } from "../model/state.js";
import type { Df16Turn } from "../types.js";
import {
  blowCost,
  engaged,
  exchangeResult,
  FIGHTING_SCORES,
  FLIGHT_COST,
  sideOf,
  stopsAfter,
} from "./blows.js";
import { closeFight, isOver } from "./ending.js";
import { testLuck } from "./luck.js";
import { change } from "./scores.js";
import { enter, follow } from "./story.js";

const fightIn = (turn: Df16Turn): Fight => turn.state.fight as Fight;

function stepOf(turn: Df16Turn): Node<"duel" | "battle"> | undefined {
  const { at } = fightIn(turn);
  return at === null ? undefined : nodeAt(turn.content as Adventure, at);
}

/** `aim` says whether this enemy is the target. */
function exchangeOf(enemy: Fighter, theirs: Roll, skill: number, ours: Roll, aim = true): Exchange {
  const [enemyFaces, enemyTotal] = [theirs.faces, theirs.total + enemy.skill];
  const [faces, total] = [ours.faces, ours.total + skill];
  const result = exchangeResult(total, enemyTotal, aim);
  return { enemy: enemy.id, enemyFaces, enemyTotal, faces, total, result };
}

/** DF-6: every engaged enemy rolls, then our side, once. Then each ally takes on the target. */
export function rollRound(turn: Df16Turn, targetId: string | undefined): Exchange[] {
  const fight = fightIn(turn);
  const enemies = engaged(fight);
  const target = enemies.find(({ id }) => id === targetId) ?? (enemies[0] as Fighter);
  const theirs = enemies.map(() => turn.roll(2, "enemy"));
  const { skill } = sideOf(turn.state.sheet, turn.content, fight);
  const ours = turn.roll(2, fight.kind === "duel" ? "captain" : "crew");
  const exchanges = enemies.map((enemy, index) =>
    exchangeOf(enemy, theirs[index] as Roll, skill, ours, enemy === target),
  );
  for (const ally of fight.allies) {
    if (ally.stamina === 0) continue;
    const against = turn.roll(2, "enemy");
    const exchange = exchangeOf(target, against, ally.skill, turn.roll(2, "ally"));
    exchanges.push({ ...exchange, ally: ally.id });
  }
  return exchanges;
}

/** The blows of a round fall at once: one who dies in it still lands theirs. */
export function fightRound(turn: Df16Turn, exchanges: Exchange[]): Node | undefined {
  turn.emit({ type: "round-fought", round: fightIn(turn).round + 1, exchanges });
  const blows: Blow[] = [];
  for (const { enemy, ally, result } of exchanges) {
    if (result === "hit" || result === "wounded") {
      blows.push(ally === undefined ? { enemy, result } : { enemy, ally, result });
    }
  }
  return landBlows(turn, blows);
}

export function woundFighter(turn: Df16Turn, { id, stamina }: Fighter, wound: number): void {
  const by = Math.min(wound, stamina);
  if (by > 0) turn.emit({ type: "fighter-wounded", fighter: id, by, to: stamina - by });
}

/** Says whether the round goes on: the blow may end the game, or its effect leave the fight. */
function land(turn: Df16Turn, blow: Blow, lucky?: boolean): boolean {
  const fight = fightIn(turn);
  const enemy = fight.enemies.find(({ id }) => id === blow.enemy) as Fighter;
  const hit = blow.result === "hit";
  if (blow.ally !== undefined) {
    const ally = fight.allies.find(({ id }) => id === blow.ally) as Fighter;
    woundFighter(turn, hit ? enemy : ally, blowCost(ally, enemy, blow.result));
    return true;
  }
  const side = sideOf(turn.state.sheet, turn.content, fight);
  const wound = blowCost(side, enemy, blow.result, lucky);
  if (hit) woundFighter(turn, enemy, wound);
  else change(turn, FIGHTING_SCORES[fight.kind].stamina, -wound);
  if (isOver(turn)) return false;
  const branches = stepOf(turn)?.branches;
  const effect = hit ? branches?.onHit : branches?.onWound;
  return !effect || effect.kind === "resume" || follow(turn, effect);
}

/** Gives the adventure's next step, if the fight is over. */
function landBlows(turn: Df16Turn, blows: readonly Blow[]): Node | undefined {
  for (let index = 0; index < blows.length; index++) {
    const blow = blows[index] as Blow;
    // DF-9: the test comes before the wound is taken.
    if (fightIn(turn).luck && blow.ally === undefined) {
      turn.emit({ type: "luck-offered", blows: blows.slice(index) });
      return undefined;
    }
    if (!land(turn, blow)) return undefined;
  }
  const fight = fightIn(turn);
  if (engaged(fight).length === 0) return endFight(turn, "won");
  const stops = stopsAfter(fight, fight.round, fight.hit || fight.wounded);
  return stops ? endFight(turn, "stopped") : undefined;
}

/** DF-9. */
export function decideLuck(turn: Df16Turn, tested: boolean): Node | undefined {
  const [blow, ...others] = fightIn(turn).blows.map((pending) => ({ ...pending }));
  turn.emit({ type: "luck-decided", tested });
  const goesOn = land(turn, blow as Blow, tested ? testLuck(turn) : undefined);
  return goesOn ? landBlows(turn, others) : undefined;
}

/** Ends the fight, and gives the adventure's next step. */
export function endFight(turn: Df16Turn, result: "won" | "stopped"): Node | undefined {
  const node = stepOf(turn);
  closeFight(turn, result);
  return node?.branches[result];
}

/** DF-8: the cost may itself be fatal, and the section's remaining steps are skipped. */
export function flee(turn: Df16Turn): Node | undefined {
  const node = stepOf(turn);
  const score = FIGHTING_SCORES[fightIn(turn).kind].stamina;
  change(turn, score, -FLIGHT_COST);
  if (isOver(turn)) return undefined;
  closeFight(turn, "fled");
  return node && enter(turn, fightOf(node).flee as string);
}
