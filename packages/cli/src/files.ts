import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "@pirate/content";
import { onFile, UserError } from "./errors.js";

export function readBytes(file: string): Buffer {
  return onFile("open", file, () => readFileSync(file));
}

/** A file's text, exactly: a record's accents are part of what is compared, so they are left alone. */
export function readText(file: string): string {
  const bytes = readBytes(file);
  const isUtf16 = bytes[0] === 0 || bytes[1] === 0 || (bytes[0] ?? 0) >= 0xfe;
  return onFile("open", file, () => (isUtf16 ? decodeText(bytes) : bytes.toString()));
}

export function isFolder(path: string): boolean {
  return onFile("open", path, () => statSync(path)).isDirectory();
}

/** The files with such names under a folder, in order. Hidden folders and packages are left out. */
export function filesUnder(folder: string, names: RegExp): string[] {
  return onFile("open", folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path, names) : names.test(entry.name) ? [path] : [];
    });
}

function makeFolderFor(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
  } catch (error) {
    // A file is in the way: writing will say so, and without suggesting --force.
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

/** Writes a file and its folders. One that exists is overwritten only with `force`. */
export function writeNew(file: string, text: string | Uint8Array, force = false): void {
  onFile("write", file, () => {
    makeFolderFor(file);
    writeFileSync(file, text, { flag: force ? "w" : "wx" });
  });
}

/** Replaces a file all at once, so that a crash leaves either the old one or the new. */
export function replaceFile(file: string, text: string): void {
  onFile("write", file, () => {
    makeFolderFor(file);
    const old = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe must not be replaced by a file, and a link must stay a link.
    if (old && !old.isFile()) return writeFileSync(file, text);
    const target = old ? realpathSync(file) : file;
    const draft = join(dirname(target), `.${randomUUID()}.tmp`);
    try {
      writeFileSync(draft, text, { mode: old?.mode, flush: true });
      renameSync(draft, target);
    } catch (error) {
      if (existsSync(draft)) rmSync(draft);
      throw error;
    }
  });
}

/** Appends to a file for as long as nothing else writes to it. Two writers would spoil a record. */
export function appender(file: string): (text: string) => void {
  const sizeOf = (): number => onFile("write", file, () => statSync(file).size);
  let size = sizeOf();
  return (text) => {
    if (sizeOf() !== size) {
      const fix = "Is the game open elsewhere? Resume it again to go on.";
      throw new UserError(
        "cannot-write",
        `${file} has changed since this game last saved to it. ${fix}`,
      );
    }
    onFile("write", file, () => appendFileSync(file, text));
    size = sizeOf();
  };
}
