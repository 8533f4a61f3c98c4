import type { Aimed, Choices } from "../actions.js";
import type { CommandOf, Declaring } from "../commands.js";
import { byId, objectOfType } from "../content/market.js";
import { toPoint } from "../geometry/plane.js";
import { holdId } from "../state/ids.js";
import { armsOf } from "../rules/arms.js";
import { stepsAround } from "../rules/climbing.js";
import { soundDeclaration } from "../rules/declarations.js";
import {
  bodyOf,
  crewOf,
  figuresTouching,
  isAboard,
  isPlaced,
  touching,
  type Placed,
} from "../rules/figures.js";
import { isRefusal } from "../rules/gates.js";
import { passingRefusal } from "../rules/goods.js";
import { roomForGold } from "../rules/load.js";
import type { Figure, Goods } from "../state.js";
import type { SkirmishView } from "../view.js";

/** What one figure might do in each phase of a turn. */

function passing(
  view: SkirmishView,
  command: CommandOf<"take" | "give" | "drop" | "stow">,
  from: Goods,
  to: Goods | undefined,
  choices: Choices,
): void {
  for (const object of new Set(from.objects)) choices.commands.push({ ...command, object });
  const most = Math.min(from.gold, to ? roomForGold(to) : Infinity);
  if (most > 0 && !passingRefusal(view, { ...command, gold: most }))
    choices.bounds.push({ type: "gold", command, most });
}

function handling(
  view: SkirmishView,
  own: Figure,
  neighbours: readonly Figure[],
  choices: Choices,
): void {
  const figure = own.id;
  const piles = isPlaced(own) ? view.piles.filter((pile) => touching(view, own, pile)) : [];
  const holds = view.players.flatMap(({ id, hold }) =>
    (id === own.side ? isAboard(own) : view.scenario.plunder) ? { ...hold, id: holdId(id) } : [],
  );
  for (const { id: pile } of piles) choices.commands.push({ type: "turn-over", figure, pile });
  for (const from of [...piles, ...holds, ...neighbours])
    passing(view, { type: "take", figure, from: from.id }, from, own, choices);
  for (const to of neighbours) passing(view, { type: "give", figure, to: to.id }, own, to, choices);
  passing(view, { type: isPlaced(own) ? "drop" : "stow", figure }, own, undefined, choices);
}

export function movementChoices(view: SkirmishView, own: Figure, choices: Choices): void {
  const { commands, bounds } = choices;
  const { move } = view;
  const figure = own.id;
  if (move?.open && move.figure !== figure) return;
  const steps = isPlaced(own)
    ? stepsAround(view, own).map(({ type, toward }) => ({ type, figure, toward: toPoint(toward) }))
    : [];
  commands.push(...steps);
  if (move?.open) {
    bounds.push({ type: "move", figure, allowance: move.allowance });
    return;
  }
  const neighbours = isPlaced(own)
    ? figuresTouching(view, bodyOf(own))
    : crewOf(view, own.side).filter((other) => other !== own && isAboard(other));
  if (!own.done) {
    commands.push({ type: "roll-move", figure });
    for (const { id: other, side, status } of neighbours) {
      if (side !== own.side || status !== "wounded") continue;
      commands.push(
        ...[{ type: "roll-move" as const, figure }, ...steps].map((one) => ({
          ...one,
          escorting: other,
        })),
      );
    }
    for (const piece of isPlaced(own)
      ? view.pieces.filter((one) => touching(view, own, one))
      : []) {
      for (const other of figuresTouching(view, bodyOf(piece))) {
        if (other.number > own.number)
          commands.push({ type: "roll-push", piece: piece.id, figures: [figure, other.id] });
      }
    }
  }
  handling(view, own, neighbours, choices);
}

function targetsOf(view: SkirmishView, { side }: Figure): string[] {
  const things = [
    ...view.figures.filter((one) => one.side !== side && isPlaced(one)),
    ...view.piles.filter(({ red }) => red > 0),
  ];
  return things.map(({ id }) => id);
}

function aimed(view: SkirmishView, own: Placed, command: Aimed, { bounds }: Choices): void {
  const declared = soundDeclaration(view, own, { ...command, at: own.at } as Declaring);
  if (isRefusal(declared)) return;
  const reach = armsOf(view.scenario.market, own, declared).range * 6 * view.settings.unit;
  bounds.push({ type: "aim", command, reach });
}

export function attackChoices(view: SkirmishView, own: Figure, choices: Choices): void {
  const figure = own.id;
  if (!isPlaced(own) || view.declarations.some((one) => one.figure === figure)) return;
  const { market } = view.scenario;
  const { commands } = choices;
  const carried = (type: "melee" | "ranged" | "lobbed"): string[] =>
    [...new Set(own.objects)].filter((id) => objectOfType(market, id, type));
  const arms = (type: "melee" | "ranged"): { weapon?: string }[] => [
    {},
    ...carried(type).map((weapon) => ({ weapon })),
  ];
  for (const { id: target, status } of figuresTouching(view, bodyOf(own))) {
    commands.push(
      ...arms("melee").map((weapon) => ({ type: "strike" as const, figure, target, ...weapon })),
    );
    if (status === "wounded") commands.push({ type: "cure", figure, target });
  }
  if (own.dice.shot === 0) return;
  const targets = targetsOf(view, own);
  for (const weapon of arms("ranged"))
    commands.push(
      ...targets.map((target) => ({ type: "shoot" as const, figure, target, ...weapon })),
    );
  for (const bomb of carried("lobbed")) {
    aimed(view, own, { type: "lob", figure, bomb }, choices);
    aimed(view, own, { type: "lob", figure, bomb, ownDice: true }, choices);
  }
  for (const { id: piece, object } of view.pieces.filter((one) => touching(view, own, one))) {
    if (objectOfType(market, object, "heavy")?.fires === "lob")
      aimed(view, own, { type: "fire", figure, piece }, choices);
    else
      commands.push(...targets.map((target) => ({ type: "fire" as const, figure, piece, target })));
  }
}

export function magicChoices(view: SkirmishView, own: Figure, choices: Choices): void {
  if (!isPlaced(own)) return;
  const { market } = view.scenario;
  const scrolls = own.objects.flatMap((id) => objectOfType(market, id, "scroll")?.spell ?? []);
  for (const spell of new Set([...own.spells, ...scrolls])) {
    const command = { type: "cast", figure: own.id, spell } as const;
    const effect = byId(market.spells, spell)?.effect;
    if (effect === "blast") aimed(view, own, command, choices);
    else {
      const targets =
        effect === "shot"
          ? targetsOf(view, own)
          : view.figures.filter(isPlaced).map(({ id }) => id);
      choices.commands.push(...targets.map((target) => ({ ...command, target })));
    }
  }
}
