import { lcm } from "./fraction.js";
import { ENTRY, makeRoom, words, type Work } from "./work.js";

/**
 * Totals and their chances: `weights[i] / whole` for `totals[i]`. Totals ascend and no weight is
 * zero. The weights add up to less than `whole` when some rolls have been left out.
 */
export interface Table {
  readonly totals: readonly number[];
  readonly weights: readonly bigint[];
  readonly whole: bigint;
}

/** Weights by total, while a table is being gathered. */
export type Tally = Map<number, bigint>;

export function tallyUp(tally: Tally, total: number, weight: bigint): void {
  tally.set(total, (tally.get(total) ?? 0n) + weight);
}

export function fromTally(tally: Tally, whole: bigint): Table {
  const totals = [...tally.keys()].filter((total) => tally.get(total)).sort((a, b) => a - b);
  return { totals, weights: totals.map((total) => tally.get(total) as bigint), whole };
}

export function entries({ totals, weights }: Table): [total: number, weight: bigint][] {
  return totals.map((total, index) => [total, weights[index] as bigint]);
}

export function certain(total: number): Table {
  return { totals: [total], weights: [1n], whole: 1n };
}

export function uniform(lowest: number, count: number, work: Work): Table {
  makeRoom(count);
  work.spend(count * ENTRY);
  const totals = Array.from({ length: count }, (_, index) => lowest + index);
  return { totals, weights: totals.map(() => 1n), whole: BigInt(count) };
}

export function mass({ weights }: Table): bigint {
  return weights.reduce((sum, weight) => sum + weight, 0n);
}

/** The part of a table that passes a test, with the same chances as before. */
export function only(table: Table, wanted: (total: number) => boolean): Table {
  const weights = table.weights.filter((_, index) => wanted(table.totals[index] as number));
  return { totals: table.totals.filter(wanted), weights, whole: table.whole };
}

export function mapTotals(table: Table, change: (total: number) => number, work: Work): Table {
  work.spend(table.totals.length * ENTRY);
  const tally: Tally = new Map();
  for (const [total, weight] of entries(table)) tallyUp(tally, change(total), weight);
  return fromTally(tally, table.whole);
}

/** Any operation on two independent rolls, pair by pair. */
export function combine(
  a: Table,
  b: Table,
  operation: (a: number, b: number) => number,
  work: Work,
): Table {
  work.spend(a.totals.length * b.totals.length * 2, words(a.whole), words(b.whole));
  const tally: Tally = new Map();
  const right = entries(b);
  for (const [x, xWeight] of entries(a)) {
    const before = tally.size;
    for (const [y, yWeight] of right) tallyUp(tally, operation(x, y), xWeight * yWeight);
    work.spend((tally.size - before) * ENTRY);
    makeRoom(tally.size);
  }
  return fromTally(tally, a.whole * b.whole);
}

/** One of several tables, each with the chance `weight / whole`. */
export function mix(
  parts: readonly (readonly [Table, bigint])[],
  whole: bigint,
  work: Work,
): Table {
  const common = parts.reduce((multiple, [table]) => lcm(table.whole, multiple), 1n);
  const [size, tally]: [number, Tally] = [words(common), new Map<number, bigint>()];
  for (const [table, weight] of parts) {
    work.spend(ENTRY + table.totals.length * 3, size, size / 4);
    const factor = weight * (common / table.whole);
    for (const [total, part] of entries(table)) tallyUp(tally, total, part * factor);
    makeRoom(tally.size, size);
  }
  return fromTally(tally, common * whole);
}

/** Tables of rolls that exclude one another, as one. */
export function union(tables: readonly Table[], work: Work): Table {
  const parts = tables.map((table) => [table, 1n] as const);
  return mix(parts, 1n, work);
}

/** Rolls on `table`, then on the table that its total leads to. */
export function branch(table: Table, next: (total: number) => Table, work: Work): Table {
  const [first] = table.totals;
  // Mixing the one table would take 1.26 times as long on `100d6` (odds benchmark).
  if (first !== undefined && table.whole === 1n) return next(first);
  work.spend(table.totals.length * ENTRY);
  const parts = entries(table).map(([total, weight]) => [next(total), weight] as const);
  return mix(parts, table.whole, work);
}
