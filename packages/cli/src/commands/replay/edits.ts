import { contentHash, prepareContent, readHeader } from "@pirate/core";
import { idOf, loadNamed } from "../../content.js";
import { usage } from "../../errors.js";
import { adapterFor } from "../../games/games.js";
import { SharedContent } from "../../records/shared.js";
import type { ReplayPlan } from "./types.js";

/** Reads what `--content` names. */
export function loadEdits(names: readonly string[]): ReplayPlan["edited"] {
  const edited = names.map(loadNamed).map(({ kind, content }) => ({
    kind,
    content: prepareContent(adapterFor(kind).ruleset, content),
  }));
  const ids = edited.map(({ content }) => idOf(content));
  const twice = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twice) throw usage(`--content is given twice for "${twice}".`);
  return edited;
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
  edited: ReplayPlan["edited"],
  shared = new SharedContent(),
): (file: string, text: string) => Source {
  const edits = edited.map(({ kind, content: raw }) => {
    const { ruleset } = adapterFor(kind);
    const content = prepareContent(ruleset, raw);
    return { ruleset: ruleset.id, id: idOf(content), hash: contentHash(content), content };
  });
  return (file, text) => {
    const beside = (hash: string): unknown => shared.read(file, hash);
    if (edits.length === 0) return { sharedContent: beside };
    // Content that has not changed since serves as the record's own, wherever the record is.
    const sharedContent = (hash: string): unknown =>
      edits.find((edit) => edit.hash === hash)?.content ?? beside(hash);
    const header = readHeader(text);
    const id = idOf(
      header.content === undefined ? sharedContent(header.contentHash) : header.content,
    );
    const edit = edits.find((one) => one.id === id && one.ruleset === header.ruleset);
    return { id, content: edit?.content, sharedContent };
  };
}
