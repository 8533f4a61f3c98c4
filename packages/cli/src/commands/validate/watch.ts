import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { UserError } from "../../errors.js";
import { errorLine } from "../../terminal/diagnostics.js";
import { stderr, stdout, styled } from "../../terminal/output.js";
import { wordsFrom } from "../../terminal/words.js";

const words = wordsFrom(
  { waiting: "Watching for changes. Ctrl+C stops." },
  { waiting: "En attente de modifications. Ctrl+C pour arrêter." },
);

// Polled, since file events get lost when an editor saves by renaming, and on shared drives.
const PAUSE_MS = 150;

/** Changes whenever the file does. */
function stampOf(file: string): string | undefined {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return undefined;
  }
}

/** A file may be gone for a moment as it is saved, which is no reason to stop. */
function unlessRefused<Result>(work: () => Result, refused: (error: UserError) => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return refused(error);
    throw error;
  }
}

/** Checks now, and again whenever one of some files changes, comes or goes. It never returns. */
export async function watch(
  files: () => string[],
  check: () => void,
  language: string,
): Promise<never> {
  const look = (): Map<string, string | undefined> =>
    new Map(unlessRefused(files, () => []).map((file) => [file, stampOf(file)]));
  let seen = look();
  check();
  for (;;) {
    // The files that the check has only now heard of.
    seen = new Map([...look(), ...seen]);
    stdout.line(styled("dim", words(language)("waiting")));
    const same = (now: typeof seen): boolean =>
      [...now.keys(), ...seen.keys()].every((file) => now.get(file) === seen.get(file));
    do await setTimeout(PAUSE_MS);
    while (same(look()));
    seen = look();
    if (process.stdout.isTTY) console.clear();
    unlessRefused(check, ({ message }) => stderr.line(errorLine(message)));
  }
}
