import type { CommandOf } from "../commands.js";
import { toPoint, type Point } from "../geometry/plane.js";
import { pathCost } from "../queries/moves.js";
import { figureIn, thingIn } from "../queries/subjects.js";
import { blastAt, lineOfFire, lobLanding } from "../queries/table.js";
import { hasTarget } from "../rules/attacks.js";
import { coveOf } from "../rules/boats.js";
import { sceneryAt } from "../rules/placements.js";
import type { SkirmishView } from "../view.js";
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

/** Where a line's words go: short of its middle, which is where obstacles tend to be. */
function along([ax, ay]: Point, [bx, by]: Point): Point {
  return [ax + (bx - ax) * 0.3, ay + (by - ay) * 0.3];
}

function drawBlast(pen: Pen, view: SkirmishView, at: Point, { under, over }: Layers): void {
  for (const units of [2, 1]) {
    under.push(
      pen.circle(at, units * view.settings.unit, {
        fill: "#ff7a1a",
        "fill-opacity": 0.3,
        stroke: "#c24e00",
      }),
    );
  }
  over.push(pen.circle(at, 3 / pen.scale, { fill: "#ff7a1a", stroke: "#fff" }));
  for (const { ids, multiple } of blastAt(view, at)) {
    for (const thing of ids.map((id) => thingIn(view, id))) {
      over.push(
        pen.note(
          [thing.at[0], thing.at[1] + ("base" in thing ? thing.base : 3) / 2],
          `×${multiple}`,
          8,
          "#9c3d00",
        ),
      );
    }
  }
}

function drawMark(pen: Pen, words: Words, view: SkirmishView, mark: Mark, layers: Layers): void {
  const { under, over } = layers;
  if (mark.type === "blast") return drawBlast(pen, view, mark.at, layers);
  if (mark.type === "place-scenery") return void under.push(drawPiece(pen, sceneryAt(view, mark)));
  if (mark.type === "lob") {
    const from = thingIn(view, mark.from).at;
    const { at, result } = lobLanding(view, mark.from, mark.at, mark.pips);
    under.push(
      pen.shape([from, at], false, {
        stroke: "#c24e00",
        "stroke-width": 2,
        "stroke-dasharray": "8 4",
      }),
    );
    under.push(
      pen.shape([at, mark.at], false, { stroke: INK, "stroke-dasharray": "2 4" }),
      pen.label(mark.at, "×", 16),
    );
    if (result !== "on-target")
      over.push(pen.note(along(from, at), words.say(`lob.${result}`), -9, RED));
    return drawBlast(pen, view, at, layers);
  }
  if (mark.type === "path") {
    const { at, side, base } = figureIn(view, mark.figure);
    const start = at ?? toPoint(coveOf(view, side));
    const end = mark.path.at(-1) ?? start;
    under.push(pen.shape([start, ...mark.path], false, { stroke: INK, "stroke-width": 2 }));
    under.push(pen.circle(end, base / 2, { fill: "none", stroke: INK, "stroke-dasharray": "3 2" }));
    over.push(
      pen.note(
        [end[0], end[1] + base / 2],
        words.say("cost", { cost: pathCost(view, mark.figure, mark.path) }),
        9,
      ),
    );
    return;
  }
  const { blocked, halved, pips, inTheWay } = lineOfFire(
    view,
    mark.figure,
    mark.target,
    mark.piece,
  );
  const ends = [mark.piece ?? mark.figure, mark.target].map((id) => thingIn(view, id).at) as [
    Point,
    Point,
  ];
  const verdict =
    blocked?.code ?? (inTheWay.length > 0 ? "in-the-way" : halved ? "halved" : "clear");
  const colour = blocked || inTheWay.length > 0 ? RED : GREEN;
  under.push(
    pen.shape(ends, false, {
      stroke: colour,
      "stroke-width": 2,
      "stroke-dasharray": blocked ? "4 4" : undefined,
    }),
  );
  over.push(
    pen.note(
      along(...ends),
      words.say(`line.${verdict}`, { pips, rule: blocked?.rule ?? "" }),
      -9,
      colour,
    ),
  );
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
    if (at) drawBlast(pen, view, at, layers);
  }
  for (const mark of marks) drawMark(pen, words, view, mark, layers);
  return layers;
}
