import type { Colour } from "../content/scenario.js";
import { toPoint, toXY, type Point } from "../geometry/plane.js";
import type { Player } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type Board } from "../view.js";
import { placeMain } from "./dealing.js";
import { pileAt } from "./piles.js";
import { pileUnder, placementDue, placementRefusal, sceneryAt, spotHasRoom } from "./placements.js";
import type { Placement } from "./placements.js";

export function place(turn: SkirmishTurn, player: string, command: Placement): void {
  if (command.type === "place-main") return placeMain(turn, command.colour, command.spot, player);
  if (command.type === "place-scenery") {
    return turn.emit({
      type: "scenery-placed",
      player,
      piece: command.piece,
      terrain: sceneryAt(boardOf(turn), command),
    });
  }
  const pile = pileUnder(boardOf(turn), command)?.id ?? pileAt(turn, toPoint(toXY(command.at)));
  turn.emit({ type: "token-placed", player, colour: command.colour, main: false, pile });
}

/** Two dice choose among 36 columns, and two more among 36 rows. */
const CELLS = 36;
/** Coprime with the number of cells, so that stepping by it visits them all, far apart. */
const STRIDE = 467;

function cellAt({ scenario: { table } }: Board, index: number): Point {
  const [column, row] = [index % CELLS, Math.floor(index / CELLS) % CELLS];
  return toPoint(
    toXY([((column + 0.5) * table.width) / CELLS, ((row + 0.5) * table.depth) / CELLS]),
  );
}

/** SK-7: a placement made for a player, at the first legal place from one that open dice choose. */
function placeFor(turn: SkirmishTurn, player: string, type: Placement["type"]): void {
  const board = boardOf(turn);
  const { main, scenery, extra } = board.unplaced;
  const left = type === "place-main" ? main : extra;
  const colour: Colour = left.blue >= left.red ? "blue" : "red";
  if (type === "place-main") {
    const spot = board.scenario.spots.findIndex((_, index) => spotHasRoom(board, index, colour));
    return place(turn, player, { type, colour, spot });
  }
  const piece = scenery[0] ?? 0;
  const first = turn.roll(4, "placement").faces.reduce((index, face) => index * 6 + face - 1, 0);
  for (let tried = 0; tried < CELLS * CELLS; tried++) {
    const at = cellAt(board, first + tried * STRIDE);
    const turns = ((first + tried) % 4) as 0 | 1 | 2 | 3;
    const command: Placement =
      type === "place-extra" ? { type, colour, at } : { type, piece, at, turns };
    if (!placementRefusal(board, command)) return place(turn, player, command);
  }
  turn.emit({ type: "left-out", ...(type === "place-extra" ? { colour } : { piece }) });
}

/** Goes round the table from the seat after `last`, and gives whether a player must now place. */
export function callPlacer(turn: SkirmishTurn, last: string | null, again = false): boolean {
  let seat = turn.state.players.findIndex(({ id }) => id === last) + (again ? 0 : 1);
  for (let due = placementDue(turn.state); due; due = placementDue(turn.state), seat++) {
    const { players, settings } = turn.state;
    const { id, autoPlace, out } = players[seat % players.length] as Player;
    if (out) continue;
    if (!autoPlace && settings.placement === "turns") {
      turn.emit({ type: "placer-called", player: id });
      return true;
    }
    placeFor(turn, id, due);
  }
  return false;
}

/** SK-11: the highest first. Those who tie roll again, among themselves. */
export function rollOrder(turn: SkirmishTurn): void {
  type Rolls = { player: string; faces: number[] }[];
  const ranked = (rolls: Rolls): Rolls => {
    for (const { faces } of rolls) faces.push(turn.roll(1, "order").total);
    return [6, 5, 4, 3, 2, 1]
      .map((face) => rolls.filter(({ faces }) => faces.at(-1) === face))
      .flatMap((tied) => (tied.length > 1 ? ranked(tied) : tied));
  };
  turn.emit({
    type: "order-rolled",
    rolls: ranked(turn.state.players.map(({ id }) => ({ player: id, faces: [] }))),
  });
}
