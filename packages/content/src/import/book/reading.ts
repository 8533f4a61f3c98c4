import type { Book, Draft } from "../draft.js";
import type { Passage } from "../story.js";
import type { Clause } from "./clauses.js";

/** What the rules of one section are read with. */
export interface Reading {
  readonly book: Book;
  readonly passage: Passage;
  /** The id of an item that conditions may ask for, by its name. */
  readonly asked: (name: string) => string | undefined;
  /** The id of an item that the book tells the reader to write down. */
  readonly listed: (name: string) => string;
  /** Whether the book ever sends the reader to a noted section. */
  readonly returns: boolean;
  /** Sections that the importer adds after this one. */
  readonly sequels: Draft[];
}

export function targetOf({ link }: Clause, { book }: Reading): string {
  return book.idOf(book.passageOf(link?.target as string) as Passage);
}

/** Records that some words of a clause were converted, and leaves the others. */
export function convert(clause: Clause, kind: string, rest: string, { book }: Reading): void {
  clause.rest = rest;
  book.trace(clause.offset, kind, clause.text);
}
