import { mm, overlap, within, type Disc, type Point, type XY } from "../geometry/plane.js";
import { NPCS, type Figure, type Piece, type Pile, type Player } from "../state.js";
import { placeOf } from "../state/lookup.js";
import { CONTACT, fits, groundOf, nothingBetween, type Ground } from "../table/ground.js";
import type { Board, SkirmishView } from "../view.js";
import { figuresNear } from "./neighbours.js";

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

/** SK-1: a gap of at most 1 cm, on one level, with no obstacle between. */
export function inContact(ground: Ground, a: Disc, b: Disc): boolean {
  return within(a, b, CONTACT) && nothingBetween(ground, a, b);
}

export function touching(
  board: Board,
  a: Placed | Pile | Piece,
  b: Placed | Pile | Piece,
): boolean {
  const one = bodyOf(a);
  const other = bodyOf(b);
  return within(one, other, CONTACT) && nothingBetween(groundUnder(board), one, other);
}

/** The other figures in contact with a body. */
export function figuresTouching(board: Board, body: Body): Placed[] {
  const ground = groundUnder(board);
  return figuresNear(board, body, CONTACT).filter(
    (figure) => figure.id !== body.id && inContact(ground, body, bodyOf(figure)),
  );
}

/** The figures and red tokens within `reach`: what a base may not be put on. */
export function occupantsNear(board: Board, centre: Disc, reach: number): Body[] {
  const occupants = figuresNear(board, centre, reach).map(bodyOf);
  for (const pile of board.piles) {
    if (pile.red > 0 && within(centre, bodyOf(pile), reach)) occupants.push(bodyOf(pile));
  }
  return occupants;
}

export function isClearOf(occupants: readonly Disc[], { x, y }: XY, r: number): boolean {
  const base = { x, y, r };
  return !occupants.some((other) => overlap(base, other));
}

export function isFree(ground: Ground, occupants: readonly Disc[], p: XY, r: number): boolean {
  return isClearOf(occupants, p, r) && fits(ground, p, r);
}

export function hasObjects({ blue, objects, gold }: Pile): boolean {
  return blue > 0 || objects.length > 0 || gold > 0;
}

/** SK-6, SK-49: whether a character, face down or up, is on a pile. */
export function isGuarded({ figures }: Things, pile: Pile): boolean {
  return pile.red > 0 || figures.some(({ guarding }) => guarding === pile.id);
}

export function canCure({ role, status }: Figure): boolean {
  return (role === "healer" || role === "magician") && status === "standing";
}
