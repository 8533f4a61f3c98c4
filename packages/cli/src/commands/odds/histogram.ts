import type { Distribution, Fraction } from "@pirate/dice";
import { table } from "../../terminal/layout.js";
import { decimal, percent } from "../../terminal/words.js";

/** Up to this many totals, as on a d100, each has a row. */
const EVERY_TOTAL = 101;
/** Beyond that, the totals are gathered into about this many rows. */
const ROWS = 40;
/** What is folded into one row at each end of a long histogram. */
const TAIL = 1 / 10_000;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A row holds the totals from `from` up to the next row's. */
interface Row {
  readonly from: number;
  readonly label: string;
}

/** A total, to at most three decimals. */
export function totalText(total: number, language: string): string {
  return decimal(total, language, 3).replace(/[.,]?0+$/, "");
}

/** A percentage. A chance that a number would round to 0 or 1 is still shown as uncertain. */
export function chanceText(chance: Fraction, language: string): string {
  const share = chance.toNumber();
  const settled = chance.denominator === 1n;
  return percent(settled ? share : Math.min(Math.max(share, 1e-9), 1 - 1e-9), language, 2);
}

function rowsOf(odds: Distribution, language: string): Row[] {
  const text = (total: number): string => totalText(total, language);
  const single = (total: number): Row => ({ from: total, label: text(total) });
  const totals = odds.outcomes.map(({ total }) => total);
  if (totals.length <= EVERY_TOTAL && !odds.leftOver.numerator) return totals.map(single);

  const [low, high] = [odds.quantile(TAIL), odds.quantile(1 - TAIL)];
  const shown = totals.filter((total) => total >= low && total <= high);
  let groups = shown.map((total) => [total]);
  if (shown.length > ROWS) {
    const whole = shown.every(Number.isInteger);
    const width = whole ? Math.ceil((high - low + 1) / ROWS) : (high - low) / ROWS;
    const bins: number[][] = [];
    for (const total of shown) (bins[Math.floor((total - low) / width)] ??= []).push(total);
    groups = bins.filter(Boolean);
  }
  const rows = groups.map((group) => {
    const [from, to] = [group[0] as number, group.at(-1) as number];
    return from === to ? single(from) : { from, label: `${text(from)}..${text(to)}` };
  });
  const [first, last] = [shown[0], shown.at(-1)];
  if (first === undefined || last === undefined) return [{ from: low, label: `≥ ${text(low)}` }];
  if (odds.min < first) rows.unshift({ from: odds.min, label: `< ${text(first)}` });
  // The step past `last` is too small to pass over any total.
  const beyond = last + Math.max(Math.abs(last), 1) * Number.EPSILON;
  if (odds.max > last) rows.push({ from: beyond, label: `> ${text(last)}` });
  return rows;
}

function bar(share: number, width: number): string {
  const eighths = Math.round(share * width * 8);
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}

/** A table of totals, with the chance of each and of at least as much, and a bar. */
export function histogram(
  odds: Distribution,
  headings: readonly [total: string, chance: string, atLeast: string],
  language: string,
  width: number,
): string[] {
  const rows = rowsOf(odds, language);
  const atLeast = rows.map(({ from }) => odds.atLeast(from));
  const chances = atLeast.map((chance, at) => chance.minus(atLeast[at + 1] ?? 0));
  const cells = rows.map(({ label }, at) => [
    label,
    chanceText(chances[at] as Fraction, language),
    chanceText(atLeast[at] as Fraction, language),
  ]);
  const [head = "", ...lines] = table([headings, ...cells], "", true);
  const room = Math.max(10, width - head.length - 2);
  const most = Math.max(...chances.map(Number));
  const bars = lines.map((line, at) => `${line}  ${bar(Number(chances[at]) / most, room)}`);
  return [head, ...bars.map((line) => line.trimEnd())];
}
