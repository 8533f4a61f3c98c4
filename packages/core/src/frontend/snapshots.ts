import { shareUnchanged } from "../freezing.js";
import { immer } from "../reducer.js";
import type { GameTypes } from "../ruleset.js";
import type { Patch, Sight, Snapshot, Update } from "./connection.js";

type Fields = Record<string | number, unknown>;

function apply(sight: object, { path, value, remove, insert }: Patch): void {
  const own = (part: Fields, key: string | number): Fields =>
    (Object.hasOwn(part, key) ? part[key] : undefined) as Fields;
  const [parent, key] = [path.slice(0, -1).reduce(own, sight as Fields), path.at(-1) ?? ""];
  if (insert && Array.isArray(parent)) parent.splice(Number(key), remove ?? 0, ...insert);
  else if (value === undefined) Reflect.deleteProperty(parent, key);
  else parent[key] = value;
}

function sightAfter<T extends GameTypes>(old: Sight<T> | undefined, update: Update<T>): Sight<T> {
  if (!("patch" in update)) return update;
  return immer.produce<object>({ view: old?.view, actions: old?.actions }, (draft) => {
    for (const change of update.patch) apply(draft, change);
  }) as Sight<T>;
}

/** The snapshot that an update leads to, sharing all that has not changed with the one before. */
export function updated<T extends GameTypes>(
  old: Snapshot<T> | undefined,
  update: Update<T>,
): Snapshot<T> {
  const { view, actions } = sightAfter(old, update);
  const { kept, outcome, canUndo, canRedo, serial } = update;
  const events = [...(old?.events.slice(0, kept) ?? []), ...update.events];
  const messages = [...(old?.messages.slice(0, kept) ?? []), ...update.messages];
  return shareUnchanged(old, {
    view,
    actions,
    events,
    messages,
    outcome,
    canUndo,
    canRedo,
    serial,
  });
}
