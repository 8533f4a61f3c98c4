// What the rule sets' balance reports share.
import { styled, table, type Line } from "../terminal/output.js";

/** Named counts. They add up across games, threads and shards. */
export type Tally = Readonly<Record<string, number>>;

/** The counts whose names are `prefix` and more, by what follows it. */
export function under(tally: Tally, prefix: string): [string, number][] {
  return Object.entries(tally).flatMap(([name, count]): [string, number][] =>
    name.startsWith(`${prefix} `) ? [[name.slice(prefix.length + 1), count]] : [],
  );
}

/** How many rounds games last, from counts such as `rounds 3`. */
export function roundsOf(tally: Tally): { mean: number; least: number; most: number } | null {
  const lengths = under(tally, "rounds").map(([rounds, count]) => [Number(rounds), count] as const);
  const games = lengths.reduce((sum, [, count]) => sum + count, 0);
  if (games === 0) return null;
  return {
    mean: lengths.reduce((sum, [length, count]) => sum + length * count, 0) / games,
    least: Math.min(...lengths.map(([length]) => length)),
    most: Math.max(...lengths.map(([length]) => length)),
  };
}

/** A table under a title, or nothing if it has no rows. */
export function part(title: string, rows: readonly string[][]): Line[] {
  return rows.length > 0 ? ["", styled("bold", title), ...table(rows, "  ")] : [];
}
