import type { Context, Refusal, Roll } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import type { Df16Event } from "../events.js";
import { copyFight, evolve, isTelling } from "../evolve.js";
import { CAPTAIN, type Df16State } from "../state.js";
import type { Df16, Df16Turn } from "../types.js";
import type { Df16View } from "../view.js";

/** A view holds all of the state but the book's secrets, so plans can start from one. */
export function stateOf({ sheet, story, fight, phase, question, ending }: Df16View): Df16State {
  const { at = "", min = 0, max = 0 } = question ?? {};
  const prompts = {
    choice: { kind: "choice" },
    number: { kind: "number", at, min, max },
    riddle: { kind: "riddle", at },
  } as const;
  const prompt = phase in prompts ? prompts[phase as keyof typeof prompts] : null;
  return { started: phase !== "new", sheet, story, fight, prompt, ending };
}

/** The name of the step at which an adventure waits. */
export function waitingAt({ fight, prompt, story }: Df16State): string {
  return fight?.at ?? (prompt && "at" in prompt ? prompt.at : `${story.section}.choices`);
}

/** Spelt out, as planning spends most of its time here and a general copy is much slower. */
export function copyState({ started, sheet, story, prompt, fight, ending }: Df16State): Df16State {
  const { crewStrike, crewStrength, skill, stamina, luck } = sheet.scores;
  return {
    started,
    sheet: {
      scores: { crewStrike, crewStrength, skill, stamina, luck },
      starting: sheet.starting,
      counters: { ...sheet.counters },
      items: sheet.items.slice(),
      flags: sheet.flags.slice(),
      modifiers: { ...sheet.modifiers },
    },
    story: {
      section: story.section,
      firstVisit: story.firstVisit,
      visited: story.visited.slice(),
      taken: story.taken.slice(),
      noted: story.noted,
      voyage: story.voyage.slice(),
      wounded: { ...story.wounded },
    },
    prompt,
    fight: fight && copyFight(fight, fight.modifiers),
    ending,
  };
}

class Faulted {
  constructor(readonly reason: Refusal) {}
}

/** Runs the game's own rules outside any game, on a copy of a state. */
export class Sandbox implements Df16Turn {
  readonly actor = CAPTAIN;
  readonly content: Df16["content"];
  readonly setup: Df16["setup"];
  readonly options: Df16["options"];
  private copied = false;

  constructor(
    context: Context<Df16>,
    public state: Df16State,
    readonly dice: DiceSource,
  ) {
    this.content = context.content;
    this.setup = context.setup;
    this.options = context.options;
  }

  roll(count: number, purpose: string): Roll {
    const faces = this.dice.roll({ count, sides: 6, purpose });
    return { faces, total: faces.reduce((sum, face) => sum + face, 0) };
  }

  shuffle(): never {
    throw new Error("DF16 shuffles nothing.");
  }

  emit(event: Df16Event): void {
    if (isTelling(event)) return;
    if (!this.copied) this.state = copyState(this.state);
    this.copied = true;
    evolve(this.state, event);
  }

  fault(reason: Refusal): never {
    throw new Faulted(reason);
  }

  /** What some rules give, or the fault in the content that stops them. */
  attempt<Result>(run: (turn: Df16Turn) => Result): { result?: Result; fault?: Refusal } {
    try {
      return { result: run(this) };
    } catch (error) {
      if (error instanceof Faulted) return { fault: error.reason };
      throw error;
    }
  }
}
