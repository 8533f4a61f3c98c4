import type { CommandOf } from "../commands.js";
import { toPoint, type Point } from "../geometry/plane.js";
import type { SkirmishView } from "../model/board.js";
import { bodyOf } from "../model/figures.js";
import { coveOf } from "../model/lookups.js";
import { pathCost } from "../queries/moves.js";
import { figureIn, thingIn } from "../queries/subjects.js";
import { blastAt, lineOfFire, lobLanding } from "../queries/table.js";
import { hasTarget } from "../rules/combat/attacks.js";
import { sceneryAt } from "../rules/setup/placements.js";
import { INK, type Pen } from "./svg.js";
import { drawPiece } from "./terrain.js";
import { RED } from "./things.js";
import type { Words } from "./words.js";

/** Something to show on the table. What it says is worked out by the rules. */
export type Mark =
  /** A line of fire, with whether it is clear, halved or blocked. */
  | {
      readonly type: "line";
      readonly figure: string;
      readonly target: string;
      readonly piece?: string;
    }
  /** A lob from a figure or a piece, and its blast: on a range roll of `pips`, or else of enough. */
  | { readonly type: "lob"; readonly from: string; readonly at: Point; readonly pips?: number }
  /** A blast's rings, and the multiple that each group faces. */
  | { readonly type: "blast"; readonly at: Point }
  /** A piece of scenery, where this command would put it. */
  | CommandOf<"place-scenery">
  /** A figure's path, and its cost. */
  | { readonly type: "path"; readonly figure: string; readonly path: readonly Point[] };

/** Lines go under the figures, and words over them. */
export interface Layers {
  readonly under: string[];
  readonly over: string[];
}

const GREEN = "#14691f";
const FIRE = { fill: "#ff7a1a", "fill-opacity": 0.3, stroke: "#c24e00" };

/** Where a line's words go: short of its middle, which is where obstacles tend to be. */
function along([ax, ay]: Point, [bx, by]: Point): Point {
  return [ax + (bx - ax) * 0.3, ay + (by - ay) * 0.3];
}

/** The middle of the lower edge of a base, where its words go. */
function below([x, y]: Point, base: number): Point {
  return [x, y + base / 2];
}

function drawBlast(
  pen: Pen,
  view: SkirmishView,
  at: Point,
  { under, over }: Layers,
  thrower?: string,
): void {
  const { unit, innerRing, outerRing, blastInner, blastOuter } = view.settings;
  for (const units of [blastOuter && outerRing, blastInner && innerRing])
    if (units > 0) under.push(pen.circle(at, units * unit, FIRE));
  over.push(pen.circle(at, 3 / pen.scale, { fill: FIRE.fill, stroke: "#fff" }));
  for (const { ids, multiple } of blastAt(view, at, thrower)) {
    for (const thing of ids.map((id) => thingIn(view, id)))
      over.push(pen.note(below(thing.at, bodyOf(thing).r / 5), `×${multiple}`, 8, "#9c3d00"));
  }
}

function drawMark(pen: Pen, words: Words, view: SkirmishView, mark: Mark, layers: Layers): void {
  const { under, over } = layers;
  if (mark.type === "blast") drawBlast(pen, view, mark.at, layers);
  else if (mark.type === "place-scenery") under.push(drawPiece(pen, sceneryAt(view, mark)));
  else if (mark.type === "lob") {
    const from = thingIn(view, mark.from).at;
    const { at, result } = lobLanding(view, mark.from, mark.at, mark.pips);
    under.push(
      pen.line(from, at, { stroke: FIRE.stroke, "stroke-width": 2, "stroke-dasharray": "8 4" }),
      pen.line(at, mark.at, { stroke: INK, "stroke-dasharray": "2 4" }),
      pen.label(mark.at, "×", 16),
    );
    if (result !== "on-target")
      over.push(pen.note(along(from, at), words.say(`lob.${result}`), -9, RED));
    drawBlast(pen, view, at, layers, mark.from);
  } else if (mark.type === "path") {
    const { at, side, base } = figureIn(view, mark.figure);
    const start = at ?? toPoint(coveOf(view, side));
    const [end, cost] = [mark.path.at(-1) ?? start, pathCost(view, mark.figure, mark.path)];
    under.push(pen.shape([start, ...mark.path], false, { stroke: INK, "stroke-width": 2 }));
    under.push(pen.circle(end, base / 2, { fill: "none", stroke: INK, "stroke-dasharray": "3 2" }));
    over.push(pen.note(below(end, base), words.say("cost", { cost }), 9));
  } else {
    const { figure, target, piece } = mark;
    const { blocked, halved, pips, inTheWay } = lineOfFire(view, figure, target, piece);
    const [from, to] = [thingIn(view, piece ?? figure).at, thingIn(view, target).at];
    const verdict =
      blocked?.code ?? (inTheWay.length > 0 ? "in-the-way" : halved ? "halved" : "clear");
    const [stroke, dashes] = [
      blocked || inTheWay.length > 0 ? RED : GREEN,
      blocked ? "4 4" : undefined,
    ];
    const said = words.say(`line.${verdict}`, { pips, rule: blocked?.rule ?? "" });
    under.push(pen.line(from, to, { stroke, "stroke-width": 2, "stroke-dasharray": dashes }));
    over.push(pen.note(along(from, to), said, -9, stroke));
  }
}

/** The marks given, and the attacks that have been declared. */
export function drawMarks(
  pen: Pen,
  words: Words,
  view: SkirmishView,
  marks: readonly Mark[],
): Layers {
  const layers: Layers = { under: [], over: [] };
  for (const { figure, piece, target, at } of view.declarations.filter((one) =>
    hasTarget(view, one),
  )) {
    const ends = [thingIn(view, piece ?? figure).at, at ?? thingIn(view, target ?? figure).at];
    layers.under.push(pen.shape(ends, false, { stroke: RED, "stroke-width": 2.5 }));
    if (at) drawBlast(pen, view, at, layers, piece ?? figure);
  }
  for (const mark of marks) drawMark(pen, words, view, mark, layers);
  return layers;
}
