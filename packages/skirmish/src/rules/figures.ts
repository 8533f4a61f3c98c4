import { mm, type Disc, type Point } from "../geometry/plane.js";
import { NPCS, type Figure, type Piece, type Pile, type Player } from "../state.js";
import { placeOf } from "../state/lookup.js";
import { groundOf, type Ground } from "../table/ground.js";
import type { Board, SkirmishView } from "../view.js";
import { GOLD_PER_PLACE } from "./load.js";

/** SK-1: the radius of a token, and of a heavy piece, in millimetres. */
export const TOKEN = 15;

/** Where a figure, a pile or a piece is. */
export interface Body extends Disc {
  readonly id: string;
  /** A figure's side. */
  readonly side: string | undefined;
}

/** A figure that is on the table. */
export type Placed = Figure & { at: Point };

type Things = Pick<Board, "figures">;

export function groundUnder({ scenario, scenery }: Board): Ground {
  return groundOf(scenario.table, scenery);
}

export function findFigure({ figures }: Things, id: string | undefined): Figure | undefined {
  const place = id === undefined ? -1 : placeOf(figures, id);
  return place < 0 ? undefined : figures[place];
}

export function findPlaced(things: Things, id: string | undefined): Placed | undefined {
  const figure = findFigure(things, id);
  return figure && isPlaced(figure) ? figure : undefined;
}

/** For an id that `validate` or the rules have vouched for. */
export function figureOf(things: Things, id: string): Figure {
  return findFigure(things, id) as Figure;
}

export function findPile(
  { piles }: Pick<Board, "piles">,
  id: string | undefined,
): Pile | undefined {
  return piles.find((pile) => pile.id === id);
}

export function findPiece(
  { pieces }: Pick<Board, "pieces">,
  id: string | undefined,
): Piece | undefined {
  return pieces.find((piece) => piece.id === id);
}

export function findPlayer({ players }: Pick<Board, "players">, id: string): Player | undefined {
  return players.find((player) => player.id === id);
}

export function crewOf({ figures }: Things, side: string): Figure[] {
  return figures.filter((figure) => figure.side === side);
}

/** The side that a viewer plays. */
export function sideOf({ viewer, keeper }: SkirmishView): string {
  return viewer === keeper ? NPCS : viewer;
}

export function isPlaced(figure: Figure): figure is Placed {
  return figure.at !== null;
}

export function isAboard(figure: Figure): boolean {
  return figure.at === null && figure.status === "standing";
}

export function radiusOf({ base }: { readonly base: number }): number {
  return mm(base) / 2;
}

export function bodyOf(thing: Placed | Pile | Piece): Body {
  const x = mm(thing.at[0]);
  const y = mm(thing.at[1]);
  return "side" in thing
    ? { x, y, r: radiusOf(thing), id: thing.id, side: thing.side }
    : { x, y, r: TOKEN, id: thing.id, side: undefined };
}

export function hasObjects({ blue, objects, gold }: Pile): boolean {
  return blue > 0 || objects.length > 0 || gold > 0;
}

/** SK-49: to an NPC, less than 25 gold is no object. */
export function isWorthGuarding({ blue, objects, gold }: Pile): boolean {
  return blue > 0 || objects.length > 0 || gold >= GOLD_PER_PLACE;
}

/** SK-6, SK-49: whether a character, face down or up, is on a pile. */
export function isGuarded({ figures }: Things, pile: Pile): boolean {
  return (
    pile.red > 0 || (isWorthGuarding(pile) && figures.some(({ guarding }) => guarding === pile.id))
  );
}

/** SK-12, SK-44: why an NPC may not move, whoever runs it. */
export function postOf(
  board: Board,
  { orders, guarding }: Figure,
): "at-post" | "on-pile" | undefined {
  if (orders === "guard") return "at-post";
  const pile = findPile(board, guarding);
  return pile && isWorthGuarding(pile) ? "on-pile" : undefined;
}

/** SK-50: the seat that runs the NPCs, unless the rules do. */
export function keeperOf({
  keeper,
  keeperOut,
}: Pick<Board, "keeper" | "keeperOut">): string | null {
  return keeperOut ? null : keeper;
}

export function canCure({ role, status }: Figure): boolean {
  return (role === "healer" || role === "magician") && status === "standing";
}
