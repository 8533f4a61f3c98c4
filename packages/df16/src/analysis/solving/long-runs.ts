import type { Allowance } from "../../planning/allowance.js";
import { components } from "../../planning/components.js";
import { MAX_STEPS } from "../../rules/story.js";
import { LONGEST_RUN } from "./positions.js";
import { targetsOf, type Edges } from "./values.js";

/** A position in the middle of a command: its ways on, and how many steps they run. */
export interface Run {
  readonly edges: Edges;
  readonly least: number;
  readonly most: number;
}

const NEGLIGIBLE = 1e-13;

/** After how many turns of a loop the chance of being in it still is negligible; `limit` at most. */
function turnsIn(loop: ReadonlyMap<number, Run>, limit: number, allowance: Allowance): number {
  let staying = new Map(Array.from(loop.keys(), (id) => [id, 1]));
  for (let turns = 1; turns < limit; turns++) {
    const next = new Map<number, number>();
    for (const [id, { edges }] of loop) {
      allowance.spend(edges.length / 4);
      let chance = 0;
      for (let at = 0; at < edges.length; at += 2) {
        chance += (edges[at] as number) * (staying.get(edges[at + 1] as number) ?? 0);
      }
      if (chance > NEGLIGIBLE) next.set(id, chance);
    }
    if ((staying = next).size === 0) return turns;
  }
  return limit;
}

/**
 * A command that runs too many steps is a fault, however it would have ended. This gives each
 * position from which that can happen, and whether it is sure to.
 */
export function longRuns(
  runs: ReadonlyMap<number, Run>,
  allowance: Allowance,
): Map<number, boolean> {
  const ids = [...runs.keys()];
  const numbers = new Map(ids.map((id, number) => [id, number]));
  const next = (number: number): number[] =>
    targetsOf((runs.get(ids[number] as number) as Run).edges).flatMap(
      (id) => numbers.get(id) ?? [],
    );
  const [shortest, longest] = [new Map<number, number>(), new Map<number, number>()];
  const found = new Map<number, boolean>();
  for (const members of components(ids.length, next)) {
    const loop = new Map(
      members.map((at) => [ids[at] as number, runs.get(ids[at] as number) as Run]),
    );
    let [least, most, leastAfter, mostAfter, isLoop] = [Infinity, 1, Infinity, 0, false];
    for (const run of loop.values()) {
      [least, most] = [Math.min(least, run.least), Math.max(most, run.most)];
      for (const id of targetsOf(run.edges)) {
        isLoop ||= loop.has(id);
        if (loop.has(id)) continue;
        leastAfter = Math.min(leastAfter, shortest.get(id) ?? 0);
        mostAfter = Math.max(mostAfter, longest.get(id) ?? 0);
      }
    }
    const isSure = least + leastAfter > MAX_STEPS;
    const turns = isLoop && !isSure ? turnsIn(loop, MAX_STEPS / most, allowance) : 1;
    for (const id of loop.keys()) {
      shortest.set(id, least + leastAfter);
      longest.set(id, turns * most + mostAfter);
      // Some steps may come before a command's first position.
      if (isSure || turns * most + mostAfter + LONGEST_RUN > MAX_STEPS) found.set(id, isSure);
    }
  }
  return found;
}
