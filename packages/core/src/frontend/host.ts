import { refused } from "../admission.js";
import { refuse } from "../catalogues.js";
import { advance, dispatch, rollThrough, type Result, type Roller } from "../dispatch.js";
import { PirateError } from "../errors.js";
import { internalsOf, outcomeOf, type Game } from "../game.js";
import { redo, undo } from "../history.js";
import { firstDifference } from "../json.js";
import { whyNotRedo, whyNotUndo } from "../log.js";
import { linesSince } from "../records/write.js";
import type { GameTypes } from "../ruleset.js";
import { describe, eventsFor, view } from "../views.js";
import type { Connection, Reply, Request, Update } from "./connection.js";

/** How a host rolls and saves. */
export interface HostOptions<T extends GameTypes> {
  /** Needed when the game's dice are the table's. */
  readonly roll?: Roller;
  /**
   * Awaited before anyone hears of a change, with the lines to append to the record. If it throws,
   * the game stays as it was.
   */
  readonly save?: (lines: string, game: Game<T>) => void | Promise<void>;
}

/** Keeps the current game, and plays its viewers' requests one at a time. */
export interface Host<T extends GameTypes> {
  readonly game: Game<T>;
  /** A line for one seat, or for a spectator under any other name. */
  connect(viewer: string): Connection<T>;
  /** Plays any automatic commands that are due. Call it after loading a record. */
  advance(): Promise<Reply>;
  /** Undoes the last command, whoever sent it and whatever it rolled. */
  forceUndo(): Promise<Reply>;
}

function noRoller(): never {
  throw new PirateError("no-roller", 'This game uses the table\'s dice: give a "roll" option.');
}

function answer<T extends GameTypes>(game: Game<T>, actor: string, request: Request<T>): Result<T> {
  // It may have come over a network, and be anything.
  switch ((request as Request<T> | undefined)?.type) {
    case "command":
      return dispatch(game, (request as { command: T["command"] }).command, { actor });
    case "undo":
      return undo(game, { actor });
    case "redo":
      return redo(game, { actor });
    default: {
      const problem = 'A request\'s type is "command", "undo" or "redo".';
      return refused(refuse("malformed-command", null, { problem }));
    }
  }
}

/** Tells a listener of the events that an actor brought about; given none, of all that stand. */
type Feed<T extends GameTypes> = (
  game: Game<T>,
  events?: readonly T["event"][],
  actor?: string,
) => void;

function feed<T extends GameTypes>(viewer: string, listener: (update: Update<T>) => void): Feed<T> {
  let sent = 0;
  let last: object | undefined;
  return (game, fresh, actor) => {
    const { log } = internalsOf(game);
    const events = eventsFor(game, viewer, fresh);
    const kept = fresh ? sent : 0;
    const now = { view: view(game, viewer), outcome: outcomeOf(game) ?? null };
    // An update that only withdrew an undo would still tell that something secret has happened.
    if (actor !== viewer && kept + events.length === sent && !firstDifference(last, now)) return;
    [sent, last] = [kept + events.length, now];
    const messages = events.map((event) => describe(game, event));
    const canUndo = !whyNotUndo(game.ruleset, log, { actor: viewer });
    const canRedo = !whyNotRedo(log, viewer);
    listener({
      ...now,
      actions: game.ruleset.actions(now.view),
      canUndo,
      canRedo,
      kept,
      events,
      messages,
    });
  };
}

/** Hosts a game for any number of viewers, in a page or on a server. */
export function createHost<T extends GameTypes>(
  first: Game<T>,
  { roll = noRoller, save }: HostOptions<T> = {},
): Host<T> {
  let game = first;
  let queue: Promise<unknown> = Promise.resolve();
  const feeds = new Set<Feed<T>>();

  function enqueue(change: () => Result<T>, actor?: string): Promise<Reply> {
    const reply = queue.then(async (): Promise<Reply> => {
      const result = await rollThrough(change(), roll);
      if (result.status === "refused") return result;
      if (result.game !== game) await save?.(linesSince(game, result.game), result.game);
      const fresh = result.game.steps < game.steps ? undefined : result.events;
      game = result.game;
      const failures: unknown[] = [];
      for (const tell of [...feeds]) {
        // One broken listener must not leave the others a command behind.
        try {
          tell(game, fresh, actor);
        } catch (error) {
          failures.push(error);
        }
      }
      if (failures.length) throw failures[0];
      return { status: "done" };
    });
    queue = reply.catch(() => undefined);
    return reply;
  }

  return {
    get game() {
      return game;
    },
    connect: (viewer) => ({
      listen(listener) {
        const tell = feed(viewer, listener);
        tell(game);
        feeds.add(tell);
        return () => void feeds.delete(tell);
      },
      request: (request) => enqueue(() => answer(game, viewer, request), viewer),
    }),
    advance: () => enqueue(() => advance(game)),
    forceUndo: () => enqueue(() => undo(game, { force: true })),
  };
}
