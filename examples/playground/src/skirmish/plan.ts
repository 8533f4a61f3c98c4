import type { Snapshot } from "@pirate/core";
import { holdId, pathToward, reachOutline, sideOf, targetsOf } from "@pirate/skirmish";
import type { SkirmishBounds, CommandOf, Declaring, Figure, Point } from "@pirate/skirmish";
import type { Skirmish, SkirmishCommand, SkirmishView } from "@pirate/skirmish";
import type { Mark } from "@pirate/skirmish/drawing";
import { nearest, placeOf } from "./things.js";

type Seen = Pick<Snapshot<Skirmish>, "view" | "actions">;

/** What the player has picked so far, on the way to a command. */
export interface Choice {
  readonly figure?: string;
  readonly point?: Point;
  /** What is at the point. */
  readonly thing?: string;
  /** Which of the things to place, or of the figure's lobs. */
  readonly tool?: number;
  readonly turns?: 0 | 1 | 2 | 3;
  /** The corners of a path that the player is drawing, when they are. */
  readonly corners?: readonly Point[];
}

/** What a choice comes to: what to draw, and the command that confirming it would send. */
export interface Plan {
  readonly figure?: Figure;
  readonly target?: string;
  readonly marks: readonly Mark[];
  readonly reach?: readonly Point[];
  readonly command?: SkirmishCommand;
}

/** The listed commands that a figure takes part in. */
export function commandsOf({ actions }: Seen, figure: string): SkirmishCommand[] {
  return actions.commands.filter((one) =>
    "figures" in one ? one.figures.includes(figure) : "figure" in one && one.figure === figure,
  );
}

/** A figure's lobs and blasts, which wait for a point. */
export function aimsOf(
  { actions }: Seen,
  figure: string,
): Extract<SkirmishBounds, { type: "aim" }>[] {
  return actions.bounds.flatMap((one) =>
    one.type === "aim" && one.command.figure === figure ? one : [],
  );
}

/** Whether a command only passes things about, as a figure nearly always could. */
export function isPassing({ view }: Seen, one: SkirmishCommand): boolean {
  if (one.type === "take") return !view.piles.some(({ id }) => id === one.from);
  if (one.type === "stow" && one.object) {
    const { market, objective } = view.scenario;
    const sought = objective?.type === "bring" && objective.object === one.object;
    return !sought && market.objects.find(({ id }) => id === one.object)?.type !== "treasure";
  }
  return one.type === "give" || one.type === "drop";
}

/** Whether a figure has more than that to do in this phase. */
export function isBusy(seen: Seen, figure: string): boolean {
  const more = commandsOf(seen, figure).some((one) => !isPassing(seen, one));
  return more || aimsOf(seen, figure).length > 0;
}

type Placing =
  Omit<CommandOf<"place-main">, "spot"> | Extract<SkirmishBounds, { type: `place-${string}` }>;

/** What may be placed now, without where. */
export function placingsOf({ actions }: Seen): Placing[] {
  const colours = actions.commands.flatMap((one) => (one.type === "place-main" ? one.colour : []));
  return [
    ...[...new Set(colours)].map((colour) => ({ type: "place-main" as const, colour })),
    ...actions.bounds.filter((one) => one.type === "place-scenery" || one.type === "place-extra"),
  ];
}

function placing(seen: Seen, { point: at, tool = 0, turns = 0 }: Choice): Plan {
  const what = placingsOf(seen)[tool];
  if (!what || !at) return { marks: [] };
  if (what.type === "place-extra") return { marks: [], command: { ...what, at } };
  if (what.type === "place-scenery") {
    const command = { ...what, at, turns };
    return { marks: [command], command };
  }
  const spots = seen.view.scenario.spots.map((one, spot) => ({ ...one, spot }));
  return { marks: [], command: { ...what, spot: nearest(spots, at)?.spot ?? 0 } };
}

function pathOf(view: SkirmishView, figure: Figure, { point, thing, corners }: Choice): Point[] {
  if (corners) return [...corners, ...(point && point !== corners.at(-1) ? [point] : [])];
  const itself = [figure.at ? figure.id : holdId(figure.side), view.move?.open && view.move.piece];
  const goal = thing === undefined || itself.includes(thing) ? point : thing;
  return goal ? pathToward(view, figure.id, goal).path : [];
}

function moving(seen: Seen, figure: Figure, choice: Choice): Plan {
  const { view } = seen;
  const roll = commandsOf(seen, figure.id).find(({ type }) => type === "roll-move");
  if (!roll && !view.move?.open) return { figure, marks: [] };
  const path = pathOf(view, figure, choice);
  const reach = reachOutline(view, figure.id);
  if (path.length === 0) return { figure, reach, marks: [] };
  const command = roll ?? { type: "move", figure: figure.id, path };
  return { figure, reach, command, marks: [{ type: "path", figure: figure.id, path }] };
}

/** Whatever a figure might aim at, and the friends that it could cure or enchant. */
export function subjectsOf(seen: Seen, figure: Figure): string[] {
  const listed = commandsOf(seen, figure.id).flatMap(
    (one) => ("target" in one && one.target) || [],
  );
  return [...new Set([...listed, ...targetsOf(seen.view, figure)])];
}

/** The listed ways in which a figure may act on a target. */
export function waysAt(seen: Seen, figure: string, target: string): Declaring[] {
  return commandsOf(seen, figure).filter(
    (one): one is Declaring => "target" in one && one.target === target,
  );
}

function attacking(seen: Seen, figure: Figure, { point: at, thing, tool }: Choice): Plan {
  const { id } = figure;
  if (!figure.at) return { figure, marks: [] };
  const aimed = aimsOf(seen, id)[tool ?? -1]?.command;
  if (aimed) {
    if (!at) return { figure, marks: [] };
    const from = "piece" in aimed ? aimed.piece : id;
    return { figure, command: { ...aimed, at }, marks: [{ type: "lob", from, at }] };
  }
  const targets = subjectsOf(seen, figure);
  const open = targets.filter((one) => one !== id && waysAt(seen, id, one).length > 0);
  const near = nearest(
    open.flatMap((one) => placeOf(seen.view, one) ?? []),
    figure.at,
  )?.id;
  const target = targets.find((one) => one === thing) ?? near ?? targets[0];
  if (target === undefined || target === id) return { figure, target, marks: [] };
  const ways = waysAt(seen, id, target);
  const touch = ways.length > 0 && ways.every(({ type }) => type === "strike" || type === "cure");
  const pieces = ways.flatMap((one) => (one.type === "fire" ? one.piece : []));
  const line = (piece?: string): Mark => ({ type: "line", figure: id, target, piece });
  const command = ways.length === 1 ? ways[0] : undefined;
  return { figure, target, command, marks: touch ? [] : [line(), ...pieces.map(line)] };
}

/** Works a choice out with the rule set's own queries. */
export function planOf(seen: Seen, choice: Choice): Plan {
  const { view } = seen;
  if (view.active !== sideOf(view)) return { marks: [] };
  if (view.phase === "placing") return placing(seen, choice);
  if (view.phase === "landing") {
    const cove = choice.point && nearest(view.scenario.table.coves, choice.point);
    return { marks: [], command: cove && { type: "choose-cove", cove: cove.id } };
  }
  const crew = view.figures.filter(({ side }) => side === view.active);
  const wanted = view.move?.open ? view.move.figure : choice.figure;
  const figure =
    crew.find(({ id }) => id === wanted) ??
    crew.find(({ id }) => commandsOf(seen, id).some(({ type }) => type === "roll-move")) ??
    crew.find(({ id }) => isBusy(seen, id)) ??
    crew[0];
  if (!figure) return { marks: [] };
  return (view.phase === "movement" ? moving : attacking)(seen, figure, choice);
}
