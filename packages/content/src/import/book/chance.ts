// Tests of luck and of skill, and tables on a die: which sentences belong to each outcome.
import type { AdventureStep } from "@pirate/df16";
import { leaves } from "../draft.js";
import type { Clause } from "./clauses.js";
import { effectsOf } from "./effects.js";
import { rollIn, type Outcome, type Roll } from "./outcomes.js";
import { convert, targetOf, type Reading } from "./reading.js";

export interface Chance {
  readonly step: AdventureStep;
  /** How many clauses it takes in, the call for dice included. */
  readonly length: number;
  /** Those of its clauses that go on after the step, for the one outcome that stays. */
  readonly sequel: readonly Clause[];
  /** It is not known whether what follows belongs to the last outcome or to all. */
  readonly blurred: boolean;
  /** Marks its clauses as converted. */
  accept(): void;
}

interface Branch {
  readonly outcome: Outcome;
  readonly clauses: Clause[];
}

/** How many clauses a roll and its outcomes may fill. */
const REACH = 30;

/** The outcomes that follow a call for dice, each up to the next, and how many clauses come first. */
function branchesAfter(
  clauses: readonly Clause[],
  roll: Roll,
  { book: { wording } }: Reading,
): { branches: Branch[]; skipped: number } {
  const branches: Branch[] = [];
  let skipped = 0;
  for (const clause of clauses) {
    const outcome = roll.outcomeIn(clause.rest);
    const last = branches.at(-1);
    const isWhole = branches.length === 2 && last?.outcome.kind !== "rolled";
    if (isWhole || last?.outcome.kind === "otherwise") last?.clauses.push(clause);
    else if (outcome) branches.push({ outcome, clauses: [clause] });
    else if (last) last.clauses.push(clause);
    // "Add 2 to the roll" would change the odds.
    else if (
      clause.link ||
      clause.stats ||
      /\d/.test(clause.rest) ||
      wording.hedge.test(clause.rest)
    )
      break;
    else skipped++;
    if (last && !outcome && rollIn(clause.rest, wording)) break;
  }
  return { branches, skipped };
}

/** The roll that the first of some clauses calls for, if all its outcomes are clear. */
export function chanceAt(all: readonly Clause[], at: number, reading: Reading): Chance | undefined {
  const { wording } = reading.book;
  const call = all[at] as Clause;
  const roll = rollIn(call.rest, wording);
  if (!roll || call.link) return undefined;
  const around = call.rest.replace(roll.written, "");
  if (/\d/.test(around.slice(call.rest.indexOf(roll.written))) || wording.repeated.test(around))
    return undefined;
  const { branches, skipped } = branchesAfter(all.slice(at + 1, at + REACH), roll, reading);
  if (branches.length === 0) return undefined;

  const accepted: [Clause, string][] = [];
  const read = branches.map(({ outcome, clauses }) => {
    const steps: AdventureStep[] = [];
    const rests = clauses.map(({ rest }, index) =>
      (index ? rest : rest.replace(outcome.written, ""))
        .replace(wording.alive, "")
        .replace(/^[\s,:]+/, ""),
    );
    return { steps, rests, clauses, used: 0 };
  });
  /** Reads a branch as far as it is plain, or as far as `most` clauses. */
  const follow = (branch: (typeof read)[number], most: number): void => {
    const { steps, rests, clauses } = branch;
    for (; branch.used < most && !leaves(steps); branch.used++) {
      const [clause, text] = [clauses[branch.used] as Clause, rests[branch.used] as string];
      const next = clauses[branch.used + 1];
      const opensList = branch.used > 0 && next?.link && !wording.hedge.test(next.rest);
      const isChoice = clause.link
        ? wording.hedge.test(text) || next?.sentence === clause.sentence || opensList
        : wording.supposing.test(text.replace(wording.rolledChange, ""));
      if (clause.stats || isChoice || (branch.used && wording.anyway.test(text))) return;
      const effects = effectsOf(text, reading);
      steps.push(...effects.steps);
      if (clause.link) steps.push({ goto: targetOf(clause, reading) });
      else if (wording.defeat.test(text) && !next?.link) steps.push({ end: "lose" });
      if (!branch.used || clause.link || effects.steps.length)
        accepted.push([clause, effects.rest]);
    }
  };

  const last = read.at(-1) as (typeof read)[number];
  const earlier = read.slice(0, -1);
  for (const branch of earlier) follow(branch, branch.clauses.length);
  const staying = earlier.filter(({ steps }) => !leaves(steps));
  const unfinished = earlier.filter(({ used, clauses, steps }) =>
    clauses.slice(used).some((clause) => !leaves(steps) || clause.link || clause.stats),
  );
  // The last outcome runs on past its sentence only if no other needs what follows.
  const runsOn = earlier.length > 0 && (staying.length === 0 || unfinished.length > 0);
  const { sentence } = last.clauses[0] as Clause;
  follow(
    last,
    runsOn ? last.clauses.length : last.clauses.filter((one) => one.sentence === sentence).length,
  );

  const [open, ...more] = unfinished;
  const isAlone = staying.length === 1 && leaves(last.steps);
  if (more.length || (open && (!isAlone || leaves(open.steps)))) return undefined;
  if (!last.used && (staying.length || !earlier.length)) return undefined;
  if (read.every(({ steps }) => !steps.length)) return undefined;
  const step = roll.stepFor(
    branches.map(({ outcome }) => outcome),
    read.map(({ steps }) => steps),
  );
  if (!step) return undefined;
  return {
    step,
    length: 1 + skipped + earlier.reduce((sum, { clauses }) => sum + clauses.length, last.used),
    sequel: open?.clauses.slice(open.used) ?? [],
    blurred: !leaves(last.steps) && !runsOn,
    accept() {
      const kind = Object.keys(step)[0] as string;
      convert(call, kind, call.rest.replace(roll.written, ""), reading);
      for (const { clauses, rests, used } of read)
        if (!used) convert(clauses[0] as Clause, kind, rests[0] as string, reading);
      for (const [clause, rest] of accepted) {
        convert(clause, kind, rest, reading);
        clause.spent = true;
      }
    },
  };
}
