import { formatRoll, roll } from "@pirate/dice";
import { onNotation, type NotationFlags } from "../../dice/notation.js";
import { freshSeed } from "../../dice/seed.js";
import { UserError } from "../../errors.js";
import { present } from "../../terminal/output.js";

interface Flags extends NotationFlags {
  readonly seed?: string;
  readonly faces?: readonly number[];
}

// Not through terminal/words.ts, which would load @pirate/core for the sake of one phrase.
const COMPLICATION = { en: ", with a complication", fr: ", avec une complication" };

export function run(parts: readonly string[], flags: Flags): void {
  const notation = parts.join(" ");
  const { faces, dialect, value: values, lang } = flags;
  const seed = faces ? undefined : (flags.seed ?? freshSeed());
  const result = onNotation(notation, () => roll(notation, { seed, faces, dialect, values }));
  if (faces && faces.length > result.faces.length) {
    const used = `the roll uses ${result.faces.length} of the ${faces.length} given`;
    throw new UserError("bad-faces", `Too many faces: ${used}.`);
  }
  const { complication, ...plain } = result;
  present(flags, { ...result, seed }, () => [
    formatRoll(plain) + (complication ? COMPLICATION[lang] : ""),
  ]);
}
