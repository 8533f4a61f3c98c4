import { bitLength } from "./fraction.js";
import { fromCoefficients, multiply } from "./sums.js";
import type { Table } from "./table.js";
import { raise, words, type Work } from "./work.js";

/** The widest range of worths for which dense polynomials pay. */
const WIDEST = 10_000;

/** Each value's worth, if all are certain whole numbers that never fall as the value rises. */
function risingScores(worths: readonly Table[]): number[] | undefined {
  const scores = worths.map(({ totals, whole }) => (whole === 1n ? (totals[0] ?? NaN) : NaN));
  const rising = scores.every(
    (score, at) => score === (score | 0) && score >= (scores[at - 1] ?? score),
  );
  return rising && (scores.at(-1) as number) - (scores[0] as number) < WIDEST ? scores : undefined;
}

/**
 * For each `a` below `kept`: the ways to choose `a` dice as better than a value, times the weight
 * of the others being no better, with at least `kept - a` of them on the value itself.
 */
function thresholdWays(count: number, kept: number, on: bigint, worse: bigint): bigint[] {
  // With n = count - a and d = count - kept, tail(n) is the weight of at most d worse dice among n:
  // tail(n + 1) = (on + worse) tail(n) - C(n, d) on^(n - d) worse^(d + 1).
  const dropped = count - kept;
  const ways = new Array<bigint>(kept);
  let tail = raise(on + worse, dropped);
  let edge = raise(worse, dropped + 1);
  for (let n = dropped; n < count; n++) {
    tail = tail * (on + worse) - edge;
    ways[count - n - 1] = tail;
    edge = (edge * on * BigInt(n + 1)) / BigInt(n + 1 - dropped);
  }
  let choices = 1n;
  return ways.map((weight, a) => {
    const result = weight * choices;
    choices = (choices * BigInt(count - a)) / BigInt(a + 1);
    return result;
  });
}

/**
 * The common case of keeping: the highest or lowest of identical dice. For each value that the
 * last kept die may show, the sum is a polynomial in the better values, found by Horner's rule.
 * Gives nothing when the case is another. It is 15 times as fast on `20d6kh10` (odds benchmark).
 */
export function keepOneEnd(
  die: Table,
  worths: readonly Table[],
  count: number,
  skip: number,
  kept: number,
  work: Work,
): Table | undefined {
  const rising = risingScores(worths);
  if (!rising || !kept || (skip && skip + kept < count)) return undefined;
  const [lowest, highest] = [rising[0] as number, rising.at(-1) as number];
  // From worst to best, as distances from the worst.
  const scores = skip
    ? rising.map((score) => highest - score).reverse()
    : rising.map((score) => score - lowest);
  const weights = skip ? die.weights.toReversed() : die.weights;
  const span = highest - lowest;
  const size = (bitLength(die.whole) * count) / 64;
  const products = scores.reduce((sum, score, at) => {
    const width = span - score + 1;
    return sum + ((kept * (kept - 1)) / 2) * width * (scores.length - at) + kept * (width + 8);
  }, 0);
  work.spend(products, size / 2, words(die.whole));

  const sums = new Array<bigint>(span * kept + 1).fill(0n);
  let worse = 0n;
  scores.forEach((score, at) => {
    const on = weights[at] as bigint;
    const better = new Array<bigint>(kept > 1 ? span - score + 1 : 0).fill(0n);
    for (let other = at + 1; kept > 1 && other < scores.length; other++) {
      const gap = (scores[other] as number) - score;
      better[gap] = (better[gap] as bigint) + (weights[other] as bigint);
    }
    const ways = thresholdWays(count, kept, on, worse);
    let sum = [ways[kept - 1] as bigint];
    for (let a = kept - 2; a >= 0; a--) {
      sum = multiply(sum, better);
      sum[0] = (sum[0] as bigint) + (ways[a] as bigint);
    }
    sum.forEach(
      (weight, gap) => (sums[score * kept + gap] = (sums[score * kept + gap] as bigint) + weight),
    );
    worse += on;
  });
  return fromCoefficients(skip ? sums.reverse() : sums, lowest * kept, raise(die.whole, count));
}
