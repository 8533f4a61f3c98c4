import { refuse } from "../../messages/refuse.js";
import { historyStart, isAward, phases, type Character, type Entry } from "../../model/index.js";
import { stateOf } from "../health.js";
import { barred, type Appraisers } from "./appraisal.js";

/** The places in a character's history of the awards that have not been corrected. */
export function standingAwards(character: Character): number[] {
  const { history } = phases(character);
  const corrected = new Set(history.map(({ cancels }) => cancels?.line));
  return [...history.keys()].filter(
    (line) => !corrected.has(line) && isAward((history[line] as Entry).step),
  );
}

export const CORRECTION = {
  /** DS-33: the opposite of an award. What was already spent of it is owed. */
  "correct-award"(character, step, { settings }) {
    const line = step.line ?? standingAwards(character).at(-1);
    if (line === undefined) return barred(refuse("no-award", "DS-33"));
    const [{ ledger }, at] = [character, historyStart(character) + line];
    const award = ledger[at];
    if (!award || !isAward(award.step)) return barred(refuse("not-an-award", "DS-33", { line }));
    for (let later = at + 1; later < ledger.length; later++) {
      if (ledger[later]?.cancels?.line === line)
        return barred(refuse("already-corrected", "DS-33", { line }));
    }
    const { name, xp, fp } = character;
    const { total = 0, convertible = 0, flaw } = award;
    const held = Math.max(0, Math.min(fp.convertible - convertible, fp.unspent - award.fp));
    const after = { ...character, xp: { ...xp, earned: xp.earned - award.xp } };
    return {
      // `0 - amount` rather than `-amount`, since JSON has no -0.
      gives: {
        xp: 0 - award.xp,
        fp: 0 - award.fp,
        total: 0 - Math.min(total, fp.total),
        convertible: held - fp.convertible,
        ...(flaw && { flaw }),
        cancels: { line, step: award.step },
      },
      reasons: [
        stateOf(after, settings) === "dead" && refuse("fatal-correction", "DS-25", { name }),
      ],
    };
  },
} satisfies Partial<Appraisers>;
