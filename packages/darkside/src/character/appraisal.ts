import type { Refusal } from "@pirate/core";
import type { DarksideCatalogue } from "../content/catalogue.js";
import type { DarksideOptions, Pricing } from "../options.js";
import type { Character, Entry } from "./character.js";
import type { CharacterStep, StepOf } from "./steps.js";

/** What a step is judged by. */
export interface Terms {
  readonly catalogue: DarksideCatalogue;
  readonly options: Pricing & Partial<Pick<DarksideOptions, "convertible">>;
}

/** What the rules make of a step. */
export interface Appraisal {
  /** What it would write, even if refused. Missing when there is nothing to put a price on. */
  readonly gives?: Partial<Omit<Entry, "step">>;
  /** `false` stands for a check that passed. */
  readonly reasons: readonly (Refusal | false)[];
}

/** The rule of each of some steps. */
export type Appraisers<Type extends CharacterStep["type"]> = {
  readonly [One in Type]: (character: Character, step: StepOf<One>, terms: Terms) => Appraisal;
};

export function barred(reason: Refusal): Appraisal {
  return { reasons: [reason] };
}
