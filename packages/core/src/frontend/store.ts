import { namedViewer, unnamed } from "../actors.js";
import { shareUnchanged } from "../freezing.js";
import type { Game } from "../game.js";
import { isMapping } from "../json.js";
import type { GameTypes } from "../ruleset.js";
import type { Connection, Reply, Request, Snapshot } from "./connection.js";
import { createHost, type HostOptions } from "./host.js";
import { isolated } from "./listeners.js";

/** All that a frontend needs of a game, local or remote. Its functions may be passed unbound. */
export interface Store<T extends GameTypes> {
  /** Frozen. It, and each of its parts, is the same object until that changes. */
  readonly getSnapshot: () => Snapshot<T>;
  /** Gives the function that unsubscribes. */
  readonly subscribe: (listener: (snapshot: Snapshot<T>) => void) => () => void;
  /** Plays a command for this viewer, unless another was sent from the same snapshot and played. */
  readonly send: (command: T["command"]) => Promise<Reply>;
  /** Takes back this viewer's last command. */
  readonly undo: () => Promise<Reply>;
  /** Brings back what this viewer undid. */
  readonly redo: () => Promise<Reply>;
  /** Stops listening to the host. */
  readonly close: () => void;
}

/** For a store that keeps a game of its own. */
export interface StoreOptions<T extends GameTypes> extends HostOptions<T> {
  /** By default, the first seat. A game master with players must be named. */
  readonly viewer?: string;
}

function viewerOf<T extends GameTypes>(game: Game<T>, options: StoreOptions<T>): string {
  if (!isMapping(options)) return namedViewer(game, undefined);
  if ("viewer" in options) return namedViewer(game, options.viewer);
  return unnamed(game, game.ruleset.seats(game.state)[0] ?? "");
}

/** A store on a game of its own, or on a connection to a host. */
export function createStore<T extends GameTypes>(
  game: Game<T>,
  options?: StoreOptions<T>,
): Store<T>;
export function createStore<T extends GameTypes>(
  connection: Connection<T>,
  options?: Pick<HostOptions<T>, "onError">,
): Store<T>;
export function createStore<T extends GameTypes>(
  from: Game<T> | Connection<T>,
  options: StoreOptions<T> = {},
): Store<T> {
  const connection =
    "listen" in from ? from : createHost(from, options).connect(viewerOf(from, options));
  const listeners = new Set<(snapshot: Snapshot<T>) => void>();
  let snapshot: Snapshot<T> | undefined;

  const close = connection.listen(({ kept, ...update }) => {
    const next = shareUnchanged(snapshot, {
      ...update,
      events: [...(snapshot?.events.slice(0, kept) ?? []), ...update.events],
      messages: [...(snapshot?.messages.slice(0, kept) ?? []), ...update.messages],
    });
    if (next === snapshot) return;
    snapshot = next;
    for (const listener of [...listeners]) isolated(() => listener(next), options.onError);
  });
  if (!snapshot)
    throw new TypeError("A connection must give its first update as it is listened to.");

  const getSnapshot = (): Snapshot<T> => snapshot as Snapshot<T>;
  const ask = (request: Request<T>): Promise<Reply> =>
    connection.request({ ...request, serial: getSnapshot().serial });
  return {
    getSnapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send: (command) => ask({ type: "command", command }),
    undo: () => ask({ type: "undo" }),
    redo: () => ask({ type: "redo" }),
    close,
  };
}
