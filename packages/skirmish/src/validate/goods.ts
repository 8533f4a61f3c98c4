import { quote } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { objectOfType } from "../content/market.js";
import { isRefusal, refuse, type BareRefusal } from "../messages/refuse.js";
import { isAtBoat } from "../rules/boats.js";
import { touching } from "../rules/contact.js";
import {
  bodyOf,
  findFigure,
  findPile,
  findPlayer,
  isAboard,
  isGuarded,
  isPlaced,
} from "../rules/figures.js";
import { goodsIn, type Passing } from "../rules/goods.js";
import { loadOf, MOST_CARRIED } from "../rules/load.js";
import { stanceOf } from "../rules/truces.js";
import { NPCS, type Figure, type Goods, type Pile } from "../state.js";
import { holdOwner } from "../state/ids.js";
import type { Board, SkirmishView } from "../view.js";
import { actingFigure } from "./gates.js";
import { unfinishedMove } from "./movement.js";

/** SK-40: a standing crew member, between moves. */
function handler(view: SkirmishView, id: string): Figure | BareRefusal {
  const figure = actingFigure(view, id, "movement");
  if (isRefusal(figure)) return figure;
  return figure.side === NPCS
    ? refuse("npcs-carry-nothing", "SK-50")
    : (unfinishedMove(view) ?? figure);
}

function pileAtHand(board: Board, figure: Figure, id: string): Pile | BareRefusal {
  const pile = findPile(board, id);
  if (!pile) return refuse("unknown-pile", "SK-40", { id: quote(id) });
  if (!isPlaced(figure) || !touching(board, figure, pile)) return refuse("not-in-contact", "SK-40");
  return isGuarded(board, pile) ? refuse("guarded", "SK-6") : pile;
}

function figureAtHand(board: Board, figure: Figure, id: string): Figure | BareRefusal {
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
function holdAtHand(board: Board, figure: Figure, owner: string): Goods | BareRefusal {
  const player = findPlayer(board, owner);
  if (!player) return refuse("unknown-player", "SK-52", { id: quote(owner) });
  if (owner === figure.side)
    return isAboard(figure) ? player.hold : refuse("not-aboard", "SK-52", { figure: figure.id });
  if (!board.scenario.plunder) return refuse("hold-is-safe", "SK-52");
  return isPlaced(figure) && isAtBoat(board, owner, bodyOf(figure))
    ? player.hold
    : refuse("not-in-contact", "SK-52");
}

function sourceOf(board: Board, figure: Figure, command: Passing): Goods | BareRefusal {
  if (command.type !== "take") return figure;
  const owner = holdOwner(command.from);
  if (owner !== undefined) return holdAtHand(board, figure, owner);
  if (command.from.startsWith("pile:")) return pileAtHand(board, figure, command.from);
  const other = figureAtHand(board, figure, command.from);
  return isRefusal(other) || other.side === figure.side
    ? other
    : refuse("not-your-figure", "SK-40", { figure: other.id });
}

function receiverOf(
  board: Board,
  figure: Figure,
  command: Passing,
): Figure | BareRefusal | undefined {
  const { id } = figure;
  if (command.type === "take") return figure;
  if (command.type === "give") {
    const other = figureAtHand(board, figure, command.to);
    if (isRefusal(other) || other.side === figure.side) return other;
    return stanceOf(board, figure.side, other.side) === "allied"
      ? other
      : refuse("not-an-ally", "SK-40", { figure: other.id });
  }
  if (command.type === "drop")
    return isPlaced(figure) ? undefined : refuse("aboard", "SK-52", { figure: id });
  return isAboard(figure) ? undefined : refuse("not-aboard", "SK-52", { figure: id });
}

export function loadRefusal(figure: Figure, more: Goods): BareRefusal | undefined {
  const load = loadOf({
    objects: [...figure.objects, ...more.objects],
    gold: figure.gold + more.gold,
  });
  return load > MOST_CARRIED ? refuse("overloaded", "SK-39", { load }) : undefined;
}

export function passingRefusal(view: SkirmishView, command: Passing): BareRefusal | undefined {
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
    return adopted ? refuse("base-weapon", "SK-53") : refuse("not-there", "SK-40", { object });
  }
  if ((gold ?? 0) > source.gold)
    return refuse("not-that-much-gold", "SK-40", { gold: source.gold });
  if (objectOfType(view.scenario.market, object, "heavy")) return refuse("too-heavy", "SK-18");
  return receiver && loadRefusal(receiver, goodsIn(command));
}

export function turnOverRefusal(
  view: SkirmishView,
  command: CommandOf<"turn-over">,
): BareRefusal | undefined {
  const figure = handler(view, command.figure);
  const pile = isRefusal(figure) ? figure : pileAtHand(view, figure, command.pile);
  if (isRefusal(pile)) return pile;
  return pile.blue > 0 ? undefined : refuse("nothing-to-turn", "SK-40");
}
