import type { Path, Refusal } from "@pirate/core";
import type { Reasons } from "../../messages/refuse.js";
import type { Character, Entry, StepOf, StepType, Table } from "../../model/index.js";

/** What the rules make of a step. */
export interface Appraisal {
  /** What it would write, even if refused. Missing when there is nothing to put a price on. */
  readonly gives?: Partial<Omit<Entry, "step">>;
  readonly reasons: Reasons;
}

/** The rule of each step. */
export type Appraisers = {
  readonly [Type in StepType]: (
    character: Character,
    step: StepOf<Type>,
    table: Table,
  ) => Appraisal;
};

export function barred(reason: Refusal): Appraisal {
  return { reasons: [reason] };
}

/** A refusal, at the place in a file that met it. */
export interface Violation {
  readonly path: Path;
  readonly reason: Refusal;
}
