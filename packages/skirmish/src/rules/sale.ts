import type { CommandOf } from "../commands.js";
import { byId, priceOf, type Market } from "../content/market.js";
import type { Figure, Goods, Player, ScenarioResult } from "../state.js";
import { holdId } from "../state/ids.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type Board } from "../view.js";
import { adoptedWeapon, canUse } from "./arms.js";
import { crewOf, figureOf, findPlayer, keeperOf } from "./figures.js";

/** SK-52: what some goods fetch. */
export function saleValue(market: Market, { objects, gold }: Readonly<Goods>): number {
  return objects.reduce((sum, id) => sum + priceOf(market, id), gold);
}

/** SK-52: the hold, and what the survivors carry, the wounded included. */
function bootyOf(board: Board, player: Player): (Goods & { holder: string })[] {
  const survivors = crewOf(board, player.id);
  return [{ id: holdId(player.id), ...player.hold }, ...survivors].map(({ id, objects, gold }) => ({
    holder: id,
    objects,
    gold,
  }));
}

function isAdoptable(market: Market, figure: Figure, id: string): boolean {
  const weapon = byId(market.objects, id);
  return (weapon?.type === "melee" || weapon?.type === "ranged") && canUse(figure, weapon);
}

/** SK-53: every weapon in a player's booty that one of the crew could make a base weapon. */
export function adoptionsOf(board: Board, player: Player): CommandOf<"adopt">[] {
  if (board.settings.foundWeapons === "lootable" || board.stage + 1 === board.stages) return [];
  const objects = [...new Set(bootyOf(board, player).flatMap((goods) => goods.objects))];
  return crewOf(board, player.id).flatMap((figure) =>
    objects
      .filter(
        (object) =>
          isAdoptable(board.scenario.market, figure, object) && !figure.adopted.includes(object),
      )
      .map((object) => ({ type: "adopt" as const, figure: figure.id, object })),
  );
}

export function adopt(turn: SkirmishTurn, { figure, object }: CommandOf<"adopt">): void {
  const board = boardOf(turn);
  const { market } = board.scenario;
  const holders = bootyOf(board, findPlayer(board, turn.actor) as Player).flatMap((goods) =>
    goods.objects.includes(object) ? goods.holder : [],
  );
  const type = byId(market.objects, object)?.type === "melee" ? "melee" : "ranged";
  const discarded = adoptedWeapon(market, figureOf(board, figure), type);
  const holder = holders.includes(figure) ? figure : (holders[0] as string);
  turn.emit({ type: "adopted", figure, holder, object, ...(discarded && { discarded }) });
}

const WEAPONS: readonly unknown[] = ["melee", "ranged", "lobbed", "heavy", "ammunition"];

/** Those who score highest. SK-51: ties are shared. */
function leaders(players: readonly Player[], score: (player: Player) => number): Player[] {
  const best = Math.max(...players.map(score));
  return players.filter((player) => score(player) === best);
}

/** SK-52: sells the booty, and names the scenario's winners. */
export function holdSale(turn: SkirmishTurn): void {
  const board = boardOf(turn);
  const { market } = board.scenario;
  const keeping = board.settings.spareWeapons === "kept" && board.stage + 1 < board.stages;
  const sales = board.players.flatMap((player) =>
    bootyOf(board, player).map(({ holder, gold, objects: all }) => {
      const objects = all.filter(
        (id) => !(keeping && WEAPONS.includes(byId(market.objects, id)?.type)),
      );
      return {
        player: player.id,
        holder,
        objects,
        gold,
        price: saleValue(market, { objects, gold }),
      };
    }),
  );
  for (const sale of sales)
    if (sale.objects.length > 0 || sale.gold > 0) turn.emit({ type: "sold", ...sale });
  const { players, results } = turn.state;
  const keeper = keeperOf(turn.state);
  const { ending, winners } = results.at(-1) as ScenarioResult;
  const richest = leaders(
    players.filter(({ out }) => !out),
    ({ gold }) => gold,
  ).map(({ id }) => id);
  const others = ending === "round-limit" ? richest : keeper === null ? [] : [keeper];
  turn.emit({ type: "scenario-won", winners: winners.length > 0 ? [...winners] : others });
}

/** A campaign goes to whoever won most of its scenarios, then to the richest of them. */
export function overallWinners({ players, results, keeper }: Board): string[] {
  const wins = (id: string): number => results.filter(({ winners }) => winners.includes(id)).length;
  const most = leaders(players, ({ id }) => wins(id));
  const best = wins(most[0]?.id ?? "");
  if (keeper !== null && wins(keeper) > best) return [keeper];
  if (best === 0) return [];
  return (results.length > 1 ? leaders(most, ({ gold }) => gold) : most).map(({ id }) => id);
}
