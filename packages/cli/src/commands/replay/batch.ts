import { PirateError, readHeader, verifyRecord } from "@pirate/core";
import { unsafeData } from "@pirate/core/internal";
import { UserError } from "../../errors.js";
import { adapterOf, ownAdapter, RULESETS } from "../../games/games.js";
import { blamed } from "../../games/own/blame.js";
import { recordText } from "../../records/file.js";
import { SharedContent } from "../../records/shared.js";
import { matcher, type Source } from "./edits.js";
import type { Edit, RecordFailure, Replayed, ReplayFlags } from "./types.js";
import { updateRecord } from "./update.js";

/** What every thread of a replay is told. */
type Plan = ReplayFlags & { readonly edits: readonly Edit[] };

/** One bad file must not hide what the others show, even if it meets a bug of ours. */
function failureFrom(error: unknown): RecordFailure {
  if (error instanceof PirateError || error instanceof UserError) {
    const line = (error instanceof PirateError && error.line) || 1;
    return { line, code: error.code, message: error.message };
  }
  return { line: 1, code: "crash", message: `Replaying it threw ${String(error)}` };
}

/** A damaged record may hold values too deep to pass between threads, or to print. */
function reportable(failure: RecordFailure): RecordFailure {
  const { command, expected, actual, ...plain } = failure;
  return unsafeData([command, expected, actual]).length > 0 ? plain : failure;
}

function isRecordOf(id: string, text: string): boolean {
  try {
    return readHeader(text).ruleset === id;
  } catch {
    return false;
  }
}

function unfinished(text: string): RecordFailure {
  const line = text.trimEnd().split("\n").length;
  return { line, code: "unfinished", message: "The record ends before its game does." };
}

/** Gives the function that replays some files. */
export async function replayer(plan: Plan): Promise<(files: readonly string[]) => Replayed[]> {
  const own = await ownAdapter(plan.ruleset);
  const rulesets = own ? [...RULESETS, own.ruleset] : RULESETS;
  const shared = new SharedContent();
  const match = matcher(plan.edits, shared, own);

  function replay(file: string): Replayed {
    let source: Source | undefined;
    let text = "";
    let result: Omit<Replayed, "file">;
    try {
      text = recordText(file);
      source = match(file, text);
      const verdict = verifyRecord(rulesets, text, source);
      // This throws, in words that say what to do.
      if (verdict.failure?.code === "wrong-ruleset") adapterOf(readHeader(text), own);
      result = plan.update
        ? updateRecord({ file, text, source, verdict, own }, plan, shared)
        : verdict;
      if (plan.strict && !result.failure && result.outcome === undefined) {
        result = { ...result, failure: unfinished(result.update ? recordText(file) : text) };
      }
    } catch (error) {
      const isKnown = error instanceof PirateError || error instanceof UserError;
      const isOwn = !isKnown && own && isRecordOf(own.ruleset.id, text);
      result = { commands: 0, failure: failureFrom(isOwn ? blamed(error, plan.ruleset) : error) };
    }
    const failure = result.failure && reportable(result.failure);
    return { ...result, file, failure, id: source?.id, edited: source?.content !== undefined };
  }

  return (files) => files.map(replay);
}
