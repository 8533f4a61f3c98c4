// What the rule sets' balance reports share.
import { table } from "../terminal/layout.js";
import { styled, type Line } from "../terminal/output.js";
import { percent } from "../terminal/words.js";

/** Named counts. They add up across games, threads and shards. */
export type Tally = Readonly<Record<string, number>>;

/** The counts whose names are `prefix` and more, by what follows it. */
export function under(tally: Tally, prefix: string): [string, number][] {
  return Object.entries(tally).flatMap(([name, count]): [string, number][] =>
    name.startsWith(`${prefix} `) ? [[name.slice(prefix.length + 1), count]] : [],
  );
}

/** Adds to one of a tally's counts. */
export type Count = (name: string, by?: number) => void;

/** Counts a game for one member of a group, such as the crew `reds`. */
export function countGame(
  count: Count,
  group: string,
  member: string | number,
  won: boolean,
): void {
  count(`played ${group} ${member}`);
  if (won) count(`won ${group} ${member}`);
}

/** The games and the wins of each member of a group. */
export function winsBy(
  tally: Tally,
  group: string,
): Record<string, { games: number; wins: number }> {
  return Object.fromEntries(
    under(tally, `played ${group}`).map(([member, games]) => [
      member,
      { games, wins: tally[`won ${group} ${member}`] ?? 0 },
    ]),
  );
}

/** A share of games as two cells: its percentage, and Wilson's 95% interval for it. */
export function shareCells(count: number, games: number, language: string): string[] {
  const squared = 1.96 ** 2;
  const middle = (count + squared / 2) / (games + squared);
  const reach =
    Math.sqrt(squared * ((count * (games - count)) / games + squared / 4)) / (games + squared);
  const [least, most] = [middle - reach, middle + reach].map((end) =>
    Math.abs(100 * end).toFixed(0),
  );
  return [percent(count / games, language), `(${least}–${most})`];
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
