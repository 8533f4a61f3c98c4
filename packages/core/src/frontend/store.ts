import type { Game } from "../game.js";
import type { GameTypes } from "../ruleset.js";
import type { Connection, Reply, Snapshot } from "./connection.js";
import { createHost, type HostOptions } from "./host.js";

/** All that a frontend needs of a game, local or remote. Its functions may be passed unbound. */
export interface Store<T extends GameTypes> {
  /** The same object until something changes, as React's `useSyncExternalStore` needs. */
  readonly getSnapshot: () => Snapshot<T>;
  /** Gives the function that unsubscribes. */
  readonly subscribe: (listener: (snapshot: Snapshot<T>) => void) => () => void;
  /** Plays a command for this viewer. */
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
  /** By default, the first seat. */
  readonly viewer?: string;
}

/** A store on a game of its own, or on a connection to a host. */
export function createStore<T extends GameTypes>(
  game: Game<T>,
  options?: StoreOptions<T>,
): Store<T>;
export function createStore<T extends GameTypes>(connection: Connection<T>): Store<T>;
export function createStore<T extends GameTypes>(
  from: Game<T> | Connection<T>,
  options: StoreOptions<T> = {},
): Store<T> {
  const connection =
    "listen" in from
      ? from
      : createHost(from, options).connect(
          options.viewer ?? from.ruleset.seats(from.state)[0] ?? "",
        );
  const listeners = new Set<(snapshot: Snapshot<T>) => void>();
  let snapshot: Snapshot<T> | undefined;

  const close = connection.listen(({ kept, ...update }) => {
    const next = Object.freeze({
      ...update,
      events: [...(snapshot?.events.slice(0, kept) ?? []), ...update.events],
      messages: [...(snapshot?.messages.slice(0, kept) ?? []), ...update.messages],
    });
    snapshot = next;
    for (const listener of [...listeners]) listener(next);
  });
  if (!snapshot)
    throw new TypeError("A connection must give its first update as it is listened to.");

  return {
    getSnapshot: () => snapshot as Snapshot<T>,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send: (command) => connection.request({ type: "command", command }),
    undo: () => connection.request({ type: "undo" }),
    redo: () => connection.request({ type: "redo" }),
    close,
  };
}
