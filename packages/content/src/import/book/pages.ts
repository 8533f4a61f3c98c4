// A book that came from a PDF has a number, and often a running head, at the edge of each page.
import type { Span } from "../story.js";
import { mentionsIn } from "./references.js";
import { hasStats } from "./stat-lines.js";

interface Line extends Span {
  readonly text: string;
  readonly page: number;
}

/** How many lines from a page's edge are looked at. */
const MARGIN = 2;
const FOLIO =
  /^(?:[-–—[(|] ?)?(?:(?:page|p\.) ?)?(\d{1,4})(?: ?(?:\/|of|sur) ?\d{1,4})?(?: ?[-–—\])|])?$/i;
const HEADING = /^\W{0,8}(?:(?:section|paragraphe?) )?\d+(?:\W{0,4}$|[.):] )/i;

function pagesOf(source: string): Line[][] {
  const pages: Line[][] = [[]];
  for (const { 0: written, index: start } of source.matchAll(/\f|[^\n\f]+/g)) {
    const [text, page] = [written.trim(), pages.length - 1];
    if (written === "\f") pages.push([]);
    else if (text) pages[page]?.push({ start, end: start + written.length, text, page });
  }
  return pages.filter((lines) => lines.length > 0);
}

function grouped(lines: readonly Line[], keyOf: (line: Line) => string | undefined): Line[][] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const key = keyOf(line);
    if (key === undefined) continue;
    const group = groups.get(key) ?? [];
    // The line nearest the edge comes first, and a page has only one.
    if (group.at(-1)?.page !== line.page) group.push(line);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

const folioOf = ({ text }: Line): number => Number(FOLIO.exec(text)?.[1]);

/** Numbers that keep step with the pages. */
function folios(edge: readonly Line[], pages: number): Line[] {
  const [run = []] = grouped(edge, (line) =>
    FOLIO.test(line.text) ? String(folioOf(line) - line.page) : undefined,
  );
  return run.length >= Math.max(2, pages / 3) ? run : [];
}

/** On a page with a box or a picture, the number can be drawn out before the last line. */
function completed(run: readonly Line[], pages: readonly Line[][]): Line[] {
  const [first] = run;
  if (!first) return [];
  const numbered = new Set(run.map(({ page }) => page));
  const isDue = (line: Line): boolean =>
    line.page > first.page && folioOf(line) - line.page === folioOf(first) - first.page;
  const lacking = pages.filter(([line]) => line && !numbered.has(line.page));
  return [...run, ...lacking.flatMap((lines) => lines.findLast(isDue) ?? [])];
}

/** Lines that come back on page after page, and are no part of the game. */
function runningHeads(edge: readonly Line[], pages: number): Line[] {
  const mayRun = ({ text }: Line): boolean =>
    text.length <= 120 &&
    /\p{L}/u.test(text) &&
    !/[.!?:…]$/.test(text) &&
    !HEADING.test(text) &&
    !hasStats(text) &&
    !mentionsIn(text).some(({ certain }) => certain);
  return grouped(edge, (line) => (mayRun(line) ? line.text.replace(/\d+/g, "0") : undefined))
    .filter(({ length }) => length >= Math.max(2, pages / 3))
    .flat();
}

/** The page numbers and running heads of a text whose pages end with form feeds. */
export function furnitureOf(source: string): Span[] {
  if (!source.includes("\f")) return [];
  const pages = pagesOf(source);
  const tops = pages.flatMap((lines) => lines.slice(0, MARGIN));
  const feet = pages.flatMap((lines) => lines.slice(-MARGIN).reverse());
  // The line that opens the book is its title, though the heads repeat it.
  const heads = [tops, feet]
    .flatMap((edge) => runningHeads(edge, pages.length))
    .filter((line) => line !== pages[0]?.[0]);
  const running = new Set(heads);
  const last = pages.flatMap((lines) => lines.findLast((line) => !running.has(line)) ?? []);
  const below = completed(folios(last, pages.length), pages);
  const above = below.length ? [] : folios(tops, pages.length);

  // Where each section has a page to itself, the numbers at the top are the sections' own.
  const atTop = new Set(above);
  const others = pages.flat().filter((line) => !atTop.has(line) && HEADING.test(line.text));
  const elsewhere = new Set(others.map(({ text }) => Number(/\d+/.exec(text)?.[0])));
  const doubled = above.filter((line) => elsewhere.has(folioOf(line))).length;
  const arePages =
    elsewhere.size > above.length || (doubled > 0 && doubled * 2 >= Math.min(above.length, 20));
  return [...new Set([...heads, ...below, ...(arePages ? above : [])])];
}

/** Where form feeds were lost: among some stray numbers, the longest run that counts up as pages do. */
export function strayFolios<Stray extends { readonly number: number; readonly line: number }>(
  strays: readonly Stray[],
): Stray[] {
  interface Run {
    readonly stray: Stray;
    readonly before?: Run;
    readonly length: number;
  }
  const runs = new Map<number, Run>();
  let best: Run | undefined;
  for (const stray of strays) {
    const before = [1, 2]
      .map((step) => runs.get(stray.number - step))
      .find((run) => run && stray.line - run.stray.line > MARGIN);
    const run = { stray, before, length: (before?.length ?? 0) + 1 };
    if (run.length > (runs.get(stray.number)?.length ?? 0)) runs.set(stray.number, run);
    if (run.length > (best?.length ?? 1)) best = run;
  }
  const found: Stray[] = [];
  for (let run = best; run; run = run.before) found.push(run.stray);
  return found;
}
