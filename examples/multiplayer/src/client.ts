import { connectStore, type Connection, type Reply, type Update } from "@pirate/core";
import type { Skirmish } from "@pirate/skirmish";
import { Client, type Room } from "colyseus.js";
import { MOST_BYTES, type Answer, type NewGame, type Question, type Ticket } from "./protocol.js";

export type { NewGame, Ticket };

async function post(server: string, path: string, body: unknown = {}): Promise<Ticket> {
  const url = `${server.replace(/^ws/, "http").replace(/\/$/, "")}${path}`;
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const answer = (await response.json()) as Ticket & { error?: string };
  if (!response.ok) throw Object.assign(new Error(answer.error), { code: response.status });
  return answer;
}

/** Has the server make a game. Gives its id: whoever is told it may take a free seat, or watch. */
export async function openGame(server: string, game: NewGame): Promise<string> {
  return (await post(server, "/games", game)).game;
}

/** Takes a game's first free seat. Keep the ticket: it is the only way back to that seat. */
export function takeSeat(server: string, game: string): Promise<Ticket> {
  return post(server, `/games/${encodeURIComponent(game)}/seats`);
}

/** A line to a game on a server. Give it to `createStore`. */
export interface RemoteConnection extends Connection<Skirmish> {
  /** Leaves, and stops reconnecting. */
  close(): void;
}

/** How to follow the state of the line. */
export interface ConnectOptions {
  /** Told when the line drops, and when it is back and the game is up to date. */
  readonly onLine?: (online: boolean) => void;
}

/**
 * Joins a game, and rejoins it whenever the line drops. A request that is unanswered at that moment
 * rejects and is not sent again: the next update shows whether it was played.
 */
export async function connect(
  server: string,
  ticket: Ticket,
  { onLine }: ConnectOptions = {},
): Promise<RemoteConnection> {
  const waiting = new Map<number, { resolve(reply: Reply): void; reject(error: Error): void }>();
  let hear: (update: Update<Skirmish>) => void;
  let room: Room | undefined;
  let [asked, closed] = [0, false];

  async function join(): Promise<void> {
    const joined = await new Client(server).joinOrCreate("skirmish", ticket);
    joined.onMessage("answer", ({ id, reply }: Answer) => {
      waiting.get(id)?.resolve(reply);
      waiting.delete(id);
    });
    await new Promise<void>((resolve, reject) => {
      joined.onMessage("update", (update: Update<Skirmish>) => {
        room = joined;
        resolve();
        hear(update);
      });
      joined.onLeave(() => {
        const lost = new Error("The line to the server dropped.");
        if (room !== joined) return reject(lost);
        room = undefined;
        for (const request of waiting.values()) request.reject(lost);
        waiting.clear();
        if (!closed) void rejoin();
      });
    });
    if (closed) void joined.leave();
  }

  async function rejoin(): Promise<void> {
    onLine?.(false);
    for (let delay = 100; !room; delay = Math.min(2 * delay, 3000)) {
      await new Promise((resolve) => setTimeout(resolve, delay * (1 + Math.random())));
      if (closed) return;
      await join().catch(() => undefined);
    }
    if (!closed) onLine?.(true);
  }

  const line: RemoteConnection = {
    listen: (listener) => ((hear = listener), line.close),
    request: (request) =>
      new Promise((resolve, reject) => {
        if (!room || closed) throw new Error("The line to the server is down.");
        const question: Question = { id: ++asked, request };
        const bytes = new TextEncoder().encode(JSON.stringify(question));
        // Colyseus adds a few bytes of its own.
        if (bytes.length > MOST_BYTES - 8)
          throw new RangeError("This request is too long to send.");
        waiting.set(question.id, { resolve, reject });
        room.sendBytes("ask", bytes);
      }),
    close() {
      closed = true;
      void room?.leave();
    },
  };
  const [store] = await Promise.all([connectStore(line), join()]);
  return {
    ...line,
    // The store has applied the patches, so a listener may come at any time.
    listen: (listener) => store.subscribe((snapshot) => listener({ ...snapshot, id: "", kept: 0 })),
  };
}
