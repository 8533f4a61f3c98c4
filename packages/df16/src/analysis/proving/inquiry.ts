import { nodeAt } from "../../content/flow.js";
import { Allowance, withinBudget } from "../../planning/allowance.js";
import type { Reading } from "../../planning/moves.js";
import { waitingAt } from "../../planning/sandbox.js";
import { entering, type Transition } from "./places.js";
import { COMMAND, Scout } from "./scout.js";
import type { Trail } from "./trail.js";
import { Sheets } from "./sheets.js";
import { possibleTraps, survey, type Survey } from "./survey.js";
import { Transitions } from "./transitions.js";

/** Each round keeps more boxes apart, and lets the scout play a larger share of its commands. */
const ROUNDS = [
  { precision: 1, share: 0.01 },
  { precision: 8, share: 0.05 },
  { precision: 64, share: 0.25 },
  { precision: 512, share: 1 },
];
/** The work allowed to surveys for each command of the budget. */
const SURVEY_WORK = 60;

/** A loop with no way out, and a real way into it. */
export interface Trap {
  readonly sections: readonly string[];
  readonly trail: Trail;
}

/**
 * Closes in on the truth from both sides. Surveys rule out what cannot happen, the scout shows what
 * can, and whatever is left between them is unknown.
 */
export class Inquiry {
  readonly scout: Scout;
  readonly traps: Trap[] = [];
  /** What no survey has ruled out. Until one finishes, that is everything. */
  possible:
    | {
        sections: Set<string>;
        choices: Set<string>;
        faults: Map<string, string>;
        traps: Set<string>;
        win: boolean;
      }
    | undefined;
  private readonly sheets: Sheets;
  private readonly transitions: Transitions;
  /** It is lent to each survey in turn: those of the whole book, and those of single states. */
  private readonly allowance = new Allowance(Infinity);
  private readonly work: { book: number; traps: number };
  private readonly played: Allowance;
  private readonly tried = new Set<Trail>();

  constructor(
    private readonly reading: Reading,
    budget: number,
  ) {
    this.sheets = new Sheets({ ...reading, allowance: this.allowance });
    this.transitions = new Transitions(this.sheets);
    this.played = new Allowance(budget * COMMAND);
    this.scout = new Scout({ ...reading, allowance: this.played }, this.sheets.tracked);
    this.work = { book: budget * SURVEY_WORK, traps: budget * SURVEY_WORK };
  }

  run(): void {
    const { sheets, transitions, scout } = this;
    const start = entering(sheets, sheets.opening(), this.reading.content.start);
    for (const { precision, share } of ROUNDS) {
      this.paying("book", () =>
        this.ruleOut(survey(sheets, transitions, start, precision) as Survey),
      );
      withinBudget(() => {
        for (let steps = 0; scout.used < (scout.isFinding ? 1 : share); steps++) {
          if (steps % 32 === 0) {
            if (this.isSettled()) return;
            this.played.spend(
              ((this.possible?.sections.size ?? 0) + (this.possible?.choices.size ?? 0)) / 8,
            );
          }
          const trail = scout.step();
          this.paying("traps", () => this.lookForTrap(trail));
        }
      });
      if (this.isSettled()) return;
    }
  }

  private paying(purse: "book" | "traps", work: () => void): void {
    if ((this.allowance.left = this.work[purse]) > 0) withinBudget(work);
    this.work[purse] = this.allowance.left;
  }

  /** What is neither shown nor ruled out; nothing if no survey has finished. */
  open():
    | {
        sections: string[];
        choices: string[];
        faults: [string, string][];
        traps: string[];
        win: boolean;
      }
    | undefined {
    const { possible, scout } = this;
    if (!possible) return undefined;
    const shown = [...scout.faults.values()].flatMap(({ reason }) =>
      reason.code === "endless-loop" ? [reason] : [],
    );
    return {
      sections: [...possible.sections].filter((id) => !scout.sections.has(id)),
      choices: [...possible.choices].filter((id) => !scout.choices.has(id)),
      faults: [...possible.faults].filter(([at]) => !scout.faults.has(at)),
      // One trap makes all that leads to it look unsafe, so the rest is left until it is mended.
      traps: this.traps.length || shown.length ? [] : [...possible.traps],
      win: possible.win && !scout.won,
    };
  }

  private isSettled(): boolean {
    const open = this.open();
    return (
      !!open &&
      !open.win &&
      [open.sections, open.choices, open.faults, open.traps].every(({ length }) => length === 0)
    );
  }

  private ruleOut(found: Survey): void {
    const all = [...found];
    const now = {
      sections: new Set(all.map(([{ node }]) => node.section)),
      choices: new Set(
        all.flatMap(([{ node }, { branches }]) =>
          branches.flatMap(({ choice }) => (choice ? `${node.section}.${choice}` : [])),
        ),
      ),
      faults: new Map(
        all.flatMap(([{ node }, { fault }]) => (fault ? [[node.at, fault] as const] : [])),
      ),
      traps: new Set(possibleTraps(found).map(({ node }) => node.section)),
      win: all.some(([, { mayWin }]) => mayWin),
    };
    const { possible: before = now } = this;
    const both = (a: Set<string>, b: Set<string>): Set<string> =>
      new Set([...a].filter((id) => b.has(id)));
    this.possible = {
      sections: both(now.sections, before.sections),
      choices: both(now.choices, before.choices),
      faults: new Map([...now.faults].filter(([at]) => before.faults.has(at))),
      traps: before.traps.size < now.traps.size ? before.traps : now.traps,
      win: now.win && before.win,
    };
  }

  /** A state is trapped if a survey from it alone finds no way to end, nor any fault. */
  private lookForTrap(trail: Trail): void {
    const { prompt, story } = trail.state;
    const section = story.section as string;
    if (!prompt || !this.possible?.traps.has(section) || this.tried.has(trail)) return;
    this.allowance.spend(this.traps.length);
    if (this.traps.some(({ sections }) => sections.includes(section))) return;
    this.tried.add(trail);
    const node = nodeAt(this.reading.content, waitingAt(trail.state));
    const escapes = ({ mayEnd, fault }: Transition): boolean =>
      mayEnd === true || fault !== undefined;
    const found = survey(
      this.sheets,
      this.transitions,
      { node, box: this.sheets.around(trail.state) },
      4,
      escapes,
    );
    const loop = found && [...new Set(possibleTraps(found).map((place) => place.node.section))];
    if (loop?.includes(section))
      this.traps.push({ sections: [section, ...loop.filter((id) => id !== section)], trail });
  }
}
