// Which of a book's things can be items, whose conditions the game may enforce.
import type { Wording } from "../wording/wording.js";
import type { Clause } from "./clauses.js";

const LONGEST_NAME = 5;

/** The things that a book asks whether the reader has, as written, by their names in lower case. */
export function askedIn(clauses: readonly Clause[], { has, owns }: Wording): Map<string, string> {
  const names = clauses.flatMap(
    ({ rest }) => (has.exec(rest) ?? owns.exec(rest))?.groups?.item ?? [],
  );
  return new Map(names.map((name) => [name.toLowerCase(), name]));
}

function mentioned(text: string, names: ReadonlyMap<string, string>): string[] {
  const words =
    text
      .toLowerCase()
      .replace(/\b[ld]'/g, "$& ")
      .match(/[\p{L}'-]+/gu) ?? [];
  return words.flatMap((_, at) =>
    Array.from({ length: LONGEST_NAME }, (_, more) =>
      words
        .slice(at, at + more + 1)
        .join(" ")
        .replaceAll("' ", "'"),
    ).filter((name) => names.has(name)),
  );
}

/**
 * Those that some section gives, and that no other may give in words that were not understood.
 * `gained` has the names that each section gives.
 */
export function soundItems(
  asked: ReadonlyMap<string, string>,
  sections: readonly (readonly Clause[])[],
  gained: readonly ReadonlySet<string>[],
  preface: string,
  { acquires, has, owns }: Wording,
): Map<string, string> {
  const given = new Set(gained.flatMap((names) => [...names]));
  const sound = new Map([...asked].filter(([name]) => given.has(name)));
  const doubtful = sections.flatMap((clauses, at) =>
    clauses
      .filter(({ rest }) => acquires.test(rest) && !has.test(rest) && !owns.test(rest))
      .flatMap(({ rest }) => mentioned(rest, sound))
      .filter((name) => !gained[at]?.has(name)),
  );
  const equipment = preface.split(/[.!?] /).filter((sentence) => !has.test(sentence));
  for (const name of [...doubtful, ...equipment.flatMap((one) => mentioned(one, sound))])
    sound.delete(name);
  return sound;
}
