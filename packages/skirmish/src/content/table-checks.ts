import { error, quote, warning, type Path, type Problem } from "@pirate/core";
import { nearestPoint } from "../geometry/nearest.js";
import {
  beyond,
  discAt,
  meet,
  mm,
  overlap,
  same,
  toPoint,
  toward,
  toXY,
} from "../geometry/plane.js";
import type { Disc, Point } from "../geometry/plane.js";
import { inside, nearBox, stretchesInside } from "../geometry/polygon.js";
import { radiusOf, TOKEN } from "../rules/figures.js";
import { fits, groundOf, onTable, shapeUnder, type Ground, type Shape } from "../table/ground.js";
import { canReach, landingAt, ORDINARY } from "../table/shore.js";
import { byId } from "./market.js";
import { BASE } from "./profile.js";
import type { Scenario } from "./scenario.js";
import type { Table } from "./terrain.js";

function offTable({ width, depth }: Table, path: Path, what: string): Problem {
  return error(
    "off-table",
    path,
    `${what} does not fit on the table, which is ${width} by ${depth} cm.`,
  );
}

/**
 * Whether part of one height's outline would lie on another at least as high, where it is no edge.
 */
function buried(lower: Shape, higher: Shape): boolean {
  return lower.edges.some(
    ({ a, b }) =>
      nearBox(higher, a, b) &&
      (stretchesInside(higher.points, a, b).length > 0 ||
        (lower.levels === higher.levels &&
          higher.edges.some((edge) => meet(a, b, edge.a, edge.b)))),
  );
}

const SHORE = 30;

function coveProblems(
  table: Table,
  ground: Ground,
  { at }: Table["coves"][number],
  path: Path,
): Problem[] {
  const cove = toXY(at);
  if (!onTable(ground, cove, 0)) return [offTable(table, path, "This cove")];
  if (!landingAt(ground, cove, ORDINARY)) {
    const land = nearestPoint(cove, ground.width + ground.depth, (p) => fits(ground, p, ORDINARY));
    // A base stands clear of the water, and the cove goes at its edge.
    const shore = land && toPoint(toward(land, cove, ORDINARY));
    const hint = shore ? `, as at [${shore.join(", ")}]` : "";
    const text = `No figure could land here: put the cove on the shoreline, clear of obstacles${hint}.`;
    return [error("cove-off-shore", path, text)];
  }
  const bySea = ground.shapes.some(
    ({ type, edges }) => type === "sea" && edges.some(({ a, b }) => beyond(cove, a, b, SHORE) <= 0),
  );
  return bySea || !onTable(ground, cove, SHORE)
    ? []
    : [
        warning(
          "cove-inland",
          path,
          "This cove is over 3 cm from the sea and from the table's edge (SK-11).",
        ),
      ];
}

export function terrainProblems({ table }: Pick<Scenario, "table">): Problem[] {
  const ground = groundOf(table);
  const outlines = ground.shapes.flatMap(({ index, points, closed }) => {
    const off = points.findIndex((p) => !onTable(ground, p, 0));
    return off < 0
      ? []
      : offTable(
          table,
          ["table", "terrain", index, closed ? "polygon" : "line", off],
          "This point",
        );
  });
  const heights = ground.heights.flatMap((lower) => {
    const over = ground.heights.find(
      (other) => other !== lower && other.levels >= lower.levels && buried(lower, other),
    );
    if (!over || (over.levels === lower.levels && over.index > lower.index && buried(over, lower)))
      return [];
    const fix =
      over.levels > lower.levels
        ? "Put the higher wholly on the lower, or beside it."
        : "Draw the two as one polygon.";
    return error(
      "overlapping-heights",
      ["table", "terrain", lower.index],
      `This height runs into terrain[${over.index}]. ${fix}`,
    );
  });
  const coves = table.coves.flatMap((cove, index) =>
    coveProblems(table, ground, cove, ["table", "coves", index, "at"]),
  );
  return [...outlines, ...heights, ...coves];
}

interface Thing extends Disc {
  readonly path: Path;
  readonly what: "spot" | "object" | "figure" | "point of the route";
  /** Whether a crew has to be able to get to it. */
  readonly wanted: boolean;
}

type Laid = Pick<Scenario, "table" | "spots" | "figures" | "objects"> &
  Partial<Pick<Scenario, "objective" | "npcs">>;

function thingsOf({ spots, objects, figures, npcs, objective }: Laid): Thing[] {
  const thing = (
    what: Thing["what"],
    at: Point,
    r: number,
    path: Path,
    wanted: boolean,
  ): Thing => ({ ...toXY(at), r, path, what, wanted });
  return [
    ...spots.map(({ at }, index) => thing("spot", at, TOKEN, ["spots", index, "at"], true)),
    ...objects.map(({ at }, index) => thing("object", at, TOKEN, ["objects", index, "at"], true)),
    ...figures.flatMap(({ npc, at, route }, index) => {
      const card = npcs && byId(npcs.npcs, npc);
      const wanted =
        objective?.type === "kill"
          ? objective.npc === npc
          : objective?.type === "bring" && !!card?.loot.includes(objective.object);
      const r = radiusOf(card ?? { base: BASE });
      return [
        thing("figure", at, r, ["figures", index, "at"], wanted),
        ...route.map((point, leg) =>
          thing("point of the route", point, r, ["figures", index, "route", leg], false),
        ),
      ];
    }),
  ];
}

/** Objects may be heaped at one point, and a figure may stand on objects, face up or down. */
function collide(scenario: Laid, a: Thing, b: Thing): boolean {
  if (!overlap(a, b)) return false;
  if (a.what === "object" && b.what === "object") return !same(a, b);
  if (b.what !== "figure" || a.what === "figure") return true;
  return a.what === "spot" && (scenario.spots[a.path[1] as number]?.npcs ?? 0) > 0;
}

function standingProblem(
  scenario: Laid,
  ground: Ground,
  thing: Thing,
  earlier: readonly Thing[],
): Problem | undefined {
  const { path, what, r } = thing;
  if (!onTable(ground, thing, r))
    return offTable(scenario.table, path, `This ${what}, ${r / 5} cm across,`);
  const under = shapeUnder(ground, thing, r);
  if (under) {
    const where =
      under.type === "height"
        ? "over the edge of the height"
        : `${under.closed && inside(under.points, thing) ? "in" : "on"} the ${under.type}`;
    return error(
      "inside-obstacle",
      path,
      `This ${what}, ${r / 5} cm across, lies ${where} at terrain[${under.index}]: move it clear.`,
    );
  }
  const other = earlier.find((one) => collide(scenario, one, thing));
  return (
    other &&
    error(
      "overlap",
      path,
      `This ${what} overlaps ${other.path[0]}[${other.path[1]}]: move them apart.`,
    )
  );
}

/** Everything stands somewhere legal, and a figure can get from any cove to whatever matters. */
export function layoutProblems(scenario: Laid): Problem[] {
  const { table, objective } = scenario;
  const [ground, things] = [groundOf(table), thingsOf(scenario)];
  const problems: Problem[] = [];
  const targets: (Disc & { path: Path; what: string })[] = [];
  const earlier: Thing[] = [];
  for (const thing of things) {
    const takesRoom = thing.what !== "point of the route";
    const problem = standingProblem(scenario, ground, thing, takesRoom ? earlier : []);
    if (takesRoom) earlier.push(thing);
    if (problem) problems.push(problem);
    else if (thing.wanted) targets.push(thing);
  }
  if (objective?.type === "hold") {
    const [at, path] = [toXY(objective.at), ["objective", "at"]];
    // Holding needs a base to overlap the place, where touching a token needs it only within 1 cm.
    if (onTable(ground, at, 0))
      targets.push({ ...discAt(at, mm(objective.radius - 1)), path, what: "place" });
    else problems.push(offTable(table, path, "This place"));
  }
  const coves = table.coves.flatMap(({ id, at }, index) =>
    landingAt(ground, toXY(at), ORDINARY)
      ? { ...discAt(toXY(at), 0), id, path: ["table", "coves", index, "at"], what: "cove" }
      : [],
  );
  const [first] = coves;
  if (!first) return problems;
  // Every climb can be gone back down, so what one cove reaches is reached by all that it reaches.
  for (const target of [...coves.slice(1), ...targets]) {
    if (canReach(ground, first, target)) continue;
    const text = `No figure can walk or climb to this ${target.what} from the cove ${quote(first.id)}: open a way, or add steps of one level.`;
    problems.push(error("unreachable", target.path, text));
  }
  return problems;
}
