import type { Modifier } from "../notation/tree.js";
import { operate } from "../rolling/arithmetic.js";
import { discards } from "../rolling/scoring.js";
import { lcm } from "./fraction.js";
import { keepOneEnd } from "./keep-one-end.js";
import { repeat } from "./sums.js";
import { entries, fromTally, mass, tallyUp, type Table, type Tally } from "./table.js";
import { ENTRY, raise, words, type Work } from "./work.js";

/** So many dice of each kind, and the number of ways in which that comes about. */
export interface Hand {
  readonly counts: readonly number[];
  readonly ways: bigint;
}

/** Independent dice of a few kinds. There are several hands when explosions vary their number. */
export interface Hands {
  readonly kinds: readonly Table[];
  readonly hands: readonly Hand[];
}

/** Part-way down the values: the dice yet to be placed, and the sums of those kept so far. */
interface State {
  readonly left: readonly number[];
  /** How many of the next dice are dropped, and how many after those are kept. */
  readonly skip: number;
  readonly keep: number;
  readonly sums: Tally;
}

/** Any run of keeps and drops leaves one stretch of the dice, ranked from the highest. */
function stretch(modifiers: readonly Modifier[], count: number): [skip: number, keep: number] {
  let [skip, keep] = [0, count];
  for (const modifier of modifiers) {
    const [discarded, highest] = discards(modifier, keep);
    keep -= discarded;
    if (highest) skip += discarded;
  }
  return [skip, keep];
}

function sumsAt(states: Map<string, State>, left: number[], skip: number, keep: number): Tally {
  const key = `${left.join()} ${skip} ${keep}`;
  let state = states.get(key);
  if (!state) states.set(key, (state = { left, skip, keep, sums: new Map() }));
  return state.sums;
}

function product(bases: readonly bigint[], exponents: readonly number[]): bigint {
  return bases.reduce((result, base, kind) => result * raise(base, exponents[kind] ?? 0), 1n);
}

/**
 * The total of the dice that are kept, where a kept die adds a roll on `worth(value)`. It goes down
 * the values and decides how many dice show each, so that it never lists the rolls themselves.
 */
export function keep(
  { kinds, hands }: Hands,
  modifiers: readonly Modifier[],
  worth: (value: number) => Table,
  work: Work,
): Table {
  const values = [...new Set(kinds.flatMap((kind) => kind.totals))].sort((a, b) => b - a);
  work.spend(values.length * (kinds.length + 1) * ENTRY);
  const worths = values.map(worth);
  const stretches = hands.map(({ counts }) =>
    stretch(
      modifiers,
      counts.reduce((a, b) => a + b, 0),
    ),
  );
  if (kinds.length === 1 && hands.length === 1 && hands[0]?.ways === 1n) {
    const [skip, kept] = stretches[0] as [number, number];
    const count = hands[0].counts[0] as number;
    const quick = keepOneEnd(kinds[0] as Table, worths.toReversed(), count, skip, kept, work);
    if (quick) return quick;
  }

  // Bring every hand, and every kept die's worth, over one denominator.
  const unit = worths.reduce((multiple, table) => lcm(multiple, table.whole), 1n);
  const wholes = kinds.map((kind) => kind.whole);
  const handWholes = hands.map(({ counts }, index) => {
    work.spend(
      ENTRY,
      counts.reduce((sum, n, kind) => sum + n * words(wholes[kind] ?? 1n), 0),
    );
    return product(wholes, counts) * raise(unit, stretches[index]?.[1] ?? 0);
  });
  const whole = handWholes.reduce(lcm, 1n);
  const size = words(whole);
  let states = new Map<string, State>();
  hands.forEach(({ counts, ways }, index) => {
    const sums = sumsAt(states, [...counts], ...(stretches[index] as [number, number]));
    tallyUp(sums, 0, ways * (whole / (handWholes[index] as bigint)));
  });

  const result: Tally = new Map();
  const weightsOf = kinds.map((kind) => new Map(entries(kind)));
  /** For each kind, the weight of the values not yet reached. */
  const below = kinds.map(mass);
  values.forEach((value, index) => {
    const one = worths[index] as Table;
    const gainOf = (kept: number): [number, bigint][] => {
      const sum = repeat(one, kept, work);
      const scale = raise(unit, kept) / sum.whole;
      return entries(sum).map(([total, weight]) => [total, weight * scale]);
    };
    weightsOf.forEach((weights, kind) => {
      const weight = weights.get(value);
      if (!weight) return;
      below[kind] = (below[kind] as bigint) - weight;
      const next = new Map<string, State>();
      for (const state of states.values()) {
        const available = state.left[kind] as number;
        // A kind's lowest value takes all its remaining dice.
        const least = below[kind] ? 0 : available;
        let ways = raise(weight, least);
        for (let shown = least; shown <= available; shown++) {
          const left = state.left.with(kind, available - shown);
          const kept = Math.min(state.keep, Math.max(0, shown - state.skip));
          const gain = gainOf(kept);
          work.spend(ENTRY + kinds.length + state.sums.size * gain.length * 2, size, size / 4);
          const done = kept === state.keep;
          const factor = done ? ways * product(below, left) : ways;
          const skip = Math.max(0, state.skip - shown);
          const sums = done ? result : sumsAt(next, left, skip, state.keep - kept);
          for (const [added, part] of gain) {
            const by = part * factor;
            for (const [sum, held] of state.sums)
              tallyUp(sums, operate("+", sum, added, 0), held * by);
          }
          ways = (ways * weight * BigInt(available - shown)) / BigInt(shown + 1);
        }
      }
      states = next;
    });
  });
  // Only a hand with no dice has met no value.
  for (const { left, sums } of states.values()) {
    if (left.every((count) => !count)) for (const [sum, held] of sums) tallyUp(result, sum, held);
  }
  return fromTally(result, whole);
}
