// Which numbers open sections. A line cannot tell: the whole book's sequence and links do.
import { hasWords, lastUpTo, type Span } from "../story.js";
import { awaitsNumber, mentionsIn } from "./references.js";
import { awaitsScore } from "./stat-lines.js";

/** A number at the start of a line. */
export interface Candidate extends Span {
  readonly number: number;
  readonly line: number;
  /** `12` on a line of its own, `12. You wake`, or `12 You wake`. */
  readonly style: "alone" | "marked" | "bare";
  /** The signs round it. */
  readonly dress: string;
  /** How much speaks for it, its neighbours apart. */
  readonly weight: number;
  /** A link leads to its number. */
  readonly wanted: boolean;
  /** The text that follows it has a link, other than to section 1. */
  readonly leadsOn: boolean;
}

const NUMBER =
  /^[ \t\u00A0]{0,200}(?<before>(?:#{1,6} {0,3})?(?:[*_[(=–—-]{1,3} {0,3})?(?:(?:§|[Ss]ection|SECTION|[Pp]aragraphe?|PARAGRAPHE?)[ \u00A0]{0,3})?)(?<digits>\d{1,5})(?:(?<alone>[.:]? ?[*_\])=–—-]{0,3})[ \t\u00A0]*$|(?<marked>(?:[.):\]]| [–—-])\*{0,3}(?=\s)|\*\*(?=\s)|\t)|(?= +["“«‘']?\p{Lu}(?!\p{Lu}{2})))/gmu;
const NEAR = 200;
const LARGEST = 99_999;

function candidatesOf(text: string): Candidate[] {
  const links = mentionsIn(text).filter(({ certain }) => certain);
  const linkStarts = links.filter(({ target }) => target !== "1").map(({ start }) => start);
  const linkEnds = new Set(links.map(({ end }) => end));
  const wanted = new Set([1, ...links.map(({ target }) => Number(target))]);
  const lineStarts = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  const found = [...text.matchAll(NUMBER)].filter(
    ({ index, groups }) =>
      // "turn to⏎3." and "SKILL⏎6" only wrapped.
      groups?.before || !(awaitsNumber(text, index) || awaitsScore(text, index)),
  );
  return found.map(({ 0: written, index: start, groups = {} }, at) => {
    const { before, digits, alone, marked } = groups;
    const [number, end] = [Number(digits), start + written.length];
    const next = found[at + 1]?.index ?? text.length;
    const body = text.slice(end, Math.min(next, end + NEAR)).trim();
    const from = Math.max(0, start - NEAR);
    const above = text.slice(from, start).trimEnd();
    const midSentence = /[\p{Ll},]$/u.test(above) && !linkEnds.has(from + above.length);
    const leadsOn = lastUpTo(linkStarts, next) > lastUpTo(linkStarts, end);
    const weight =
      2 +
      (wanted.has(number) ? 2 : 0) +
      (leadsOn ? 1 : 0) -
      (hasWords(body) ? 0 : 4) -
      (/^\p{Ll}/u.test(body) ? 3 : 0) -
      (midSentence ? 1 : 0);
    const style = alone !== undefined ? "alone" : marked ? "marked" : "bare";
    const [dress, line] = [`${before}0${alone ?? marked}`, lastUpTo(lineStarts, start)];
    return { start, end, number, line, style, dress, weight, leadsOn, wanted: wanted.has(number) };
  });
}

/** A list that counts from 1 and leads nowhere, before a 1 that does, is the book's rules. */
function pastRules(candidates: readonly Candidate[]): readonly Candidate[] {
  const at = candidates.findIndex(({ leadsOn }) => leadsOn);
  return candidates[at]?.number === 1 ? candidates.slice(at) : candidates;
}

interface Chain {
  readonly last: Candidate;
  readonly before?: Chain;
  readonly weight: number;
}

/** Of two as good, the later: numbered rules come before the sections. */
const better = (a: Chain | undefined, b: Chain | undefined): Chain | undefined =>
  !a || (b && (b.weight - a.weight || b.last.start - a.last.start) > 0) ? b : a;

/** The weightiest rising sequence. A Fenwick tree holds the best chain that ends below each number. */
function bestChain(candidates: readonly Candidate[]): Chain | undefined {
  const [tree, byNumber] = [new Map<number, Chain | undefined>(), new Map<number, Chain>()];
  let best: Chain | undefined;
  for (const last of candidates) {
    const after = (before: Chain | undefined): Chain => {
      const follows = before?.last.number === last.number - 1 ? 2 : 0;
      const alike = before?.last.dress === last.dress ? 0.5 : 0;
      return { last, before, weight: (before?.weight ?? 0) + last.weight + follows + alike };
    };
    let below: Chain | undefined;
    for (let at = last.number; at > 0; at -= at & -at) below = better(below, tree.get(at));
    const chain = better(after(below), after(byNumber.get(last.number - 1))) as Chain;
    byNumber.set(last.number, better(byNumber.get(last.number), chain) as Chain);
    for (let at = last.number + 1; at <= LARGEST; at += at & -at)
      tree.set(at, better(tree.get(at), chain));
    best = better(best, chain);
  }
  return best;
}

/** The numbers that open sections, in the text's order, and the others of their style. */
export function headingsOf(text: string): { headings: Candidate[]; strays: Candidate[] } {
  const all = candidatesOf(text);
  const chains = (["alone", "marked", "bare"] as const).map((style) =>
    bestChain(
      pastRules(all.filter((one) => one.style === style && (style !== "bare" || one.wanted))),
    ),
  );
  const best = chains.reduce((a, b) =>
    (b?.weight ?? -Infinity) > (a?.weight ?? -Infinity) ? b : a,
  );
  const rising: Candidate[] = [];
  for (let chain = best; chain; chain = chain.before) rising.push(chain.last);
  rising.reverse();

  // Some are printed out of order, or in another style.
  const chosen = new Map(rising.map((one) => [one.number, one]));
  const starts = rising.map(({ start }) => start);
  for (const one of all.toSorted((a, b) => b.weight - a.weight)) {
    if (chosen.has(one.number)) continue;
    if (one.start < (starts[0] ?? 0) && !one.leadsOn && rising[0]?.number === 1) continue;
    const at = lastUpTo(starts, one.start);
    const fillsGap =
      (rising[at]?.number ?? 0) < one.number && one.number < (rising[at + 1]?.number ?? Infinity);
    const belongs =
      one.style === best?.last.style
        ? one.dress === best.last.dress && one.weight >= 3
        : fillsGap && one.wanted && one.weight >= 3;
    if (belongs) chosen.set(one.number, one);
  }
  const isChosen = (one: Candidate): boolean => chosen.get(one.number) === one;
  return {
    headings: all.filter(isChosen),
    strays: all.filter(
      (one) => !isChosen(one) && (one.style === "alone" || one.style === best?.last.style),
    ),
  };
}
