import { operate } from "../rolling/arithmetic.js";
import { bitLength, gcd } from "./fraction.js";
import { certain, combine, type Table } from "./table.js";
import { makeRoom, raise, words, type Work } from "./work.js";

// A table of whole numbers is a polynomial, with a total as the exponent and its weight as the
// coefficient. Adding rolls multiplies their polynomials, which is 4 times as fast as going pair by
// pair on `30d6+30d8`. The figures in this file are from the odds benchmark.

/** The weights of every whole number from the lowest total up, unless most would be zero. */
function coefficients({ totals, weights }: Table): readonly bigint[] | undefined {
  const [lowest] = totals;
  if (lowest === undefined || !totals.every((total) => total === (total | 0))) return undefined;
  const length = (totals.at(-1) as number) - lowest + 1;
  if (length === totals.length) return weights;
  if (length > totals.length * 8) return undefined;
  const dense = new Array<bigint>(length).fill(0n);
  totals.forEach((total, index) => (dense[total - lowest] = weights[index] as bigint));
  return dense;
}

export function fromCoefficients(dense: readonly bigint[], lowest: number, whole: bigint): Table {
  const totals: number[] = [];
  const weights: bigint[] = [];
  dense.forEach((weight, index) => {
    if (!weight) return;
    totals.push(lowest + index);
    weights.push(weight);
  });
  return { totals, weights, whole };
}

export function multiply(a: readonly bigint[], b: readonly bigint[]): bigint[] {
  const product = new Array<bigint>(a.length + b.length - 1).fill(0n);
  b.forEach((factor, shift) => {
    if (!factor) return;
    for (let index = 0; index < a.length; index++) {
      // Skipping the product is 1.9 times as fast on `100d6kh50`.
      const part = factor === 1n ? (a[index] as bigint) : (a[index] as bigint) * factor;
      product[index + shift] = (product[index + shift] as bigint) + part;
    }
  });
  return product;
}

/** Kronecker substitution: each polynomial becomes one integer. 3 times as fast on `30d6+30d8`. */
function multiplyPacked(a: readonly bigint[], b: readonly bigint[], digits: number): bigint[] {
  const pack = (dense: readonly bigint[]): bigint =>
    BigInt(`0x${dense.map((weight) => weight.toString(16).padStart(digits, "0")).join("")}`);
  const length = a.length + b.length - 1;
  const text = (pack(a) * pack(b)).toString(16).padStart(length * digits, "0");
  return Array.from({ length }, (_, at) =>
    BigInt(`0x${text.slice(at * digits, (at + 1) * digits)}`),
  );
}

const PACK_FROM = 48;

/** The sum of two independent rolls. */
export function add(a: Table, b: Table, work: Work, at = 0): Table {
  const [x, y] = [coefficients(a), coefficients(b)];
  if (!x || !y) return combine(a, b, (left, right) => operate("+", left, right, at), work);
  const whole = a.whole * b.whole;
  const lowest = (a.totals[0] as number) + (b.totals[0] as number);
  if (Math.min(x.length, y.length) < PACK_FROM) {
    work.spend((x.length + 1) * (y.length + 1), words(a.whole), words(b.whole));
    return fromCoefficients(multiply(x, y), lowest, whole);
  }
  work.spend((x.length + y.length) * (words(whole) + 1) * 8);
  return fromCoefficients(multiplyPacked(x, y, bitLength(whole) / 4), lowest, whole);
}

/**
 * The ways to roll each total on `count` fair dice. P = ((1 - x^s) / (1 - x))^n satisfies a linear
 * differential equation, which gives each coefficient from three earlier ones. It is 8 times as
 * fast as `power` on `20d90`.
 */
function fairSums(sides: number, count: number): bigint[] {
  const top = count * (sides - 1);
  const ways = new Array<bigint>(top + 1).fill(1n);
  for (let k = 1; k * 2 <= top; k++) {
    let sum = BigInt(k - 1 + count) * (ways[k - 1] as bigint);
    if (k >= sides) sum += BigInt(k - sides - count * sides) * (ways[k - sides] as bigint);
    if (k > sides) sum += BigInt(top + sides + 1 - k) * (ways[k - sides - 1] as bigint);
    ways[k] = ways[top - k] = sum / BigInt(k);
  }
  return ways;
}

/** Any polynomial to a power, by J. C. P. Miller's recurrence. Twice as fast on `100d6ro1`. */
function power(base: readonly bigint[], count: number): bigint[] {
  const first = base[0] as bigint;
  const result = [raise(first, count)];
  for (let k = 1; k <= count * (base.length - 1); k++) {
    let sum = 0n;
    for (let j = Math.min(k, base.length - 1); j > 0; j--) {
      const factor = base[j] as bigint;
      if (factor) sum += BigInt((count + 1) * j - k) * factor * (result[k - j] as bigint);
    }
    result.push(sum / (BigInt(k) * first));
  }
  return result;
}

/** A common factor would be raised to the power too: `100d6>=4` would take 3.6 times as long. */
function inLowestTerms(table: Table): Table {
  if (words(table.whole) > 1) return table;
  const common = table.weights.reduce(gcd, table.whole);
  const weights = table.weights.map((weight) => weight / common);
  return { totals: table.totals, weights, whole: table.whole / common };
}

/** The sum of `count` independent rolls on one table. */
export function repeat(once: Table, count: number, work: Work): Table {
  if (count < 2) return count ? once : certain(0);
  const table = inLowestTerms(once);
  const base = coefficients(table);
  const fair = base?.every((weight) => weight === 1n);
  if (!base || (!fair && base.length > PACK_FROM * 2)) {
    const half = repeat(table, count >> 1, work);
    const doubled = add(half, half, work);
    return count & 1 ? add(doubled, table, work) : doubled;
  }
  const size = (bitLength(table.whole) * count) / 64;
  // The second term is for memory: every coefficient is kept.
  work.spend(count * base.length * (fair ? 4 : base.length * 2), size, words(table.whole));
  work.spend(count * base.length * size);
  makeRoom(count * (base.length - 1), size);
  const dense = fair ? fairSums(base.length, count) : power(base, count);
  return fromCoefficients(dense, (table.totals[0] as number) * count, raise(table.whole, count));
}
