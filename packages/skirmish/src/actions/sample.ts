import { randomInteger, randomItem } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import type { SkirmishBounds } from "../actions.js";
import type { SkirmishCommand } from "../commands.js";
import { CHARACTERISTICS } from "../content/profile.js";
import { mm, toPoint, type Point } from "../geometry/plane.js";
import { pathToward } from "../queries/moves.js";
import { figureOf } from "../rules/figures.js";
import { placementRefusal, type Placement } from "../rules/placements.js";
import type { SkirmishView } from "../view.js";

/** A point on the table, and within `reach` of `near` along each axis if that is given. */
function somePoint(
  { scenario: { table } }: SkirmishView,
  dice: DiceSource,
  near?: Point | null,
  reach = 0,
): Point {
  const along = (centre: number | undefined, side: number): number =>
    centre === undefined
      ? randomInteger(dice, 0, mm(side))
      : randomInteger(
          dice,
          Math.max(0, mm(centre - reach)),
          Math.min(mm(side), mm(centre + reach)),
        );
  return toPoint({ x: along(near?.[0], table.width), y: along(near?.[1], table.depth) });
}

const TRIES = 30;

/** On a table so crowded that no legal point is hit upon, the rules are left to find one. */
function somePlacement(
  view: SkirmishView,
  dice: DiceSource,
  placed: (at: Point) => Placement,
): SkirmishCommand {
  for (let tried = 0; tried < TRIES; tried++) {
    const command = placed(somePoint(view, dice));
    if (!placementRefusal(view, command)) return command;
  }
  return { type: "auto-place" };
}

function someRecruit(dice: DiceSource, mostDice: number): SkirmishCommand {
  const member = { move: 0, defence: 0, melee: 0, range: 0, shot: 0 };
  for (let halves = randomInteger(dice, 1, mostDice * 2); halves > 0; halves--) {
    member[
      randomItem(
        dice,
        CHARACTERISTICS.filter((key) => member[key] < 4),
      )
    ] += 0.5;
  }
  return { type: "recruit", member };
}

export function sample(
  view: SkirmishView,
  bounds: SkirmishBounds,
  dice: DiceSource,
): SkirmishCommand {
  switch (bounds.type) {
    case "recruit":
      return someRecruit(dice, bounds.mostDice);
    case "place-scenery":
      return somePlacement(view, dice, (at) => ({
        ...bounds,
        at,
        turns: randomItem(dice, [0, 1, 2, 3] as const),
      }));
    case "place-extra":
      return somePlacement(view, dice, (at) => ({ ...bounds, at }));
    case "move": {
      const { figure, allowance } = bounds;
      const aim = somePoint(view, dice, figureOf(view, figure).at, allowance);
      return { type: "move", figure, path: pathToward(view, figure, aim).path };
    }
    case "gold":
      return { ...bounds.command, gold: randomInteger(dice, 1, bounds.most) };
    case "aim": {
      const { command, reach } = bounds;
      return {
        ...command,
        at: somePoint(view, dice, figureOf(view, command.figure).at, reach / 2),
      };
    }
    case "whisper":
      return { type: "whisper", to: bounds.to, text: "Parley?" };
  }
}
