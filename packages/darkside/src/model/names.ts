import type { Text } from "@pirate/core";

/** Every wording of a text. */
export function wordings(text: Text): string[] {
  return typeof text === "string" ? [text] : Object.values(text);
}

/** Names are the players' own words, so "Heavy pistol" and "heavy-pistol" are one. */
function plainWords(words: string): string {
  return words
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}

export function sameWords(one: string, other: string): boolean {
  return one === other || plainWords(one) === plainWords(other);
}

export function sameName(one: Text, other: Text): boolean {
  return wordings(one).some((words) => wordings(other).some((more) => sameWords(words, more)));
}

export function unused(stem: string, taken: readonly Text[]): string {
  const plain = new Set(taken.flatMap(wordings).map(plainWords));
  let number = 1;
  while (plain.has(plainWords(`${stem}-${number}`))) number++;
  return `${stem}-${number}`;
}
