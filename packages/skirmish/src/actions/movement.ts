import type { Choices } from "../actions.js";
import type { CommandOf } from "../commands.js";
import { objectOfType } from "../content/market.js";
import { toPoint } from "../geometry/plane.js";
import { stepsAround } from "../rules/climbing.js";
import { figuresTouching, touching } from "../rules/contact.js";
import { bodyOf, crewOf, findPlayer, isAboard, isPlaced } from "../rules/figures.js";
import { roomForGold } from "../rules/load.js";
import type { Figure, Goods } from "../state.js";
import { holdId } from "../state/ids.js";
import { passingRefusal } from "../validate/goods.js";
import type { SkirmishView } from "../view.js";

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
    const stowed = isPlaced(own) ? [] : (findPlayer(view, own.side)?.hold.objects ?? []);
    for (const object of new Set(
      stowed.filter((id) => objectOfType(view.scenario.market, id, "heavy")),
    )) {
      for (const other of neighbours)
        if (other.number > own.number)
          commands.push({ type: "land-piece", object, figures: [figure, other.id] });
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
