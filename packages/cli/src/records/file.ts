import { loadRecord, PirateError, readHeader } from "@pirate/core";
import type { GameTypes, Header, Loaded } from "@pirate/core";
import { EXIT, UserError } from "../errors.js";
import { readText } from "../files.js";
import { adapterOf } from "../games/games.js";
import { contentBeside } from "./shared.js";

/** Whether a name is a record's, rather than content's. */
export const RECORD_NAME = /\.jsonl$/i;

/** Opens a record of any rule set. */
export function openRecordFile(file: string): Loaded<GameTypes> & { readonly header: Header } {
  const text = readText(file);
  try {
    const header = readHeader(text);
    const { ruleset } = adapterOf(header);
    return { ...loadRecord(ruleset, text, { sharedContent: contentBeside(file) }), header };
  } catch (error) {
    if (!(error instanceof PirateError)) throw error;
    throw new UserError(error.code, `${file}:${error.line ?? 1}: ${error.message}`, EXIT.failed);
  }
}
