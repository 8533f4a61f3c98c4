import { contentHash, PirateError, prepareContent, readHeader } from "@pirate/core";
import { rebaseRecord, verifyRecord, type Likeness } from "@pirate/core";
import { conflictLine, exactHash } from "@pirate/core/internal";
import { msg } from "@pirate/dice/internal";
import { bytesOf, idOf, readNamed } from "../../content.js";
import { EXIT, usage, UserError } from "../../errors.js";
import { isFile } from "../../files/reading.js";
import type { Adapter } from "../../games/adapter.js";
import { adapterFor, adapterOf } from "../../games/games.js";
import { loadPlayable, type Playable } from "../../games/preparation.js";
import { recordText } from "../../records/file.js";
import { SharedContent } from "../../records/shared.js";
import type { Edit, Replayed } from "./types.js";

/** To YAML, a merge conflict is only a run of syntax errors. */
function namingConflicts(load: () => Playable): Playable {
  try {
    return load();
  } catch (error) {
    const diagnostics = error instanceof UserError ? error.diagnostics : [];
    for (const file of new Set(diagnostics.map((one) => one.file))) {
      const line = isFile(file) && conflictLine(Buffer.from(bytesOf(file)).toString());
      if (!line) continue;
      const message = msg`${file}:${line}: This is a merge conflict marker. Finish the merge first.`;
      throw new UserError("invalid-content", message, EXIT.failed);
    }
    throw error;
  }
}

/** Reads what `--content` names. */
export function loadEdits(names: readonly string[], own?: Adapter): Edit[] {
  const edits = names.map((name) => {
    // Records of ours may lie beside those of a game written from nothing.
    const isOwn = own?.plain && !readNamed(name).ok;
    const { kind, content } = namingConflicts(() => loadPlayable(name, isOwn ? own : undefined));
    return { name, kind, id: idOf(content), content };
  });
  const twice = edits.find(({ id }, index) => edits.findIndex((one) => one.id === id) !== index);
  if (twice) throw usage(msg`--content is given twice for "${twice.id ?? twice.name}".`);
  return edits;
}

/** What a record is to be played on. */
export interface Source {
  readonly adapter: Adapter;
  readonly likeness?: Likeness;
  /** The id of that content, or else of the rule set. */
  readonly id: string;
  /** The edited content, if any is the record's. */
  readonly content?: unknown;
  readonly sharedContent: (hash: string) => unknown;
  /** Why the record's own content is not to be had, where an edit can stand in for it. */
  readonly lost?: PirateError;
  /** The edits of its rule set, where none is the record's. */
  readonly others?: readonly Checked[];
}

interface Checked {
  readonly adapter: Adapter;
  readonly id: string;
  readonly content: unknown;
}

/** With no content to give its id, a record goes with the edit on which it plays furthest. */
function likeliest(text: string, edits: readonly Checked[]): Checked | undefined {
  const fits = edits.flatMap((edit) => {
    const { adapter, content } = edit;
    const { commands, failure } = verifyRecord(adapter.ruleset, text, { content });
    if (failure?.line === 1) return [];
    const isPlausible =
      commands > 0 || rebaseRecord(adapter.ruleset, text, { content }).dropped === 0;
    return isPlausible ? { edit, commands } : [];
  });
  return fits.sort((a, b) => b.commands - a.commands)[0]?.edit;
}

/** Checks the edited content once, and gives the function that matches a record to it. */
export function matcher(
  edits: readonly Edit[],
  shared: SharedContent,
  own?: Adapter,
): (file: string, text: string) => Source {
  const checked = edits.flatMap(({ kind, id, content: raw }) => {
    const isOwn = own && (!kind || own.kinds.includes(kind));
    return [...(kind ? [adapterFor(kind)] : []), ...(isOwn ? [own] : [])].map((adapter) => {
      const content = prepareContent(adapter.ruleset, raw);
      const hashes = [contentHash(content), exactHash(content)];
      const former = adapter.likeness?.formerIds?.(content) ?? [];
      return { adapter, id: id ?? adapter.ruleset.id, content, hashes, former };
    });
  });
  return (file, text) => {
    const header = readHeader(text);
    const adapter = adapterOf(header, own);
    const others = checked.filter((edit) => edit.adapter === adapter);
    // Content that has not changed since serves as the record's own, wherever the record is.
    const sharedContent = (hash: string): unknown =>
      others.find(({ hashes }) => hashes.includes(hash))?.content ?? shared.read(file, hash);
    const source = { adapter, likeness: adapter.likeness, sharedContent };
    try {
      const { content = sharedContent(header.contentHash) } = header;
      const id = idOf(content) ?? header.ruleset;
      const edit =
        others.find((one) => one.id === id) ?? others.find(({ former }) => former.includes(id));
      return edit ? { ...source, id: edit.id, content: edit.content } : { ...source, id, others };
    } catch (lost) {
      const edit = lost instanceof PirateError && likeliest(text, others);
      if (!edit) throw lost;
      return {
        ...source,
        id: edit.id,
        content: edit.content,
        sharedContent: () => undefined,
        lost,
      };
    }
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
  const isGameOf = (file: string, id: string | undefined): boolean => {
    try {
      const source = match(file, recordText(file));
      return source.id === id && source.content !== undefined;
    } catch {
      // The shard that has this file will say what is wrong with it.
      return false;
    }
  };
  const unused = edits
    .map(({ name, id }) => ({ id: id ?? own?.ruleset.id, label: id ?? name }))
    .filter(({ id }) => !results.some((result) => result.edited && result.id === id))
    .find(({ id }) => !otherShards.some((file) => isGameOf(file, id)));
  if (!unused) return undefined;
  const known = new Set(results.flatMap(({ id, edited }) => (id && !edited ? `"${id}"` : [])));
  const instead = known.size ? msg` They are games of ${[...known].sort().join(", ")}.` : "";
  const message = msg`No readable record is a game of "${unused.label}", so that --content was not tested.`;
  return new UserError("unused-content", message + instead, EXIT.failed);
}
