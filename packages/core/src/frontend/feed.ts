import { fingerprint } from "@pirate/dice/internal";
import { freezeJson } from "../freezing.js";
import { internalsOf, outcomeOf, type Game } from "../game.js";
import { firstDifference } from "../json.js";
import { itemsFrom } from "../list.js";
import { eventsOf } from "../log.js";
import type { GameTypes } from "../ruleset.js";
import { travelsOf } from "../travel.js";
import { describe, eventsFor, view } from "../views.js";
import type { Patch, Sight, Update } from "./connection.js";

/** Gives the patch between two sights. A host in the same page as its store does without. */
export type Differ = (old: Sight<GameTypes>, next: Sight<GameTypes>) => Patch[];

/** What one listener has been told of a game. */
export class Feed<T extends GameTypes> {
  /** Set when the listener has missed an update, so that the next one holds everything. */
  behind = true;
  private readonly seen: T["seenEvent"][] = [];
  private last: { readonly id: string; readonly now: object; readonly sight: Sight<T> } | undefined;

  constructor(
    readonly viewer: string,
    readonly listener: (update: Update<T>) => void,
    private readonly differ?: Differ,
  ) {}

  /** Whether the viewer can see a change, given the `fresh` events or else all that stand. */
  private take(game: Game<T>, fresh: readonly T["event"][] | undefined): number | undefined {
    const { seen } = this;
    const known = fresh ?? eventsOf(itemsFrom(internalsOf(game).log.steps));
    const events = eventsFor(game, this.viewer, known);
    let kept = fresh ? seen.length : 0;
    while (!fresh && kept < seen.length && !firstDifference(seen[kept], events[kept])) kept++;
    const added = fresh ? events : events.slice(kept);
    if (kept === seen.length && added.length === 0) return undefined;
    seen.length = kept;
    for (const event of added) seen.push(event);
    return kept;
  }

  /**
   * The update for some `fresh` events, or else for all that stand. Unless one is `wanted`, there is
   * none if the viewer can see no change: even an empty one would betray something secret.
   */
  next(
    game: Game<T>,
    serial: number,
    fresh?: readonly T["event"][],
    wanted = false,
  ): Update<T> | undefined {
    const changedAt = this.take(game, fresh);
    const now = { view: view(game, this.viewer), outcome: outcomeOf(game) ?? null, serial };
    if (!wanted && changedAt === undefined && !firstDifference(this.last?.now, now))
      return undefined;

    const last = this.behind ? undefined : this.last;
    const sight = { view: now.view, actions: game.ruleset.actions(now.view) };
    const kept = last ? (changedAt ?? this.seen.length) : 0;
    const events = this.seen.slice(kept);
    const update = {
      ...(last && this.differ ? { patch: this.differ(last.sight, sight) } : sight),
      ...(last && { after: last.id }),
      ...travelsOf(internalsOf(game), this.viewer),
      outcome: now.outcome,
      serial,
      kept,
      events,
      messages: events.map((event) => describe(game, event)),
    };
    // Made of nothing but what the viewer is sent, so it is the same after a restart.
    const id = this.differ ? fingerprint(JSON.stringify(update)).slice(0, 12) : "";
    this.last = { id, now, sight };
    return freezeJson({ ...update, id });
  }
}
