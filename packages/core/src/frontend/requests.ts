import { refused } from "../admission.js";
import { refuse } from "../catalogues.js";
import { dispatch, type Result } from "../dispatch.js";
import type { Game } from "../game.js";
import { redo, undo } from "../history.js";
import { firstDifference, isMapping } from "../json.js";
import type { Logged } from "../log.js";
import type { GameTypes } from "../ruleset.js";
import type { Request } from "./connection.js";

/** It may have come over a network, and be anything. */
function problemWith(request: unknown): string | undefined {
  if (!isMapping(request) || !["command", "undo", "redo"].includes(request.type as string)) {
    return 'A request\'s type is "command", "undo" or "redo".';
  }
  const { serial = 0 } = request;
  return Number.isInteger(serial) ? undefined : "A request's serial is a whole number.";
}

function repeats<T extends GameTypes>(
  { ruleset }: Game<T>,
  request: Request<T>,
  played: Logged<T>,
): boolean {
  if ("travel" in played) return request.type in played.travel;
  if (request.type !== "command") return false;
  return !firstDifference(played.command, ruleset.schemas.command.safeParse(request.command).data);
}

/** What comes of a request from a seat, whose earlier ones were `played`. */
export function answer<T extends GameTypes>(
  game: Game<T>,
  actor: string,
  played: readonly Logged<T>[],
  request: Request<T>,
): Result<T> {
  const problem = problemWith(request);
  if (problem) return refused(refuse("malformed-command", null, { problem }));
  const { serial = played.length } = request;
  if (serial !== played.length) {
    const earlier = played[serial];
    if (earlier && repeats(game, request, earlier)) return { status: "done", game, events: [] };
    return refused(refuse("stale", null));
  }
  if (request.type === "command") return dispatch(game, request.command, { actor });
  return request.type === "undo" ? undo(game, { actor }) : redo(game, { actor });
}
