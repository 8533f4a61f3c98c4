import { contentHash, prepareContent, readHeader } from "@pirate/core";
import { idOf, readNamed } from "../../content.js";
import { EXIT, usage, UserError } from "../../errors.js";
import type { Adapter } from "../../games/adapter.js";
import { adapterFor } from "../../games/games.js";
import { loadPlayable } from "../../games/preparation.js";
import { recordText } from "../../records/file.js";
import { SharedContent } from "../../records/shared.js";
import type { Edit, Replayed } from "./types.js";

/** Reads what `--content` names. */
export function loadEdits(names: readonly string[], own?: Adapter): Edit[] {
  const edits = names.map((name) => {
    // Records of ours may lie beside those of a game written from nothing.
    const isOwn = own?.plain && !readNamed(name).ok;
    const { kind, content } = loadPlayable(name, isOwn ? own : undefined);
    return { name, kind, id: idOf(content), content };
  });
  const twice = edits.find(({ id }, index) => edits.findIndex((one) => one.id === id) !== index);
  if (twice) throw usage(`--content is given twice for "${twice.id ?? twice.name}".`);
  return edits;
}

/** What a record is to be played on. */
export interface Source {
  /** The id of the record's own content. It is looked up only if there are edits. */
  readonly id?: string;
  /** The edited content of that id, if any. */
  readonly content?: unknown;
  readonly sharedContent: (hash: string) => unknown;
}

/** Checks the edited content once, and gives the function that matches a record to it. */
export function matcher(
  edits: readonly Edit[],
  shared: SharedContent,
  own?: Adapter,
): (file: string, text: string) => Source {
  const checked = edits.flatMap(({ kind, id, content: raw }) => {
    const isOwn = own && (!kind || own.kinds.includes(kind));
    return [...(kind ? [adapterFor(kind)] : []), ...(isOwn ? [own] : [])].map(({ ruleset }) => {
      const content = prepareContent(ruleset, raw);
      return { ruleset: ruleset.id, id, hash: contentHash(content), content };
    });
  });
  return (file, text) => {
    // Content that has not changed since serves as the record's own, wherever the record is.
    const sharedContent = (hash: string): unknown =>
      checked.find((edit) => edit.hash === hash)?.content ?? shared.read(file, hash);
    if (edits.length === 0) return { sharedContent };
    const { ruleset, content, contentHash: hash } = readHeader(text);
    const id = idOf(content === undefined ? sharedContent(hash) : content);
    const edit = checked.find((one) => one.id === id && one.ruleset === ruleset);
    return { id, content: edit?.content, sharedContent };
  };
}

/** Content that no record was played on has not been checked, and so must not seem to pass. */
export function unusedEdit(
  edits: readonly Edit[],
  results: readonly Replayed[],
  otherShards: readonly string[],
  own?: Adapter,
): UserError | undefined {
  const match = matcher(edits, new SharedContent(), own);
  const isGameOf = (file: string, id?: string): boolean => {
    try {
      const source = match(file, recordText(file));
      return source.id === id && source.content !== undefined;
    } catch {
      // The shard that has this file will say what is wrong with it.
      return false;
    }
  };
  const unused = edits
    .filter(({ id }) => !results.some((result) => result.edited && result.id === id))
    .find(({ id }) => !otherShards.some((file) => isGameOf(file, id)));
  if (!unused) return undefined;
  const known = new Set(results.flatMap(({ id, edited }) => (id && !edited ? `"${id}"` : [])));
  const instead = known.size ? ` They are games of ${[...known].sort().join(", ")}.` : "";
  const message = `No record is a game of "${unused.id ?? unused.name}", so that --content was not tested.`;
  return new UserError("unused-content", message + instead, EXIT.failed);
}
