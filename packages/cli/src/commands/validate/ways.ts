import { basename, extname, join } from "node:path";
import type { Diagnostic } from "@pirate/content";
import { writeFile } from "../../files/writing.js";
import { styled, type CommonFlags, type Line } from "../../terminal/output.js";
import { wordsFrom } from "../../terminal/words.js";

const words = wordsFrom(
  {
    offer: "Add --record FOLDER to save a game that leads to each such problem.",
    saved: "A game that leads to the problem at {place}: {file}",
  },
  {
    offer:
      "Ajoutez --record DOSSIER pour enregistrer une partie qui mène à chacun de ces problèmes.",
    saved: "Une partie qui mène au problème de {place} : {file}",
  },
);

/** Writes the records that come with some diagnostics, if asked to, and says what was done. */
export function saveWays(
  diagnostics: readonly Diagnostic[],
  flags: CommonFlags & { readonly record?: string; readonly force?: boolean },
): Line[] {
  const [say, folder] = [words(flags.lang), flags.record];
  const found = diagnostics.filter(({ record }) => record !== undefined);
  if (folder === undefined) return [found.length > 0 && styled("dim", say("offer"))];
  return found.map(({ file: source, line, code, record = "" }, index) => {
    const file = join(folder, `${index + 1}-${basename(source, extname(source))}-${code}.jsonl`);
    writeFile(file, record, flags);
    return say("saved", { place: `${source}:${line}`, file });
  });
}
