import { createStore, SPECTATOR } from "@pirate/core";
import type { Ticket } from "@pirate/example-multiplayer/client";
import { cell } from "../shell/cell.js";
import { keep, recall } from "../shell/storage.js";
import type { Session, Trouble } from "./session.js";

/** Loaded only by those who play on a server. */
export const client = () => import("@pirate/example-multiplayer/client");

/** A seat that this browser has taken. */
export interface Kept extends Ticket {
  readonly server: string;
  /** All of its processes, in case that one is gone. */
  readonly servers?: readonly string[];
  readonly seat?: string;
}

/** The seats that this browser can go back to, the latest first. */
export function keptSeats(): Kept[] {
  try {
    return [...(JSON.parse(recall("skirmish.seats") ?? "[]") as Kept[])];
  } catch {
    return [];
  }
}

function remember(kept: Kept): void {
  const others = keptSeats().filter(({ token }) => token !== kept.token);
  if (kept.token) keep("skirmish.seats", JSON.stringify([kept, ...others]));
}

/** Joins a game on a server, in a ticket's seat or else to watch. `explain` words a refusal. */
export async function joinServer(kept: Kept, explain: (error: Error) => string): Promise<Session> {
  const { server, servers = [], game, token } = kept;
  // First, so that a line that drops now does not lose the seat.
  remember(kept);
  const trouble = cell<Trouble>(undefined);
  const onLine = (online: boolean): void => trouble.set(online ? undefined : "offline");
  const onEnd = (reason: Error): void => trouble.set(new Error(explain(reason)));
  const { connect } = await client();
  const connection = await connect([server, ...servers], { game, token }, { onLine, onEnd });
  const store = createStore(connection);
  const seat = store.getSnapshot().view.viewer;
  remember({ ...kept, seat, servers: connection.servers() });
  const query = new URLSearchParams({ server, game });
  return {
    id: Math.random(),
    seats: new Map(seat === SPECTATOR ? [] : [[seat, store]]),
    common: store,
    trouble,
    invitation: `${location.href.split("#")[0]}#/skirmish?${query}`,
    close: connection.close,
  };
}
