// A folder of records may keep its content once, as `content-<hash>.json`.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { contentHash, contextOf, PirateError, writeRecord } from "@pirate/core";
import { createCache } from "@pirate/core/internal";
import type { Game } from "@pirate/core";
import { onFile } from "../errors.js";
import { readText, replaceFile } from "../files.js";

const SHARED_NAME = /(?:^|[/\\])content-([0-9a-f]{32})\.json$/;

const sharedFile = (folder: string, hash: string): string => join(folder, `content-${hash}.json`);

export function isSharedContent(file: string): boolean {
  return SHARED_NAME.test(file);
}

const kept = createCache<unknown>(16);

function readShared(file: string, hash: string): unknown {
  const missing = (why: string, cause?: unknown): PirateError =>
    new PirateError("missing-content", `Its content, ${file}, ${why}`, { line: 1, cause });
  if (!existsSync(file)) throw missing("is not there. Copy that file along with the record.");
  try {
    const content: unknown = JSON.parse(readText(file));
    if (contentHash(content) === hash) return content;
  } catch (cause) {
    throw missing("cannot be read. Restore that file.", cause);
  }
  throw missing("has been edited. Restore that file, and give edited content with --content.");
}

/** Finds the content that a record shares with its folder. Throws a `PirateError` if it cannot. */
export function contentBeside(record: string): (hash: string) => unknown {
  return (hash) => kept(sharedFile(dirname(record), hash), (file) => readShared(file, hash));
}

/** A record that leaves its content to one copy in `folder`, which is written if need be. */
export function sharedRecord(game: Game, folder: string): string {
  const { content } = contextOf(game);
  const hash = contentHash(content);
  kept(sharedFile(folder, hash), (file) => {
    try {
      return readShared(file, hash);
    } catch {
      replaceFile(file, `${JSON.stringify(content)}\n`);
      return content;
    }
  });
  return writeRecord(game, { shareContent: true });
}

/** The hashes of the content that is shared in a folder. */
export function sharedIn(folder: string): string[] {
  return onFile("open", folder, () => readdirSync(folder)).flatMap(
    (name) => SHARED_NAME.exec(name)?.[1] ?? [],
  );
}

/**
 * Deletes the shared content of those hashes that nothing in the folder names, and gives the files.
 * Any file counts, and is not parsed: a backup or a damaged record may yet be wanted.
 */
export function removeUnused(folder: string, hashes: Iterable<string>): string[] {
  let unused = [...hashes].filter((hash) => existsSync(sharedFile(folder, hash)));
  for (const entry of onFile("open", folder, () => readdirSync(folder, { withFileTypes: true }))) {
    if (unused.length === 0) break;
    if (entry.isDirectory() || isSharedContent(entry.name)) continue;
    try {
      const text = readText(join(folder, entry.name));
      unused = unused.filter((hash) => !text.includes(hash));
    } catch {
      return [];
    }
  }
  const files = unused.map((hash) => sharedFile(folder, hash));
  for (const file of files) onFile("write", file, () => rmSync(file, { force: true }));
  return files;
}
