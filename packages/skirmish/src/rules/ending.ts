import { isTreasure, priceOf, type Market } from "../content/market.js";
import { discAt, mm, toXY, within } from "../geometry/plane.js";
import type { Goods, Player, ScenarioResult } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type Board } from "../view.js";
import { bodyOf, crewOf, isPlaced } from "./figures.js";
import { dropAll } from "./piles.js";

/** SK-51: what counts toward amassing gold: the coins stowed, and the treasure at its price. */
export function amassed(market: Market, { objects, gold }: Goods): number {
  return objects.reduce(
    (sum, id) => sum + (isTreasure(market, id) ? priceOf(market, id) : 0),
    gold,
  );
}

function meetsObjective({ scenario, slain }: Board, { id, hold, held }: Player): boolean {
  const { objective, market } = scenario;
  if (!objective) return false;
  if (objective.type === "bring") return hold.objects.includes(objective.object);
  if (objective.type === "kill")
    return slain.some(({ npc, by }) => npc === objective.npc && by === id);
  return objective.type === "hold"
    ? held >= objective.rounds
    : amassed(market, hold) >= objective.gold;
}

function end(
  turn: SkirmishTurn,
  ending: ScenarioResult["ending"],
  winners: readonly Player[],
): true {
  const scenario = boardOf(turn).scenario.id;
  turn.emit({ type: "fighting-ended", scenario, ending, winners: winners.map(({ id }) => id) });
  return true;
}

/** SK-51. A crew that is out leaves the table, and its loads behind. */
export function putOut(turn: SkirmishTurn, player: string, withdrew: boolean): void {
  turn.emit({ type: "player-out", player, withdrew });
  for (const figure of crewOf(turn.state, player)
    .filter(isPlaced)
    .map(({ id }) => id)) {
    dropAll(turn, figure);
    turn.emit({ type: "evacuated", figure, out: true });
  }
}

/** SK-51: sees who is out, and gives whether the fighting is over. */
export function settle(turn: SkirmishTurn): boolean {
  const { figures, players } = turn.state;
  const beaten = players.filter(
    ({ id, out }) =>
      !out && !figures.some(({ side, status }) => side === id && status === "standing"),
  );
  for (const player of beaten.map(({ id }) => id)) putOut(turn, player, false);
  const board = boardOf(turn);
  const met = board.players.filter((player) => meetsObjective(board, player));
  if (met.length > 0) return end(turn, "objective", met);
  const left = board.players.filter(({ out }) => !out);
  if (left.length === 0) return end(turn, "all-out", []);
  return left.length === 1 && board.players.length > 1 && end(turn, "last-player", left);
}

/** SK-51: the side that alone has standing figures in the objective's place. */
function holderOf({ scenario: { objective }, figures }: Board): string | undefined {
  if (objective?.type !== "hold") return undefined;
  const place = discAt(toXY(objective.at), mm(objective.radius));
  const there = figures.filter(
    (one) => isPlaced(one) && one.status === "standing" && within(bodyOf(one), place, 0),
  );
  return there.every(({ side }) => side === there[0]?.side) ? there[0]?.side : undefined;
}

/** Gives whether the round was the last. */
export function endRound(turn: SkirmishTurn): boolean {
  const holder = holderOf(boardOf(turn));
  const changes = turn.state.players.flatMap(({ id, held }) =>
    id === holder || held > 0 ? { player: id, rounds: id === holder ? held + 1 : 0 } : [],
  );
  for (const change of changes) turn.emit({ type: "place-held", ...change });
  return (
    settle(turn) ||
    (turn.state.round >= boardOf(turn).scenario.rounds && end(turn, "round-limit", []))
  );
}
