import { discAt, distance, shareAtMeeting, toward, within } from "../../geometry/plane.js";
import type { Disc, XY } from "../../geometry/plane.js";
import { groundUnder, type Board } from "../../model/board.js";
import { bodyOf, type Body } from "../../model/figures.js";
import { edgesMet, levelAt } from "../../model/table/ground.js";
import type { Settings } from "../../options.js";
import type { Groups } from "./groups.js";
import { levelUnder, runsUnder } from "./sight.js";

/**
 * How far along a line, in millimetres from its start, a lob or its blast is stopped. For both,
 * levels count from the thrower's.
 */
function stoppedAt(board: Board, from: XY, aim: XY, thrower = from): number {
  const ground = groundUnder(board);
  const ceiling = levelAt(ground, thrower) + board.settings.lobClears;
  const runs = runsUnder(ground, from, aim);
  let first = runs.find(({ level }) => level > ceiling)?.from ?? Infinity;
  for (const { shape, a, b } of edgesMet(ground, from, aim)) {
    if (shape.type !== "obstacle") continue;
    const share = shareAtMeeting(from, aim, a, b);
    if (levelUnder(runs, share) + shape.levels > ceiling) first = Math.min(first, share);
  }
  return first === Infinity ? first : first * distance(from, aim);
}

interface Flight {
  readonly at: XY;
  readonly result: "on-target" | "short" | "stopped";
}

/** SK-27: where a lob bursts, when its range roll carries `reach` millimetres from the base. */
export function flightOf(board: Board, from: Disc, aim: XY, reach: number): Flight {
  const stop = stoppedAt(board, from, aim);
  const stopped = stop <= from.r + reach;
  if (!stopped && within(from, discAt(aim, 0), reach)) return { at: aim, result: "on-target" };
  let length = stopped ? Math.max(0, Math.ceil(stop - 1 - 1e-6)) : from.r + reach;
  // Rounding to the millimetre must not put it on what stops it, or over.
  while (length > 0 && stoppedAt(board, from, toward(from, aim, length)) < Infinity) length--;
  return { at: toward(from, aim, length), result: stopped ? "stopped" : "short" };
}

/**
 * SK-28: how many times its dice a blast rolls against a base `gap` centimetres from its centre.
 */
export function blastMultiple(
  gap: number,
  rings: Omit<Settings, "unit"> & { unit: number },
): number {
  if (gap <= 0) return rings.blastCentre;
  if (gap <= rings.innerRing * rings.unit) return rings.blastInner;
  return gap <= rings.outerRing * rings.unit ? rings.blastOuter : 0;
}

/** Where a lob bursts, and where it was thrown from. */
export interface Burst {
  readonly at: XY;
  readonly from: XY;
}

/** SK-27, SK-28: the same on the table, where what would stop the lob stops its blast. */
export function multipleAt(board: Board, base: Disc, { at, from }: Burst): number {
  // A square root that is not whole is never rounded to a whole number or a half at this scale.
  const multiple = blastMultiple((distance(base, at) - base.r) / 10, board.settings);
  return multiple > 0 && stoppedAt(board, at, base, from) === Infinity ? multiple : 0;
}

/** A group in a blast. */
interface Caught {
  readonly group: readonly string[];
  readonly multiple: number;
}

/** SK-28: each group once, at the highest multiple that reaches a member who is still there. */
export function caughtIn(groups: Groups, burst: Burst, gone: (body: Body) => boolean): Caught[] {
  const highest = new Map<readonly string[], number>();
  for (const body of groups.bodies) {
    const multiple = multipleAt(groups.board, body, burst);
    if (multiple === 0 || gone(body)) continue;
    const group = groups.of(body.id);
    highest.set(group, Math.max(multiple, highest.get(group) ?? 0));
  }
  return [...highest].map(([group, multiple]) => ({ group, multiple }));
}

/** SK-28: the piles of face-down characters in a blast. */
export function pilesCaught(board: Board, burst: Burst): { id: string; multiple: number }[] {
  return board.piles.flatMap((pile) => {
    const multiple = pile.red > 0 ? multipleAt(board, bodyOf(pile), burst) : 0;
    return multiple > 0 ? { id: pile.id, multiple } : [];
  });
}
