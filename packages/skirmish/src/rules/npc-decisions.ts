import type { Declaring } from "../commands.js";
import { byId, objectOfType } from "../content/market.js";
import type { NpcReason } from "../events.js";
import { discAt, gap, mm, toXY, type Point } from "../geometry/plane.js";
import { isRefusal } from "../messages/refuse.js";
import { NPCS, type Declaration, type Pile } from "../state.js";
import type { Board } from "../view.js";
import { armsOf, diceOf } from "./arms.js";
import { attackOf } from "./attacks.js";
import { caughtIn, flightOf } from "./blast.js";
import { figuresNear, figuresTouching } from "./contact.js";
import { soundDeclaration } from "./declarations.js";
import { averageOf } from "./dice.js";
import { canBeHarmed } from "./fights.js";
import { bodyOf, findPlaced, groundUnder, hasObjects, type Placed } from "./figures.js";
import { canFlee } from "./fleeing.js";
import { Groups } from "./groups.js";
import { contactWith, type Goal } from "./paths.js";
import { reachOf } from "./sight.js";

/** What an NPC will do, and why. */
export type Decision = { readonly reason: NpcReason; readonly target?: string } & (
  | { readonly action: "fight" | "flee" | "wait" }
  | { readonly action: "shoot"; readonly declared: Declaration }
  | { readonly action: "approach"; readonly goal: Goal }
);

/** SK-44: the nearest first, then the earliest player, then the lowest number. */
function precedence(board: Board, npc: Placed): (a: Placed, b: Placed) => number {
  const base = bodyOf(npc);
  const seat = ({ side }: Placed): number => board.players.findIndex(({ id }) => id === side);
  return (a, b) =>
    gap(base, bodyOf(a)) - gap(base, bodyOf(b)) || seat(a) - seat(b) || a.number - b.number;
}

function isPrey(board: Board, figure: Placed): boolean {
  return figure.side !== NPCS && canBeHarmed(board, figure);
}

/** The enemies in contact that it could harm, in the order in which it would. */
export function preyInContact(board: Board, npc: Placed): Placed[] {
  return figuresTouching(board, bodyOf(npc))
    .filter((figure) => isPrey(board, figure))
    .sort(precedence(board, npc));
}

/** SK-46. */
const TOO_MANY = 3;

function inMelee(board: Board, npc: Placed, mobile: boolean): Decision | undefined {
  const prey = preyInContact(board, npc);
  const mobbed = prey.filter(({ status }) => status === "standing").length >= TOO_MANY;
  if (mobbed && mobile && canFlee(board, npc)) return { action: "flee", reason: "outnumbered" };
  if (!prey[0] || diceOf(board.scenario.market, npc, "melee") === 0) return undefined;
  return { action: "fight", reason: mobbed ? "cornered" : "in-contact", target: prey[0].id };
}

/** The ranged attacks that an NPC has, the strongest first. */
function shotsOf(board: Board, npc: Placed): { range: number; at(target: Placed): Declaring }[] {
  const { market } = board.scenario;
  const figure = npc.id;
  const shots = npc.spells.flatMap((id) => {
    const spell = byId(market.spells, id);
    if (!spell || !("shot" in spell)) return [];
    const at = (target: Placed): Declaring => ({
      type: "cast",
      figure,
      spell: id,
      target: target.id,
      at: target.at,
    });
    return { dice: spell.shot, range: spell.range, at };
  });
  const own = armsOf(market, npc, { figure, manner: "shot" });
  const bomb = npc.objects.find((id) => objectOfType(market, id, "lobbed"));
  if (own.dice > 0 && npc.fires === "direct") {
    shots.push({ ...own, at: (target) => ({ type: "shoot", figure, target: target.id }) });
  } else if (own.dice > 0 && bomb !== undefined) {
    shots.push({
      ...own,
      at: (target) => ({ type: "lob", figure, at: target.at, bomb, ownDice: true }),
    });
  }
  return shots.sort((a, b) => b.dice - a.dice);
}

/** SK-47: a clear line, with no NPC on it or in the blast, within the average range roll. */
function clearShot(board: Board, npc: Placed, command: Declaring): Declaration | undefined {
  const declared = soundDeclaration(board, npc, command);
  if (isRefusal(declared)) return undefined;
  const { range, halved, way, from, aim } = attackOf(board, declared);
  const reach = 10 * reachOf(averageOf(range), board.settings.unit, halved);
  const clear = aim
    ? flightOf(groundUnder(board), from, aim, reach).result === "on-target" &&
      caughtIn(new Groups(board), aim, board.settings.unit, ({ side }) => side !== NPCS).length ===
        0
    : way.every(({ side, gap: far }) => side !== NPCS && far <= reach);
  return clear ? declared : undefined;
}

function atRange(board: Board, npc: Placed): Decision | undefined {
  const shots = shotsOf(board, npc);
  if (shots.length === 0) return undefined;
  const longest = mm(Math.max(...shots.map(({ range }) => averageOf(range))) * board.settings.unit);
  const order = precedence(board, npc);
  const targets = figuresNear(board, bodyOf(npc), longest)
    .filter((figure) => isPrey(board, figure))
    .sort((a, b) => Number(b.id === npc.attacker) - Number(a.id === npc.attacker) || order(a, b));
  for (const target of targets) {
    for (const shot of shots) {
      const declared = clearShot(board, npc, shot.at(target));
      const reason = target.id === npc.attacker ? "attacker-in-range" : "enemy-in-range";
      if (declared) return { action: "shoot", reason, target: target.id, declared };
    }
  }
  return undefined;
}

/** SK-49. */
const ENGAGED = 3;

function nearestEnemy(board: Board, npc: Placed): Placed | undefined {
  const [base, { width, depth }] = [bodyOf(npc), groundUnder(board)];
  const isOpen = (figure: Placed): boolean =>
    figuresTouching(board, bodyOf(figure)).filter(({ side }) => side === NPCS).length < ENGAGED;
  // Looking ever farther spares measuring a whole crowded table.
  for (let reach = 200; reach < 4 * (width + depth); reach *= 3) {
    const found = figuresNear(board, base, reach)
      .filter((figure) => isPrey(board, figure) && gap(base, bodyOf(figure)) <= reach)
      .sort(precedence(board, npc))
      .find(isOpen);
    if (found) return found;
  }
  return undefined;
}

function approach(reason: NpcReason, thing: Placed | Pile): Decision {
  return { action: "approach", reason, target: thing.id, goal: contactWith(bodyOf(thing)) };
}

function roaming(board: Board, npc: Placed): Decision {
  if (npc.orders === "patrol" && npc.route) {
    return {
      action: "approach",
      reason: "patrolling",
      goal: discAt(toXY(npc.route[0] as Point), 0),
    };
  }
  const enemy = nearestEnemy(board, npc);
  const base = bodyOf(npc);
  let nearest: Placed | Pile | undefined = enemy;
  for (const pile of npc.orders === "hunt" ? [] : board.piles) {
    if (hasObjects(pile) && (!nearest || gap(base, bodyOf(pile)) < gap(base, bodyOf(nearest))))
      nearest = pile;
  }
  if (!nearest) return { action: "wait", reason: "nothing-to-do" };
  return approach(
    nearest !== enemy ? "nearest-object" : npc.orders === "hunt" ? "hunting" : "nearest-enemy",
    nearest,
  );
}

/** SK-44: the first of SK-45 to SK-49 that applies. */
export function decide(board: Board, npc: Placed): Decision {
  const fixed =
    npc.orders === "guard" ? "at-post" : npc.guarding === undefined ? undefined : "on-pile";
  const lame = diceOf(board.scenario.market, npc, "move") === 0;
  const attack = inMelee(board, npc, !fixed && !lame) ?? atRange(board, npc);
  if (attack) return attack;
  if (fixed || lame || npc.orders === "hold") return { action: "wait", reason: fixed ?? "holding" };
  const shooter = findPlaced(board, npc.shooter);
  return shooter ? approach("shot-at", shooter) : roaming(board, npc);
}
