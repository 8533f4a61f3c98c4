import { edited, TAKEN, type Edit, type Excerpt } from "../story.js";
import { awaitsNumber } from "./references.js";

/** Lines shorter than this were not cut by the margin, and those longer than the other never were. */
const [NARROW, WIDE] = [30, 160];
const ENDS_SENTENCE = /[.!?…:]["”’»)*_ ]{0,3}$/;
const CASE = /^(?:if|si|to|pour|on|sur) /i;
const OPENS_ITEM = /^(?:[-*•>–—#|]\s|\d{1,2}(?:[.):]|\s?[-–,]\s?\d)|\p{Ll}[.)]\s)/u;

/** Gives a function that rejoins the lines which a book's margin has cut. */
export function reflowFor(book: string): (excerpt: Excerpt) => Excerpt {
  const lengths = book
    .split("\n")
    .map((line) => line.trim().length)
    .filter((length) => length >= NARROW)
    .sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.8)] ?? Infinity;
  let vocabulary: Set<string> | undefined;
  const isWord = (word: string): boolean =>
    (vocabulary ??= new Set(book.toLowerCase().match(/\p{L}+/gu))).has(word.toLowerCase());

  return (excerpt) => {
    const lines = [...excerpt.text.matchAll(/\S(?:[^\n]*\S)?/g)];
    const edits = lines.slice(1).flatMap(({ 0: below, index: end }, at): Edit[] => {
      const { 0: above, index } = lines[at] as RegExpExecArray;
      const start = index + above.length;
      const [tail, gap] = [above.slice(-40), excerpt.text.slice(start, end)];
      if (tail.endsWith(TAKEN) || below.startsWith(TAKEN)) return [];
      const [head, rest] = [/(\p{L}+)[-\u00AD]$/u.exec(tail)?.[1], /^\p{Ll}+/u.exec(below)?.[0]];
      // A hyphen goes only if the book has the word without it.
      if (head && rest) {
        const cut = tail.endsWith("\u00AD") || isWord(head + rest) ? 1 : 0;
        return [{ start: start - cut, end, text: "" }];
      }
      const adjoins = gap.indexOf("\n") === gap.lastIndexOf("\n");
      const unfinished = !ENDS_SENTENCE.test(tail);
      const full = width <= WIDE && above.length >= width * 0.8;
      const number = /\d+\)?$/.exec(tail)?.[0];
      const endsWithLink =
        !!number && (number.endsWith(")") || awaitsNumber(excerpt.text, start - number.length));
      // A list of cases has one on each line, with no stop and no capital.
      if (endsWithLink && CASE.test(above) && CASE.test(below)) return [];
      const joins =
        (/^\d/.test(below) && awaitsNumber(excerpt.text, end)) ||
        (!OPENS_ITEM.test(below) &&
          (rest
            ? unfinished || adjoins
            : adjoins && unfinished && !endsWithLink && (full || /,$|\p{Ll} \d+$/u.test(tail))));
      return joins ? [{ start, end, text: " " }] : [];
    });
    return edited(excerpt, edits);
  };
}
