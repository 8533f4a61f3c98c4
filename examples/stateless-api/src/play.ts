import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { advance, dispatchRequest, PirateError, refusalsFrom, resumePending } from "@pirate/core";
import type { GameTypes, NeedsDice, Reply, Request, Result, SavedPending } from "@pirate/core";
import { run } from "./database.js";
import { tellAll } from "./news.js";
import { presentGame, saveGame, wholeGame, type AnyGame, type Stored } from "./records.js";

export type Asked = Exclude<Request<GameTypes>, { type: "refresh" }>;
export type Answer = Reply | { readonly status: "needs-dice" };

/** What `games.pending` holds. */
interface Waiting {
  /** Names this roll, so that faces which are sent twice do not answer the next one too. */
  readonly roll: string;
  readonly request: NeedsDice<GameTypes>["request"];
  /** The seat and its request, to know a repeat by. */
  readonly cause: unknown;
  readonly pending: SavedPending;
}

const refuse = refusalsFrom({
  "refusal.dice-first": "A command is waiting for the table's dice: try again after it.",
  "refusal.other-roll": "That roll is not the one that is due: ask which is.",
  "refusal.dropped": "The command that waited cannot go on, and must be sent again. {why}",
});

const refused = (...reason: Parameters<typeof refuse>): Reply => ({
  status: "refused",
  reasons: [refuse(...reason)],
});

export function waitingIn({ pending }: Stored): Waiting | undefined {
  return pending === null ? undefined : (JSON.parse(pending) as Waiting);
}

function setWaiting(id: string, waiting?: Waiting): void {
  run("UPDATE games SET pending = ? WHERE id = ?", waiting ? JSON.stringify(waiting) : null, id);
}

/** Stores what came of a command. The answer never holds the result's game or events. */
function settle(id: string, before: AnyGame, result: Result<GameTypes>, cause: unknown): Answer {
  if (result.status === "needs-dice") {
    const { request, pending } = result;
    setWaiting(id, { roll: randomUUID(), request, cause, pending: pending.toJSON() });
    return { status: "needs-dice" };
  }
  setWaiting(id);
  if (result.status === "refused") return result;
  if (result.game !== before) {
    saveGame(id, before, result.game);
    tellAll(id, before, result);
  }
  return { status: "done" };
}

/** Plays whatever the rules do before any player. */
export function begin(id: string, game: AnyGame): void {
  settle(id, game, advance(game), null);
}

export function play(stored: Stored, actor: string, request: Asked): Answer {
  let game = presentGame(stored);
  let result = dispatchRequest(game, request, { actor });
  if (result.status === "refused" && result.reasons[0]?.code === "needs-record") {
    // An undo, a redo or an old repeat, which reaches back past the checkpoint.
    game = wholeGame(stored);
    result = dispatchRequest(game, request, { actor });
  }
  if (result.status === "refused") return result;
  if (result.status === "done" && result.game === game) return { status: "done" };

  const [waiting, cause] = [waitingIn(stored), { actor, request }];
  if (!waiting) return settle(stored.id, game, result, cause);
  // If another command could displace it, a bad roll could be thrown away.
  const repeated = isDeepStrictEqual(waiting.cause, cause);
  return repeated ? { status: "needs-dice" } : refused("dice-first", null);
}

export function supply(stored: Stored, roll: string, faces: readonly number[]): Answer {
  const waiting = waitingIn(stored);
  if (waiting?.roll !== roll) return refused("other-roll", null);
  const game = presentGame(stored);
  let result: Result<GameTypes>;
  try {
    result = resumePending(game, waiting.pending);
  } catch (error) {
    if (!(error instanceof PirateError)) throw error;
    // The rules were upgraded while it waited.
    setWaiting(stored.id);
    return refused("dropped", null, { why: error.message });
  }
  if (result.status === "needs-dice") result = result.pending.supply(faces);
  if (result.status === "refused" && result.reasons[0]?.code === "bad-faces") return result;
  return settle(stored.id, game, result, waiting.cause);
}
