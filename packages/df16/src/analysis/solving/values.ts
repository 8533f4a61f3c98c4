import type { Allowance } from "../../planning/allowance.js";
import { components } from "../../planning/components.js";

/** A move: the chance and the position of each way, in turn, in one flat list. */
export type Edges = readonly number[];

/** The positions that end a way. The others are numbered from `FIRST`. */
export const [LOST, WON, UNKNOWN, FIRST] = [0, 1, 2, 3];

/** Differences below this are rounding, not a better move. */
const NOISE = 1e-13;

export function targetsOf(edges: Edges): number[] {
  return edges.filter((_, at) => at % 2 === 1);
}

/** A position's future under fixed moves: chances of other positions of its loop, or of leaving. */
interface Row {
  readonly within: Map<number, number>;
  leaves: number;
  wins: number;
}

/** The chance of winning from every position, with best play. */
export class Values {
  /** The index of each position's best move. */
  readonly best: number[] = [0, 0, 0];

  constructor(
    /** Gives the moves of a position that has no value yet. */
    private readonly moves: (position: number) => readonly Edges[],
    private readonly allowance: Allowance,
    private readonly values: number[] = [0, 1, 0],
  ) {}

  /** The same values so far, but from now on what is unknown counts as won. */
  hopeful(): Values {
    return new Values(this.moves, this.allowance, this.values.with(UNKNOWN, 1));
  }

  worthOf(edges: Edges): number {
    this.allowance.spend(edges.length / 32);
    let worth = 0;
    for (let at = 0; at < edges.length; at += 2) {
      worth += (edges[at] as number) * (this.values[edges[at + 1] as number] as number);
    }
    return worth;
  }

  /** Values the positions from `first` to before `end`, a loop at a time, the last loops first. */
  solve(first: number, end: number): void {
    for (let position = first; position < end; position++)
      this.values[position] = this.best[position] = 0;
    const next = (offset: number): number[] => {
      const targets: number[] = [];
      for (const edges of this.moves(first + offset)) {
        for (const to of targetsOf(edges)) if (to >= first) targets.push(to - first);
      }
      return targets;
    };
    for (const loop of components(end - first, next))
      this.solveLoop(loop.map((offset) => first + offset));
  }

  /** Takes any move that is better than the current one, and says whether it found one. */
  private improve(position: number): boolean {
    const worths = this.moves(position).map((edges) => this.worthOf(edges));
    const before = this.best[position] as number;
    let best = before;
    for (const [move, worth] of worths.entries())
      if (worth > (worths[best] as number) * (1 + NOISE)) best = move;
    this.best[position] = best;
    return best !== before;
  }

  private solveLoop(loop: number[]): void {
    const only = loop[0] as number;
    if (loop.length === 1 && !this.moves(only).some((edges) => targetsOf(edges).includes(only))) {
      this.improve(only);
      this.values[only] = this.worthOf(this.moves(only)[this.best[only] as number] ?? []);
      return;
    }
    // Policy iteration. Iterating the values instead would only creep toward them.
    do this.evaluate(loop);
    while (loop.filter((position) => this.improve(position)).length > 0);
    this.headForTheExit(loop);
  }

  /** The exact values of a loop under its current moves, by taking its positions out one by one. */
  private evaluate(loop: number[]): void {
    const rows = new Map<number, Row>(
      loop.map((position) => [position, { within: new Map(), leaves: 0, wins: 0 }]),
    );
    const sources = new Map<number, Set<number>>(loop.map((position) => [position, new Set()]));
    const link = (from: number, to: number, chance: number): void => {
      const { within } = rows.get(from) as Row;
      // A new entry costs memory too.
      this.allowance.spend(within.has(to) ? 0.5 : 5);
      within.set(to, (within.get(to) ?? 0) + chance);
      sources.get(to)?.add(from);
    };
    for (const [position, row] of rows) {
      const edges = this.moves(position)[this.best[position] as number] ?? [];
      for (let at = 0; at < edges.length; at += 2) {
        const [chance, to] = [edges[at] as number, edges[at + 1] as number];
        if (rows.has(to)) link(position, to, chance);
        else
          [row.leaves, row.wins] = [
            row.leaves + chance,
            row.wins + chance * (this.values[to] as number),
          ];
      }
    }
    const order = loop.toReversed();
    for (const position of order) {
      const row = rows.get(position) as Row;
      row.within.delete(position);
      // Summing the other chances, not taking 1 minus the loop's own, keeps tiny ones exact.
      const total = [...row.within.values()].reduce((sum, chance) => sum + chance, row.leaves);
      [row.leaves, row.wins] = total === 0 ? [1, 0] : [row.leaves / total, row.wins / total];
      for (const [to, chance] of row.within) {
        row.within.set(to, chance / total);
        sources.get(to)?.delete(position);
      }
      for (const from of sources.get(position) ?? []) {
        const source = rows.get(from) as Row;
        const share = source.within.get(position) ?? 0;
        if (!source.within.delete(position)) continue;
        [source.leaves, source.wins] = [
          source.leaves + share * row.leaves,
          source.wins + share * row.wins,
        ];
        for (const [to, chance] of row.within) link(from, to, share * chance);
      }
    }
    for (const position of loop) {
      const { within, wins } = rows.get(position) as Row;
      this.values[position] = [...within].reduce(
        (sum, [to, chance]) => sum + chance * (this.values[to] as number),
        wins,
      );
    }
  }

  /**
   * Going round a loop is often as good as leaving it. Of the best moves, this takes those nearest
   * the way out, so that hints lead out wherever they were first asked for.
   */
  private headForTheExit(loop: number[]): void {
    const left = new Set(loop);
    for (let found = loop; found.length > 0;) {
      this.allowance.spend(left.size / 2);
      found = [...left].filter((position) => {
        const least = (this.values[position] as number) * (1 - 10 * NOISE);
        const leads = (edges: Edges): boolean =>
          this.worthOf(edges) >= least && targetsOf(edges).some((to) => !left.has(to));
        const move = this.moves(position).findIndex(leads);
        if (move >= 0) this.best[position] = move;
        return move >= 0;
      });
      for (const position of found) left.delete(position);
    }
  }
}
