// Each viewer's events have stamps of their own. A line's number in the record would not do as a
// cursor: its gaps would count the others' secret commands.
import { isDeepStrictEqual } from "node:util";
import { describe, eventsFor, type Done, type GameTypes, type Message } from "@pirate/core";
import { run, select } from "./database.js";
import type { AnyGame } from "./records.js";

type Seen = GameTypes["seenEvent"];

/** What a viewer has not seen yet. These follow the first `kept` of those that it has. */
export interface News {
  readonly kept: number;
  readonly events: Seen[];
  readonly messages: Message[];
  /** The `after` to ask with next. */
  readonly cursor: number;
}

const OWN = "WHERE game = ? AND viewer = ?";

function stampOf(id: string, viewer: string): number {
  return select<{ stamp: number }>(`SELECT stamp FROM viewers ${OWN}`, id, viewer)[0]?.stamp ?? 0;
}

function countOf(id: string, viewer: string): number {
  const sql = `SELECT place FROM seen ${OWN} ORDER BY stamp DESC LIMIT 1`;
  return (select<{ place: number }>(sql, id, viewer)[0]?.place ?? -1) + 1;
}

function tell(id: string, game: AnyGame, viewer: string, events: readonly Seen[]): void {
  let [stamp, place] = [stampOf(id, viewer), countOf(id, viewer)];
  for (const event of events) {
    const told = JSON.stringify([event, describe(game, event)]);
    run("INSERT INTO seen VALUES (?, ?, ?, ?, ?)", id, viewer, ++stamp, place++, told);
  }
  run(`UPDATE viewers SET stamp = ? ${OWN}`, stamp, id, viewer);
}

/** Says whether the viewer is new. The game must be whole. */
export function addViewer(id: string, game: AnyGame, viewer: string, hash: string | null): boolean {
  const sql = "INSERT INTO viewers VALUES (?, ?, ?, 0) ON CONFLICT DO NOTHING";
  if (run(sql, id, viewer, hash) === 0) return false;
  tell(id, game, viewer, eventsFor(game, viewer));
  return true;
}

/** After an undo, takes back the events that no longer stand. Gives those that follow the rest. */
function retract(id: string, viewer: string, before: AnyGame, after: AnyGame): Seen[] {
  const [old, now] = [eventsFor(before, viewer), eventsFor(after, viewer)];
  let kept = 0;
  while (kept < now.length && isDeepStrictEqual(old[kept], now[kept])) kept++;
  run(`DELETE FROM seen ${OWN} AND place >= ?`, id, viewer, kept);
  return now.slice(kept);
}

export function tellAll(id: string, before: AnyGame, { game, events }: Done<GameTypes>): void {
  const undone = game.steps < before.steps;
  for (const { viewer } of select<{ viewer: string }>(
    "SELECT viewer FROM viewers WHERE game = ?",
    id,
  )) {
    const fresh = undone ? retract(id, viewer, before, game) : eventsFor(game, viewer, events);
    tell(id, game, viewer, fresh);
  }
}

export function newsFor(id: string, viewer: string, after: number): News {
  const sql = `SELECT told FROM seen ${OWN} AND stamp > ? ORDER BY stamp`;
  const rows = select<{ told: string }>(sql, id, viewer, after);
  const told = rows.map((row) => JSON.parse(row.told) as [Seen, Message]);
  return {
    kept: countOf(id, viewer) - told.length,
    events: told.map(([event]) => event),
    messages: told.map(([, message]) => message),
    cursor: stampOf(id, viewer),
  };
}
