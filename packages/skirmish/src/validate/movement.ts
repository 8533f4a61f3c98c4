import { quote } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { mm, toXY } from "../geometry/plane.js";
import { isRefusal, refuse, type BareRefusal } from "../messages/refuse.js";
import { isMidMove, stepToward, type Crossing } from "../rules/climbing.js";
import { touching } from "../rules/contact.js";
import {
  crewOf,
  findPiece,
  findPlaced,
  findPlayer,
  isAboard,
  isPlaced,
  postOf,
} from "../rules/figures.js";
import { objectOfType } from "../content/market.js";
import { landingOf } from "../rules/movement.js";
import { pathRefusal, walkerOf } from "../rules/paths.js";
import { numbersRefusal, pointRefusal } from "../rules/points.js";
import type { Figure } from "../state.js";
import type { Board, SkirmishView } from "../view.js";
import { actingFigure } from "./gates.js";

/** SK-12, SK-40, SK-44: why a figure stays where it is, though it still has its move. */
function postRefusal(board: Board, figure: Figure): BareRefusal | undefined {
  const [post, params] = [postOf(board, figure), { figure: figure.id }];
  if (post === "at-post") return refuse("holds-post", "SK-12", params);
  if (post === "on-pile") return refuse("on-pile", "SK-44", params);
  return board.carried[figure.id] && refuse("relay", "SK-40", params);
}

export function unfinishedMove({ move }: Board): BareRefusal | undefined {
  return move?.open ? refuse("move-unfinished", "SK-14", { figure: move.figure }) : undefined;
}

/** SK-14: a figure that still has its move. */
function mover(view: SkirmishView, id: string): Figure | BareRefusal {
  const figure = actingFigure(view, id, "movement");
  if (isRefusal(figure)) return figure;
  const again = figure.done ? refuse("already-moved", "SK-14", { figure: id }) : undefined;
  return unfinishedMove(view) ?? again ?? postRefusal(view, figure) ?? figure;
}

/** SK-34. */
function escortRefusal(
  board: Board,
  figure: Figure,
  id: string | undefined,
): BareRefusal | undefined {
  if (id === undefined) return undefined;
  const wounded = findPlaced(board, id);
  if (wounded?.side !== figure.side || wounded.status !== "wounded") {
    return refuse("not-wounded-friend", "SK-34", { figure: id });
  }
  if (
    crewOf(board, figure.side).some(
      ({ role, status }) => role === "healer" && status === "standing",
    )
  )
    return refuse("has-healer", "SK-34");
  if (!isPlaced(figure) || !touching(board, figure, wounded))
    return refuse("not-in-contact", "SK-34");
  return wounded.done
    ? refuse("already-moved", "SK-34", { figure: id })
    : postRefusal(board, wounded);
}

export function rollMoveRefusal(
  view: SkirmishView,
  command: CommandOf<"roll-move">,
): BareRefusal | undefined {
  const figure = mover(view, command.figure);
  return isRefusal(figure) ? figure : escortRefusal(view, figure, command.escorting);
}

/** SK-18. Pushers who have not moved, and are in contact, reached the piece on an earlier turn. */
export function rollPushRefusal(
  view: SkirmishView,
  command: CommandOf<"roll-push">,
): BareRefusal | undefined {
  const piece = findPiece(view, command.piece);
  for (const id of command.figures) {
    const figure = actingFigure(view, id, "movement");
    if (isRefusal(figure)) return figure;
    if (!piece) return refuse("unknown-piece", "SK-18", { id: quote(command.piece) });
    if (!isPlaced(figure) || !touching(view, figure, piece))
      return refuse("not-in-contact", "SK-18");
    if (figure.done || figure.moved || piece.moved) return refuse("piece-just-reached", "SK-18");
    const fixed = postRefusal(view, figure);
    if (fixed) return fixed;
  }
  return command.figures[0] === command.figures[1]
    ? refuse("two-pushers", "SK-18")
    : unfinishedMove(view);
}

/** SK-18. */
export function landPieceRefusal(
  view: SkirmishView,
  { object, figures }: CommandOf<"land-piece">,
): BareRefusal | undefined {
  for (const id of figures) {
    const figure = mover(view, id);
    if (isRefusal(figure)) return figure;
    if (!isAboard(figure)) return refuse("not-aboard", "SK-18", { figure: id });
  }
  if (figures[0] === figures[1]) return refuse("two-pushers", "SK-18");
  const stowed = findPlayer(view, view.viewer)?.hold.objects.includes(object);
  if (!stowed || !objectOfType(view.scenario.market, object, "heavy"))
    return refuse("no-piece-aboard", "SK-18", { object });
  return landingOf(view, view.viewer, figures) ? undefined : refuse("no-room-to-land", "SK-18");
}

export function moveRefusal(
  view: SkirmishView,
  command: CommandOf<"move">,
): BareRefusal | undefined {
  const figure = actingFigure(view, command.figure, "movement");
  if (isRefusal(figure)) return figure;
  const { move } = view;
  if (!move?.open || !(move.pushers ?? [move.figure]).includes(figure.id)) {
    return (
      unfinishedMove(view) ??
      refuse(figure.done ? "already-moved" : "roll-first", "SK-14", { figure: figure.id })
    );
  }
  const allowance = mm(move.allowance);
  return (
    numbersRefusal(command.path) ??
    pathRefusal(walkerOf(view, figure, allowance, move), command.path.map(toXY), allowance)
  );
}

export function crossingRefusal(view: SkirmishView, command: Crossing): BareRefusal | undefined {
  const midMove = isMidMove(view, command);
  const figure = midMove
    ? actingFigure(view, command.figure, "movement")
    : mover(view, command.figure);
  if (isRefusal(figure)) {
    return figure.code === "already-moved" && command.type === "climb"
      ? refuse("climb-next-turn", "SK-16")
      : figure;
  }
  if (!isPlaced(figure)) return refuse("aboard", "SK-11", { figure: figure.id });
  if (command.type === "climb" && figure.moved) return refuse("climb-next-turn", "SK-16");
  const step = pointRefusal(view, command.toward) ?? stepToward(view, figure, toXY(command.toward));
  if (isRefusal(step)) return step;
  if (step.type !== command.type) {
    return step.type === "climb" ? refuse("must-climb", "SK-16") : refuse("must-descend", "SK-17");
  }
  if (!midMove) return escortRefusal(view, figure, command.escorting);
  const stranger = command.escorting !== undefined && command.escorting !== view.move?.escorting;
  return stranger ? refuse("already-moved", "SK-34", { figure: figure.id }) : undefined;
}
