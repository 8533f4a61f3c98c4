// Two versions' games on the same seeds, and a paired test of what differs between them.
import { roundsOf, under, type Count, type Tally } from "../../games/tally.js";

/** What one game adds to a figure, and to what that figure is out of: its wins and its games. */
type Part = readonly [sum: number, of: number];

/** A figure's `kind` and name, as JSON, and one game's part in it. */
export type Figures = ReadonlyMap<string, Part>;

/** An outcome's share of all games, a member's share of its own, or a mean. */
type Kind = "outcome" | "share" | "mean";

/** What is compared of one game, given what its rule set counted of it. */
export function figuresOf(outcome: string, tally: Tally): Figures {
  const figures = new Map<string, Part>();
  const note = (kind: Kind, name: string, part: Part): void =>
    void figures.set(JSON.stringify([kind, name]), part);
  note("outcome", outcome, [1, 1]);
  for (const [member, games] of under(tally, "played")) {
    // Wins by seat are the outcomes over again.
    if (member.startsWith("seat ")) continue;
    note("share", member.replace(" ", ":"), [tally[`won ${member}`] ?? 0, games]);
  }
  const rounds = roundsOf(tally);
  if (rounds) note("mean", "rounds", [rounds.mean, 1]);
  return figures;
}

/** Counts how often each figure had each two parts, which add up across threads like any tally. */
export function countPair(count: Count, before: Figures, after: Figures): void {
  for (const figure of new Set([...before.keys(), ...after.keys()])) {
    const parts = [before, after].map((figures) => figures.get(figure) ?? [0, 0]);
    count(`pair [${figure},${JSON.stringify(parts)}]`);
  }
}

/** One figure in both versions. Shares are in percent, and `null` is unknown. */
export interface Difference {
  /** As `--expect` names it, or `rounds`. */
  readonly name: string;
  readonly kind: Kind;
  readonly before: number | null;
  readonly after: number | null;
  readonly change: number | null;
  readonly interval: readonly [least: number, most: number] | null;
  /** Whether the interval leaves out 0. */
  readonly real: boolean | null;
  /** In how many games the versions differed, which may be many though `change` is 0. */
  readonly differing: number;
}

interface Pairs {
  readonly before: Part;
  readonly after: Part;
  readonly games: number;
}

/** The chance that any of a report's intervals misses. */
const RISK = 0.05;

/** How many standard errors leave out this chance, on both sides: Abramowitz and Stegun, 26.2.23. */
function errorsFor(risk: number): number {
  const t = Math.sqrt(-2 * Math.log(risk / 2));
  const above = 2.515517 + t * (0.802853 + t * 0.010328);
  return t - above / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}

/**
 * McNemar's test, widened to ratios by the delta method. Games that went alike add nothing to the
 * error; one more that did not is supposed, so that no number of games proves two versions equal.
 */
function compared(name: string, kind: Kind, pairs: readonly Pairs[], risk: number): Difference {
  const total = (of: (pair: Pairs) => number): number =>
    pairs.reduce((sum, pair) => sum + pair.games * of(pair), 0);
  const [sumBefore, ofBefore] = [
    total(({ before }) => before[0]),
    total(({ before }) => before[1]),
  ];
  const [sumAfter, ofAfter] = [total(({ after }) => after[0]), total(({ after }) => after[1])];
  const scale = kind === "mean" ? 1 : 100;
  const before = ofBefore > 0 ? (scale * sumBefore) / ofBefore : null;
  const after = ofAfter > 0 ? (scale * sumAfter) / ofAfter : null;
  const differing = total((pair) => Number(String(pair.before) !== String(pair.after)));
  const known = { name, kind, before, after, differing };
  if (before === null || after === null)
    return { ...known, change: null, interval: null, real: null };
  const pooled = (sumBefore + sumAfter) / (ofBefore + ofAfter);
  const sway = ([sum, of]: Part, all: number): number => (sum - pooled * of) / all;
  const variance = total((pair) => (sway(pair.after, ofAfter) - sway(pair.before, ofBefore)) ** 2);
  const margin = scale * errorsFor(risk) * Math.sqrt(variance + 1 / (ofBefore * ofAfter));
  const change = after - before;
  const interval = [change - margin, change + margin] as const;
  return { ...known, change, interval, real: Math.abs(change) > margin };
}

/** An outcome is out of every game, those that had it in neither version too. */
function ofAllGames(pairs: readonly Pairs[], games: number): Pairs[] {
  const neither = pairs.reduce((left, pair) => left - pair.games, games);
  return [...pairs, { before: [0], after: [0], games: neither }].map(
    ({ before, after, games }) => ({
      before: [before[0] ?? 0, 1],
      after: [after[0] ?? 0, 1],
      games,
    }),
  );
}

const KINDS: readonly Kind[] = ["outcome", "share", "mean"];

/** Every figure of a tally's pairs. The outcomes share half of the risk, and the others the rest. */
export function differencesIn(tally: Tally, games: number): Difference[] {
  const figures = new Map<string, { kind: Kind; name: string; pairs: Pairs[] }>();
  for (const [key, count] of under(tally, "pair")) {
    const [[kind, name], [before, after]] = JSON.parse(key) as [[Kind, string], [Part, Part]];
    const figure = figures.get(`${kind} ${name}`) ?? { kind, name, pairs: [] };
    figures.set(`${kind} ${name}`, figure);
    figure.pairs.push({ before, after, games: count });
  }
  const all = [...figures.values()].sort(
    (a, b) =>
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
      a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const outcomes = all.filter(({ kind }) => kind === "outcome").length;
  const share = outcomes < all.length ? RISK / 2 : RISK;
  return all.map(({ kind, name, pairs }) =>
    kind === "outcome"
      ? compared(name, kind, ofAllGames(pairs, games), share / outcomes)
      : compared(name, kind, pairs, share / (all.length - outcomes)),
  );
}
