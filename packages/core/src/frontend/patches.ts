import { diffArrays } from "diff";
import diff from "microdiff";
import type { GameTypes } from "../ruleset.js";
import type { Patch, Sight } from "./connection.js";

/** Past this many edits, finding the fewest takes longer than sending the list. */
const MOST_EDITS = 200;

function viewPatch(old: object, next: object): Patch[] {
  const [removals, others]: [Patch[], Patch[]] = [[], []];
  for (const change of diff({ view: old }, { view: next }, { cyclesFix: false })) {
    const { path } = change;
    if (change.type !== "REMOVE") others.push({ path, value: change.value });
    else
      removals.push(typeof path.at(-1) === "number" ? { path, remove: 1, insert: [] } : { path });
  }
  // From the end of each list, so that the places still to remove do not move.
  return [...others, ...removals.reverse()];
}

/** Actions come and go in the middle of long lists, which comparing place by place would resend. */
function listPatch(path: string[], old: readonly object[], next: readonly object[]): Patch[] {
  const texts = (list: readonly object[]): string[] => list.map((item) => JSON.stringify(item));
  const runs = diffArrays(texts(old), texts(next), { maxEditLength: MOST_EDITS });
  if (!runs) return [{ path, value: next }];
  let at = 0;
  return runs.flatMap(({ added, removed, count }) => {
    const place = [...path, at];
    if (removed) return { path: place, remove: count, insert: [] };
    at += count;
    return added ? { path: place, remove: 0, insert: next.slice(at - count, at) } : [];
  });
}

/** What turns one of a viewer's sights into the next. Neither holds a secret, so this cannot. */
export function patchBetween(old: Sight<GameTypes>, next: Sight<GameTypes>): Patch[] {
  const lists = (["commands", "bounds"] as const).flatMap((list) =>
    listPatch(["actions", list], old.actions[list], next.actions[list]),
  );
  return [...viewPatch(old.view, next.view), ...lists];
}
