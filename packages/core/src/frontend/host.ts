import { namedViewer } from "../actors.js";
import { refused, type Refused } from "../admission.js";
import { refuse } from "../catalogues.js";
import { advance, rollThrough, type Done, type Result, type Roller } from "../dispatch.js";
import { PirateError } from "../errors.js";
import { internalsOf, type Game } from "../game.js";
import { undo } from "../history.js";
import { itemsFrom } from "../list.js";
import type { Logged } from "../log.js";
import { linesFrom } from "../records/write.js";
import type { GameTypes } from "../ruleset.js";
import type { Connection, Reply } from "./connection.js";
import { Feed } from "./feed.js";
import { isolated } from "./listeners.js";
import { answer } from "./requests.js";

/** How a host rolls, saves and reports. */
export interface HostOptions<T extends GameTypes> {
  /** Needed when the game's dice are the table's. */
  readonly roll?: Roller;
  /**
   * Awaited before anyone hears of a change, with the lines to append to the record. If it throws,
   * the game stays as it was, and the next lines replace whatever it wrote.
   */
  readonly save?: (lines: string, game: Game<T>) => void | Promise<void>;
  /** Is given what a listener throws. By default, that goes to `console.error`. */
  readonly onError?: (error: unknown) => void;
}

/** Keeps the current game, and plays its viewers' requests one at a time. */
export interface Host<T extends GameTypes> {
  readonly game: Game<T>;
  /** A line for one seat, or for a spectator under any other name. */
  connect(viewer: string): Connection<T>;
  /** Plays any automatic commands that are due. Call it after loading a record. */
  advance(): Promise<Reply>;
  /** Undoes the last command, whoever sent it, whatever it rolled, and even if it waits for dice. */
  forceUndo(): Promise<Reply>;
}

function noRoller(): never {
  throw new PirateError("no-roller", 'This game uses the table\'s dice: give a "roll" option.');
}

/** Hosts a game for any number of viewers, in a page or on a server. */
export function createHost<T extends GameTypes>(
  first: Game<T>,
  { roll = noRoller, save, onError }: HostOptions<T> = {},
): Host<T> {
  let game = first;
  let queue: Promise<unknown> = Promise.resolve();
  const feeds = new Set<Feed<T>>();
  /** Each seat's requests that were played. Their number is its serial. */
  const played = new Map<string | undefined, Logged<T>[]>();
  const playedBy = (seat: string): Logged<T>[] => played.get(seat) ?? [];
  let logged = 0;
  /** Lines that `save` threw on, and so may or may not have written. */
  const unsure = new Set<string>();
  /** The forced undos that wait their turn, and whether each has met a command waiting for dice. */
  const forcing: { spent: boolean }[] = [];
  let interrupt: (() => void) | undefined;

  function moveTo(next: Game<T>): void {
    game = next;
    for (const entry of itemsFrom(internalsOf(game).log.entries, logged)) {
      if (!played.get(entry.actor)?.push(entry)) played.set(entry.actor, [entry]);
      logged++;
    }
  }

  async function store(next: Game<T>): Promise<void> {
    const lines = linesFrom(next, logged);
    const retry = [...unsure].some((earlier) => earlier !== lines);
    unsure.add(lines);
    await save?.(retry ? linesFrom(next, logged, true) : lines, next);
    unsure.clear();
  }

  /** The table may never answer, so a forced undo does not wait for it. */
  function rolled(result: Result<T>): Promise<Done<T> | Refused> {
    return new Promise((resolve, reject) => {
      if (result.status !== "needs-dice") return resolve(result);
      let stopped = false;
      interrupt = () => {
        const force = forcing.find(({ spent }) => !spent) ?? forcing[0];
        if (!force) return;
        stopped = force.spent = true;
        resolve(refused(refuse("cancelled", null)));
      };
      interrupt();
      // No faces end the command, where a late answer would have the table asked for more.
      rollThrough(result, (...asked) => (stopped ? [] : roll(...asked))).then(resolve, reject);
    });
  }

  function enqueue(change: () => Result<T>): Promise<Reply> {
    const reply = queue.then(async (): Promise<Reply> => {
      const result = await rolled(change()).finally(() => (interrupt = undefined));
      if (result.status === "refused") return result;
      if (result.game === game) return { status: "done" };
      if (save) await store(result.game);
      const fresh = result.game.steps < game.steps ? undefined : result.events;
      moveTo(result.game);
      for (const feed of [...feeds]) {
        const update = feed.next(game, playedBy(feed.viewer).length, fresh);
        if (update) feed.behind = !isolated(() => feed.listener(update), onError);
      }
      return { status: "done" };
    });
    queue = reply.catch(() => undefined);
    return reply;
  }

  moveTo(first);
  return {
    get game() {
      return game;
    },
    connect(name) {
      const viewer = namedViewer(game, name);
      return {
        listen(listener) {
          const feed = new Feed(viewer, listener);
          const update = feed.next(game, playedBy(viewer).length);
          if (update) listener(update);
          feeds.add(feed);
          return () => void feeds.delete(feed);
        },
        request: (request) => enqueue(() => answer(game, viewer, playedBy(viewer), request)),
      };
    },
    advance: () => enqueue(() => advance(game)),
    forceUndo() {
      forcing.push({ spent: false });
      interrupt?.();
      return enqueue(() =>
        forcing.shift()?.spent ? { status: "done", game, events: [] } : undo(game, { force: true }),
      );
    },
  };
}
