import type { CommandOf } from "../commands.js";
import { discAt, mm, toPoint, type Disc, type XY } from "../geometry/plane.js";
import { NPCS, type Piece, type RolledMove } from "../state.js";
import { pieceId } from "../state/ids.js";
import { pathCost } from "../table/ground.js";
import { landingAt } from "../table/shore.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type Board } from "../view.js";
import { poolOf } from "./arms.js";
import { coveOf, isAtBoat } from "./boats.js";
import { throwDice } from "./dice.js";
import {
  bodyOf,
  figureOf,
  findPiece,
  findPlaced,
  groundUnder,
  isPlaced,
  TOKEN,
} from "./figures.js";
import type { Body, Placed } from "./figures.js";
import { followersAt } from "./followers.js";
import { walkerOf } from "./paths.js";
import { rouse } from "./tokens.js";

/** SK-14: one unit a pip. Gives the allowance in millimetres. */
export function rollMove(turn: SkirmishTurn, id: string, escorting?: string): number {
  const board = boardOf(turn);
  const roll = throwDice(turn, poolOf(board.scenario.market, figureOf(board, id), "move"), "move");
  const allowance = roll.total * board.settings.unit;
  turn.emit({ type: "move-rolled", figure: id, roll, allowance, ...(escorting && { escorting }) });
  return mm(allowance);
}

export function rollPush(turn: SkirmishTurn, { piece, figures }: CommandOf<"roll-push">): void {
  const roll = throwDice(turn, [1], "push");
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

/** SK-18: where a piece from the hold comes ashore, with the two who land it beside it. */
export function landingOf(
  board: Board,
  side: string,
  figures: readonly string[],
): { at: XY; beside: [string, XY][] } | undefined {
  const at = landingAt(groundUnder(board), coveOf(board, side), TOKEN);
  const beside = at ? placesBehind(board, { ...discAt(at, TOKEN), id: "", side }, at, figures) : [];
  return at && beside.length > 0 ? { at, beside } : undefined;
}

export function landPiece(turn: SkirmishTurn, { object, figures }: CommandOf<"land-piece">): void {
  const player = turn.actor;
  const { at, beside } = landingOf(boardOf(turn), player, figures) as NonNullable<
    ReturnType<typeof landingOf>
  >;
  const piece = pieceId(turn.state.serial + 1);
  turn.emit({
    type: "piece-landed",
    piece,
    object,
    player,
    at: toPoint(at),
    pushers: [...figures],
  });
  for (const [figure, to] of beside) turn.emit({ type: "followed", figure, to: toPoint(to) });
  arrive(turn, figures, false);
}

function stowPiece(turn: SkirmishTurn, id: string, player: string, end: Disc): void {
  if (!isAtBoat(boardOf(turn), player, end)) return;
  const { object } = findPiece(turn.state, id) as Piece;
  turn.emit({ type: "piece-stowed", piece: id, object, player });
}

/** Takes the move that was rolled along a path that has been checked. */
export function walk(turn: SkirmishTurn, path: readonly XY[]): void {
  const board = boardOf(turn);
  const { figure: id, allowance, piece, escorting, pushers } = board.move as RolledMove;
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
