import type { CommandOf } from "../commands.js";
import { byId, type MarketObject } from "../content/market.js";
import { NPCS, type Goods, type Pile } from "../state.js";
import { holdId } from "../state/ids.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf } from "../view.js";
import { poolOf, trapDice } from "./arms.js";
import { sizeOf } from "./dice.js";
import { fight } from "./fights.js";
import { figureOf, findPile } from "./figures.js";
import { clearIfEmpty, drop, layDown } from "./piles.js";
import { turnToken } from "./tokens.js";

export type Passing = CommandOf<"take" | "give" | "drop" | "stow">;

export function goodsIn({ object, gold = 0 }: Passing): Goods {
  return { objects: object === undefined ? [] : [object], gold };
}

/** SK-40: objects are handled after moving, so a figure ashore that does so moves no more. */
function stop(turn: SkirmishTurn, id: string): void {
  const { at, done } = figureOf(turn.state, id);
  if (at && (!done || turn.state.move)) turn.emit({ type: "stopped", figure: id });
}

export function pass(turn: SkirmishTurn, command: Passing): void {
  const { figure } = command;
  const moved = { type: "goods-moved", ...goodsIn(command) } as const;
  stop(turn, figure);
  if (command.type === "drop") drop(turn, figure, moved);
  else if (command.type === "give")
    turn.emit({ ...moved, from: figure, to: command.to, how: "given" });
  else if (command.type === "stow")
    turn.emit({ ...moved, from: figure, to: holdId(turn.actor), how: "stowed" });
  else {
    turn.emit({ ...moved, from: command.from, to: figure, how: "taken" });
    clearIfEmpty(turn, command.from);
  }
}

/** SK-40, SK-42. */
export function turnOver(turn: SkirmishTurn, { figure: id, pile }: CommandOf<"turn-over">): void {
  const { market } = boardOf(turn).scenario;
  stop(turn, id);
  const object = byId(market.objects, turnToken(turn, pile, "blue").identity) as MarketObject;
  if (object.type === "trap") {
    const figure = figureOf(turn.state, id);
    const defence = poolOf(market, figure, "defence");
    const dice = figure.role === "sapper" ? [trapDice(sizeOf(defence), true)] : defence;
    fight(turn, { cause: "trap", side: NPCS, attackers: [], group: [id], attack: { dice } });
  } else {
    layDown(turn, object, (findPile(turn.state, pile) as Pile).at);
  }
  clearIfEmpty(turn, pile);
}
