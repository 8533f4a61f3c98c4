// What every source is read into, before it becomes an adventure.

/** Says that something was not converted, or was guessed, at an offset in the source. */
export type Report = (offset: number, code: string, message: string) => void;

/** Some text, which remembers where it came from. */
export interface Excerpt {
  readonly text: string;
  /** Where a character of `text` is in the source. */
  place(index: number): number;
}

/** A passage of a Twine story, or a numbered section. */
export interface Passage extends Excerpt {
  readonly name: string;
  readonly tags: readonly string[];
  /** Where it starts in the source. */
  readonly offset: number;
}

export interface Story {
  readonly title?: string;
  readonly description?: string;
  /** The name of the first passage, if the source gives one. */
  readonly start?: string;
  /** Twine's story format. */
  readonly dialect?: string;
  readonly passages: readonly Passage[];
  /** Passages that Twine runs once, before the first. */
  readonly setup?: readonly Passage[];
  /** Scripts, style sheets and the like, which are kept as comments. */
  readonly asides: readonly { readonly name: string; readonly text: string }[];
}

/** A stretch of a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

/** The index of the last of some rising numbers that is not above `value`, or -1. */
export function lastUpTo(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] as number) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** An excerpt with some stretches replaced. Of two that overlap, the first counts. */
export function edited(excerpt: Excerpt, edits: readonly Edit[]): Excerpt {
  const [starts, origins] = [[0], [0]];
  let [text, from] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start < from) continue;
    text += excerpt.text.slice(from, edit.start) + edit.text;
    from = edit.end;
    starts.push(text.length);
    origins.push(from);
  }
  return {
    text: text + excerpt.text.slice(from),
    place(index) {
      const at = lastUpTo(starts, index);
      return excerpt.place((origins[at] as number) + index - (starts[at] as number));
    },
  };
}

export function part(excerpt: Excerpt, start: number, end?: number): Excerpt {
  return { text: excerpt.text.slice(start, end), place: (index) => excerpt.place(start + index) };
}

/** Stands where something was taken out of a text. No source holds it. */
export const TAKEN = "\0";

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** A text without what was taken from it, nor the lines that this leaves empty. */
export function tidy(text: string): string {
  return text
    .split("\n")
    .filter((line) => !line.includes(TAKEN) || hasWords(line))
    .map((line) =>
      line
        .replaceAll(TAKEN, "")
        .replace(/[ \t\f]+/g, " ")
        .trim(),
    )
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
