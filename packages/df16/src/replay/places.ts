// Events and branches are named by their place in a section, which any added step may move.
import type { Adventure } from "../model/adventure.js";
import { allNodes, type Node } from "../model/flow.js";

/** Each place, with its steps counted among those that lead to one of these places alone. */
function ranked(places: readonly string[]): string[] {
  const siblings = new Map<string, number[]>();
  const lists = places.map((at) => {
    const keys = at.split(".");
    return keys.map((key, depth) => {
      const isId = depth === 0 || (depth === 2 && keys[1] === "choices");
      if (isId || !/^\d+$/.test(key)) return { key };
      const list = keys.slice(0, depth).join(".");
      const known = siblings.get(list) ?? [];
      siblings.set(list, known).get(list)?.push(Number(key));
      return { key, list };
    });
  });
  const ranks = new Map(
    [...siblings].map(([list, indexes]) => {
      const sorted = [...new Set(indexes)].sort((a, b) => a - b);
      return [list, new Map(sorted.map((index, rank) => [String(index), rank]))];
    }),
  );
  return lists.map((keys) =>
    keys.map(({ key, list }) => (list ? ranks.get(list)?.get(key) : key)).join("."),
  );
}

/** Where each of the steps that `count` is in an edit. `renamed` gives a place in the edit's ids. */
export function movedPlaces(
  [before, after]: readonly [Adventure, Adventure],
  counts: (node: Node) => boolean,
  renamed: (at: string) => string,
): Map<string, string> {
  const placesIn = (adventure: Adventure): string[] =>
    allNodes(adventure).flatMap((node) => (counts(node) ? node.at : []));
  const [old, now] = [placesIn(before), placesIn(after)];
  const byRank = new Map(ranked(now).map((rank, index) => [rank, now[index]]));
  return new Map(
    ranked(old).map((rank, index) => {
      const at = old[index] as string;
      return [at, byRank.get(renamed(rank)) ?? renamed(at)];
    }),
  );
}
