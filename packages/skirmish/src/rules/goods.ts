import { quote, type Refusal } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { byId, objectOfType, type MarketObject } from "../content/market.js";
import type { Point } from "../geometry/plane.js";
import { refuse } from "../messages/refuse.js";
import { holdId, holdOwner, pieceId } from "../state/ids.js";
import { NPCS, type Figure, type Goods, type Pile } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type Board, type SkirmishView } from "../view.js";
import { diceOf, trapDice } from "./arms.js";
import { isAtBoat } from "./boats.js";
import { fight } from "./fights.js";
import {
  bodyOf,
  figureOf,
  findFigure,
  findPile,
  findPlayer,
  isAboard,
  isGuarded,
  isPlaced,
  touching,
} from "./figures.js";
import { actingFigure, isRefusal } from "./gates.js";
import { loadOf, MOST_CARRIED } from "./load.js";
import { unfinishedMove } from "./movement.js";
import { clearIfEmpty, drop, pileAt } from "./piles.js";
import { turnToken } from "./tokens.js";

type Passing = CommandOf<"take" | "give" | "drop" | "stow">;

/** SK-40: a standing crew member, between moves. */
function handler(view: SkirmishView, id: string): Figure | Refusal {
  const figure = actingFigure(view, id, "movement");
  if (isRefusal(figure)) return figure;
  return figure.side === NPCS
    ? refuse("npcs-carry-nothing", "SK-50")
    : (unfinishedMove(view) ?? figure);
}

function pileAtHand(board: Board, figure: Figure, id: string): Pile | Refusal {
  const pile = findPile(board, id);
  if (!pile) return refuse("unknown-pile", "SK-40", { id: quote(id) });
  if (!isPlaced(figure) || !touching(board, figure, pile)) return refuse("not-in-contact", "SK-40");
  return isGuarded(board, pile) ? refuse("guarded", "SK-6") : pile;
}

function figureAtHand(board: Board, figure: Figure, id: string): Figure | Refusal {
  const other = findFigure(board, id);
  if (!other || other === figure) return refuse("unknown-figure", "SK-40", { id: quote(id) });
  if (other.side === NPCS) return refuse("npcs-carry-nothing", "SK-50");
  const together =
    isPlaced(figure) && isPlaced(other)
      ? touching(board, figure, other)
      : isAboard(figure) && isAboard(other) && figure.side === other.side;
  return together ? other : refuse("not-in-contact", "SK-40");
}

/** SK-52: one's own hold from aboard; another's from the shore, and only if the scenario says. */
function holdAtHand(board: Board, figure: Figure, owner: string): Goods | Refusal {
  const player = findPlayer(board, owner);
  if (!player) return refuse("unknown-player", "SK-52", { id: quote(owner) });
  if (owner === figure.side)
    return isAboard(figure) ? player.hold : refuse("not-aboard", "SK-52", { id: figure.id });
  if (!board.scenario.plunder) return refuse("hold-is-safe", "SK-52");
  return isPlaced(figure) && isAtBoat(board, owner, bodyOf(figure))
    ? player.hold
    : refuse("not-in-contact", "SK-52");
}

function sourceOf(board: Board, figure: Figure, command: Passing): Goods | Refusal {
  if (command.type !== "take") return figure;
  const owner = holdOwner(command.from);
  if (owner !== undefined) return holdAtHand(board, figure, owner);
  if (command.from.startsWith("pile:")) return pileAtHand(board, figure, command.from);
  const other = figureAtHand(board, figure, command.from);
  return isRefusal(other) || other.side === figure.side
    ? other
    : refuse("not-your-figure", "SK-40", { id: other.id });
}

function receiverOf(board: Board, figure: Figure, command: Passing): Figure | Refusal | undefined {
  const { id } = figure;
  if (command.type === "take") return figure;
  if (command.type === "give") return figureAtHand(board, figure, command.to);
  if (command.type === "drop")
    return isPlaced(figure) ? undefined : refuse("aboard", "SK-52", { id });
  return isAboard(figure) ? undefined : refuse("not-aboard", "SK-52", { id });
}

function goodsIn({ object, gold = 0 }: Passing): Goods {
  return { objects: object === undefined ? [] : [object], gold };
}

export function loadRefusal(figure: Figure, more: Goods): Refusal | undefined {
  const load = loadOf({
    objects: [...figure.objects, ...more.objects],
    gold: figure.gold + more.gold,
  });
  return load > MOST_CARRIED ? refuse("overloaded", "SK-39", { load }) : undefined;
}

export function passingRefusal(view: SkirmishView, command: Passing): Refusal | undefined {
  const figure = handler(view, command.figure);
  if (isRefusal(figure)) return figure;
  const { object, gold } = command;
  if (object === undefined && gold === undefined) return refuse("nothing-named", "SK-40");
  const source = sourceOf(view, figure, command);
  if (isRefusal(source)) return source;
  const receiver = receiverOf(view, figure, command);
  if (receiver && isRefusal(receiver)) return receiver;
  if (object !== undefined && !source.objects.includes(object)) {
    const adopted = (source as Partial<Figure>).adopted?.includes(object);
    return adopted
      ? refuse("base-weapon", "SK-53")
      : refuse("not-there", "SK-40", { id: quote(object) });
  }
  if ((gold ?? 0) > source.gold)
    return refuse("not-that-much-gold", "SK-40", { gold: source.gold });
  if (objectOfType(view.scenario.market, object, "heavy")) return refuse("too-heavy", "SK-18");
  return receiver && loadRefusal(receiver, goodsIn(command));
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

export function turnOverRefusal(
  view: SkirmishView,
  command: CommandOf<"turn-over">,
): Refusal | undefined {
  const figure = handler(view, command.figure);
  const pile = isRefusal(figure) ? figure : pileAtHand(view, figure, command.pile);
  if (isRefusal(pile)) return pile;
  return pile.blue > 0 ? undefined : refuse("nothing-to-turn", "SK-40");
}

/** Puts an object on the ground, face up: coins as gold, and a heavy weapon as a piece. */
export function layDown(turn: SkirmishTurn, object: MarketObject, at: Readonly<Point>): void {
  if (object.type === "heavy") {
    const piece = pieceId(turn.state.serial + 1);
    return turn.emit({ type: "piece-appeared", piece, object: object.id, at: [...at] });
  }
  const coins = object.type === "treasure" && object.coins;
  const goods = coins ? { objects: [], gold: object.price } : { objects: [object.id], gold: 0 };
  turn.emit({ type: "goods-appeared", pile: pileAt(turn, at), ...goods });
}

/** SK-40, SK-42. */
export function turnOver(turn: SkirmishTurn, { figure: id, pile }: CommandOf<"turn-over">): void {
  const { market } = boardOf(turn).scenario;
  stop(turn, id);
  const object = byId(market.objects, turnToken(turn, pile, "blue").identity) as MarketObject;
  if (object.type === "trap") {
    const figure = figureOf(turn.state, id);
    const dice = trapDice(diceOf(market, figure, "defence"), figure.role === "sapper");
    fight(turn, { cause: "trap", side: NPCS, attackers: [], group: [id], attack: { dice } });
  } else {
    layDown(turn, object, (findPile(turn.state, pile) as Pile).at);
  }
  clearIfEmpty(turn, pile);
}
