import { freezeJson } from "../freezing.js";
import { internalsOf, outcomeOf, type Game } from "../game.js";
import { firstDifference } from "../json.js";
import type { GameTypes } from "../ruleset.js";
import { redoFor, undoFor } from "../travel.js";
import { describe, eventsFor, view } from "../views.js";
import type { Update } from "./connection.js";

/** What one listener has been told of a game. */
export class Feed<T extends GameTypes> {
  /** Set when the listener failed to take an update, so that the next one holds everything. */
  behind = false;
  private seen = 0;
  private last: object | undefined;

  constructor(
    readonly viewer: string,
    readonly listener: (update: Update<T>) => void,
  ) {}

  /**
   * The update for some `fresh` events, or else for all that stand. There is none if this viewer can
   * see no change, since even an empty one would tell that something secret has happened.
   */
  next(game: Game<T>, serial: number, fresh?: readonly T["event"][]): Update<T> | undefined {
    const { viewer } = this;
    let events = eventsFor(game, viewer, fresh);
    const seen = (fresh ? this.seen : 0) + events.length;
    const now = { view: view(game, viewer), outcome: outcomeOf(game) ?? null, serial };
    if (seen === this.seen && !firstDifference(this.last, now)) return undefined;
    [this.seen, this.last] = [seen, now];
    if (this.behind) events = eventsFor(game, viewer);
    const internals = internalsOf(game);
    return freezeJson({
      ...now,
      actions: game.ruleset.actions(now.view),
      canUndo: "undo" in undoFor(internals, viewer),
      canRedo: "redo" in redoFor(internals, viewer),
      kept: seen - events.length,
      events,
      messages: events.map((event) => describe(game, event)),
    });
  }
}
