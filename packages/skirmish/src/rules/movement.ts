import { quote, type Refusal } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { discAt, mm, toPoint, toXY, type Disc, type XY } from "../geometry/plane.js";
import { refuse } from "../messages/refuse.js";
import { NPCS, type Figure, type Move, type Piece } from "../state.js";
import { pathCost } from "../table/ground.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type Board, type SkirmishView } from "../view.js";
import { diceOf } from "./arms.js";
import { isAtBoat } from "./boats.js";
import { throwDice } from "./dice.js";
import { bodyOf, crewOf, figureOf, findPiece, findPlaced, isPlaced, touching } from "./figures.js";
import type { Body, Placed } from "./figures.js";
import { followersAt } from "./followers.js";
import { actingFigure, isRefusal, numbersRefusal } from "./gates.js";
import { pathRefusal, walkerOf } from "./paths.js";
import { rouse } from "./tokens.js";

/** SK-12, SK-44: why an NPC stays where it is, whoever runs it. */
export function postRefusal({ id, orders, guarding }: Figure): Refusal | undefined {
  if (orders === "guard") return refuse("holds-post", "SK-12", { id });
  return guarding === undefined ? undefined : refuse("on-pile", "SK-44", { id });
}

export function unfinishedMove({ move }: Board): Refusal | undefined {
  return move?.open ? refuse("move-unfinished", "SK-14", { id: move.figure }) : undefined;
}

/** SK-14: a figure that still has its move. */
export function mover(view: SkirmishView, id: string): Figure | Refusal {
  const figure = actingFigure(view, id, "movement");
  if (isRefusal(figure)) return figure;
  const again = figure.done ? refuse("already-moved", "SK-14", { id }) : undefined;
  return unfinishedMove(view) ?? again ?? postRefusal(figure) ?? figure;
}

export function canCure({ role, status }: Figure): boolean {
  return (role === "healer" || role === "magician") && status === "standing";
}

/** SK-34. */
export function escortRefusal(
  board: Board,
  figure: Figure,
  id: string | undefined,
): Refusal | undefined {
  if (id === undefined) return undefined;
  const wounded = findPlaced(board, id);
  if (wounded?.side !== figure.side || wounded.status !== "wounded") {
    return refuse("not-wounded-friend", "SK-34", { id: quote(id) });
  }
  if (crewOf(board, figure.side).some(canCure)) return refuse("has-healer", "SK-34");
  if (!isPlaced(figure) || !touching(board, figure, wounded))
    return refuse("not-in-contact", "SK-34");
  return wounded.done ? refuse("already-moved", "SK-34", { id }) : undefined;
}

export function rollMoveRefusal(
  view: SkirmishView,
  command: CommandOf<"roll-move">,
): Refusal | undefined {
  const figure = mover(view, command.figure);
  return isRefusal(figure) ? figure : escortRefusal(view, figure, command.escorting);
}

/** SK-18. Pushers who have not moved, and are in contact, reached the piece on an earlier turn. */
export function rollPushRefusal(
  view: SkirmishView,
  command: CommandOf<"roll-push">,
): Refusal | undefined {
  const piece = findPiece(view, command.piece);
  for (const id of command.figures) {
    const figure = actingFigure(view, id, "movement");
    if (isRefusal(figure)) return figure;
    if (!piece) return refuse("unknown-piece", "SK-18", { id: quote(command.piece) });
    if (!isPlaced(figure) || !touching(view, figure, piece))
      return refuse("not-in-contact", "SK-18");
    if (figure.done || figure.moved || piece.moved) return refuse("piece-just-reached", "SK-18");
    const fixed = postRefusal(figure);
    if (fixed) return fixed;
  }
  return command.figures[0] === command.figures[1]
    ? refuse("two-pushers", "SK-18")
    : unfinishedMove(view);
}

export function moveRefusal(view: SkirmishView, command: CommandOf<"move">): Refusal | undefined {
  const figure = actingFigure(view, command.figure, "movement");
  if (isRefusal(figure)) return figure;
  const { move } = view;
  if (!move?.open || !(move.pushers ?? [move.figure]).includes(figure.id)) {
    return (
      unfinishedMove(view) ??
      refuse(figure.done ? "already-moved" : "roll-first", "SK-14", { id: figure.id })
    );
  }
  const allowance = mm(move.allowance);
  return (
    numbersRefusal(command.path) ??
    pathRefusal(walkerOf(view, figure, allowance, move), command.path.map(toXY), allowance)
  );
}

/** SK-14: one unit a pip. Gives the allowance in millimetres. */
export function rollMove(turn: SkirmishTurn, id: string, escorting?: string): number {
  const board = boardOf(turn);
  const roll = throwDice(turn, diceOf(board.scenario.market, figureOf(board, id), "move"), "move");
  const allowance = roll.total * board.settings.unit;
  turn.emit({ type: "move-rolled", figure: id, roll, allowance, ...(escorting && { escorting }) });
  return mm(allowance);
}

export function rollPush(turn: SkirmishTurn, { piece, figures }: CommandOf<"roll-push">): void {
  const roll = throwDice(turn, 1, "push");
  const allowance = roll.total * turn.state.settings.unit;
  turn.emit({
    type: "move-rolled",
    figure: figures[0],
    roll,
    allowance,
    piece,
    pushers: [...figures],
  });
}

/** Each follower, with its place once its leader has gone from `base` to `end`. */
export function placesBehind(
  board: Board,
  base: Body,
  end: XY,
  ids: readonly string[],
): [string, XY][] {
  const places = followersAt(board, base, discAt(end, base.r), ids) ?? [];
  return places.map((place, index) => [ids[index] as string, place]);
}

/** What follows on any arrival: boarding (SK-11), or else waking whatever is touched (SK-43). */
export function arrive(turn: SkirmishTurn, ids: readonly string[], boarding = true): void {
  const atBoat = (id: string): boolean => {
    const figure = findPlaced(turn.state, id) as Placed;
    return isAtBoat(boardOf(turn), figure.side, bodyOf(figure));
  };
  if (figureOf(turn.state, ids[0] as string).side === NPCS) return;
  // An escort takes the wounded aboard with it.
  const escorted =
    ids.some((id) => figureOf(turn.state, id).status === "wounded") && atBoat(ids[0] as string);
  for (const id of ids) {
    const woke = figureOf(turn.state, id).status === "standing" && rouse(turn, id);
    if (boarding && (escorted || atBoat(id))) turn.emit({ type: "boarded", figure: id });
    else if (woke) turn.emit({ type: "stopped", figure: id });
  }
}

function stowPiece(turn: SkirmishTurn, id: string, player: string, end: Disc): void {
  if (!isAtBoat(boardOf(turn), player, end)) return;
  const { object } = findPiece(turn.state, id) as Piece;
  turn.emit({ type: "piece-stowed", piece: id, object, player });
}

/** Takes the move that was rolled along a path that has been checked. */
export function walk(turn: SkirmishTurn, path: readonly XY[]): void {
  const board = boardOf(turn);
  const { figure: id, allowance, piece, escorting, pushers } = board.move as Move;
  const figure = figureOf(board, id);
  const { side } = figure;
  const { ground, base, origin, followers } = walkerOf(board, figure, 0, {
    piece,
    escorting,
    pushers,
  });
  const along = [...followers];
  const ashore = isPlaced(figure) || path.length > 0;
  const end = path.at(-1);
  const behind = end ? placesBehind(board, base, end, along) : [];
  const cost = pathCost(ground, origin, path);
  const taken = { path: path.map(toPoint), cost: cost / 10 };
  turn.emit(
    piece === undefined
      ? { type: "moved", figure: id, ...taken, left: (mm(allowance) - cost) / 10 }
      : { type: "piece-pushed", piece, ...taken },
  );
  for (const [follower, to] of behind)
    turn.emit({ type: "followed", figure: follower, to: toPoint(to) });
  if (piece !== undefined) stowPiece(turn, piece, side, discAt(end ?? base, base.r));
  if (ashore) arrive(turn, piece === undefined ? [id, ...along] : along);
}
