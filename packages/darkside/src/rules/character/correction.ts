import { refuse, type Reason } from "../../messages/refuse.js";
import { historyStart, isAward, phases } from "../../model/index.js";
import type { Character, DarksideSettings, Entry, StepOf } from "../../model/index.js";
import { stateOf } from "../health.js";
import { barred, type Appraisers } from "./appraisal.js";
import { recounted } from "./force-points.js";

/** The places in a character's history of the awards that have not been corrected. */
export function standingAwards(character: Character): number[] {
  const { history } = phases(character);
  const corrected = new Set(history.map(({ cancels }) => cancels?.line));
  return [...history.keys()].filter(
    (line) => !corrected.has(line) && isAward((history[line] as Entry).step),
  );
}

/** The ledger without its corrections and the awards that they cancel. */
export function standingLines(character: Character): Entry[] {
  const [{ ledger }, start] = [character, historyStart(character)];
  const corrected = new Set<number>();
  for (const { cancels } of ledger) if (cancels) corrected.add(start + cancels.line);
  return ledger.filter(({ cancels }, at) => !cancels && !corrected.has(at));
}

function lineOf(character: Character, { line }: StepOf<"correct-award">): number | undefined {
  return line ?? standingAwards(character).at(-1);
}

/** It needs no recount of FP, which a list of actions would make once for each award. */
export function whyNotCorrect(
  character: Character,
  step: StepOf<"correct-award">,
  settings: DarksideSettings,
): Reason {
  const line = lineOf(character, step);
  if (line === undefined) return refuse("no-award", "DS-33");
  const [{ ledger, name, xp }, at] = [character, historyStart(character) + line];
  const award = ledger[at];
  if (!award || !isAward(award.step)) return refuse("not-an-award", "DS-33", { line });
  for (let later = at + 1; later < ledger.length; later++)
    if (ledger[later]?.cancels?.line === line)
      return refuse("already-corrected", "DS-33", { line });
  const after = { ...character, xp: { ...xp, earned: xp.earned - award.xp } };
  return stateOf(after, settings) === "dead" && refuse("fatal-correction", "DS-25", { name });
}

export const CORRECTION = {
  /** DS-33: as if the award had never been made. What was already spent of it is owed. */
  "correct-award"(character, step, { settings }) {
    const reason = whyNotCorrect(character, step, settings);
    if (reason) return barred(reason);
    const line = lineOf(character, step) as number;
    const award = character.ledger[historyStart(character) + line] as Entry;
    const others = (): Entry[] => standingLines(character).filter((entry) => entry !== award);
    const points =
      award.step.type === "judge-deed"
        ? recounted(character, others(), settings)
        : { fp: 0, total: 0, convertible: 0 };
    return {
      gives: {
        // `0 - amount` rather than `-amount`, since JSON has no -0.
        xp: 0 - award.xp,
        ...points,
        ...(award.flaw && { flaw: award.flaw }),
        cancels: { line, step: award.step },
      },
      reasons: [],
    };
  },
} satisfies Partial<Appraisers>;
