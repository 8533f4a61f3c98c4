/** A stretch of a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

// A line that was only wrapped goes on in lower case, or with a number or a score's name.
const BOUNDARY =
  /[.!?…](?:[ \u00A0]?["”’»)*_])*(?=\s|$)|\n(?=[ \t]*(?:\n|[-*•>–—]\s|\p{Lu}(?!\p{Lu})))/gu;

/** The sentences of a text, which together cover all of it. */
function sentencesOf(text: string): Span[] {
  const ends = Array.from(text.matchAll(BOUNDARY), (found) => found.index + found[0].length);
  return [...ends, text.length].map((end, at) => ({ start: ends[at - 1] ?? 0, end }));
}

const SEPARATORS = [/;|,?\s(?=(?:or|ou|otherwise|sinon|but|mais)\s)/i, /,/];

/** Cuts a sentence into one clause for each of some spans in it. */
function clausesOf(text: string, sentence: Span, spans: readonly Span[]): string[] {
  const cuts = spans.slice(1).map(({ start }, at) => {
    const from = (spans[at] as Span).end;
    const between = text.slice(from, start);
    return from + (SEPARATORS.map((mark) => between.search(mark)).find((found) => found >= 0) ?? 0);
  });
  return [...cuts, sentence.end].map((end, at) =>
    text
      .slice(cuts[at - 1] ?? sentence.start, end)
      .replace(/[\0 \t\n]+/g, " ")
      .replace(/^[\s,;•>–—-]+|^\s*\* /, "")
      .trim()
      .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()),
  );
}

/** Each span with the clause that holds it, and the sentences that hold any. */
export function withClauses<Found extends Span>(
  text: string,
  spans: readonly Found[],
): { sentence: Span; found: (Found & { clause: string })[] }[] {
  let next = 0;
  return sentencesOf(text).map((sentence) => {
    const first = next;
    while ((spans[next]?.start ?? Infinity) < sentence.end) next++;
    const within = spans.slice(first, next);
    const clauses = within.length ? clausesOf(text, sentence, within) : [];
    return {
      sentence,
      found: within.map((span, at) => ({ ...span, clause: clauses[at] as string })),
    };
  });
}
