import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { decodeExactly } from "@pirate/content/internal";
import { onFile } from "../errors.js";

export function readBytes(file: string): Buffer {
  return onFile("open", file, () => readFileSync(file));
}

/** A file's text, exactly: a record's accents are part of what is compared, so they are left alone. */
export function readText(file: string, bytes = readBytes(file)): string {
  return onFile("open", file, () => decodeExactly(bytes));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/**
 * The files that some paths stand for, in order, and each once however many links lead to it.
 * In a folder, they are those with such `names`, outside hidden folders and packages.
 */
export function filesIn(paths: readonly string[], names: RegExp): string[] {
  const seen = new Set<string>();
  const isNew = (real: string): boolean => seen.size < seen.add(real).size;

  function inFolder(folder: string, real: string): string[] {
    return onFile("open", folder, () => readdirSync(folder, { withFileTypes: true }))
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isFile())
          return names.test(entry.name) && isNew(join(real, entry.name)) ? [path] : [];
        // A broken link with no extension may have led to a folder, so it is kept, to be reported.
        const isLost = !existsSync(path) && extname(path) === "";
        return isFolder(path) || isLost || names.test(entry.name) ? under(path) : [];
      });
  }

  function under(path: string): string[] {
    const real = isFolder(path) || isFile(path) ? realpathSync(path) : path;
    if (!isNew(real)) return [];
    return isFolder(path) ? inFolder(path, real) : [path];
  }

  return paths.flatMap(under);
}
