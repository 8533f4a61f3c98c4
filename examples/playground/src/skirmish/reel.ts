import type { Snapshot, Store } from "@pirate/core";
import {
  viewAfter,
  type SkirmishSeenEvent,
  type Skirmish,
  type SkirmishView,
} from "@pirate/skirmish";
import { useEffect, useState } from "react";
import { useStore } from "../shell/store.js";

/** The table after the first `told` events. */
export interface Frame {
  readonly view: SkirmishView;
  readonly told: number;
  readonly last: SkirmishSeenEvent | undefined;
  /** Set while `last` is being dwelt on: the table as it was last shown. */
  readonly before?: SkirmishView;
}

const WATCHED: readonly SkirmishSeenEvent["type"][] = [
  ...(["piece-pushed", "climbed", "descended", "npc-appeared", "shot", "lobbed"] as const),
  ...(["fought", "wounded", "evacuated", "died", "cured", "enchanted"] as const),
];

function isWatched(
  event: SkirmishSeenEvent,
  { figures }: SkirmishView,
  ours: readonly string[],
): boolean {
  if (event.type === "npc-decided") return event.action !== "wait";
  if (event.type !== "moved") return WATCHED.includes(event.type);
  const side = figures.find(({ id }) => id === event.figure)?.side ?? "";
  return event.path.length > 0 && !ours.includes(side);
}

function latest({ view, events }: Snapshot<Skirmish>): Frame {
  return { view, told: events.length, last: events.at(-1) };
}

function next(frame: Frame, snapshot: Snapshot<Skirmish>, ours: readonly string[]): Frame {
  const fresh = snapshot.events.slice(frame.told);
  const index = fresh.findIndex(
    (event) => event.type === "scenario-opened" || isWatched(event, frame.view, ours),
  );
  const last = fresh[index];
  // After an undo or a reconnection, the events no longer follow on from what was shown.
  const follows = snapshot.events[frame.told - 1] === frame.last;
  if (!last || !follows || last.type === "scenario-opened") return latest(snapshot);
  const view = { ...viewAfter(frame.view, fresh.slice(0, index + 1)), declarations: [] };
  return { view, told: frame.told + index + 1, last, before: frame.view };
}

/**
 * One command can play a whole turn of the NPCs. This shows it an event at a time, for `pace`
 * milliseconds each, and gives the frame to show and a function that skips the rest.
 */
export function useReel(
  store: Store<Skirmish>,
  ours: readonly string[],
  pace: number,
): [Frame, () => void] {
  const snapshot = useStore(store);
  const [frame, setFrame] = useState(() => latest(snapshot));
  const behind = frame.view !== snapshot.view && (!frame.before || pace === 0);
  const shown = !behind ? frame : pace > 0 ? next(frame, snapshot, ours) : latest(snapshot);
  if (behind) setFrame(shown);

  useEffect(() => {
    if (!frame.before) return;
    const timer = setTimeout(() => setFrame(next(frame, store.getSnapshot(), ours)), pace);
    return () => clearTimeout(timer);
  }, [frame, store, ours, pace]);

  return [shown, () => setFrame(latest(snapshot))];
}
