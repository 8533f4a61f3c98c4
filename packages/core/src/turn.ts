import type { DiceRequest, DiceSource, Visibility } from "@pirate/dice";
import { refuse } from "./catalogues.js";
import { drawOf, type Draw } from "./dice.js";
import { copyJson } from "./json.js";
import type { Move, Step } from "./log.js";
import type { Origin } from "./origin.js";
import type { Refusal } from "./refusals.js";
import { RULES, type GameTypes, type Roll, type Ruleset, type Turn } from "./ruleset.js";

/** The command that the rules themselves issue now, if there is one. */
export function dueMove<T extends GameTypes>(
  { ruleset, context }: Origin<T>,
  state: T["state"],
): Move<T> | undefined {
  const command = ruleset.automatic?.(state, context);
  return command && { actor: RULES, command };
}

/** Carries a fault in the content out of the rules. */
export class Fault extends Error {
  readonly reason: Refusal;

  constructor(reason: Refusal) {
    super(reason.message);
    this.reason = { ...reason, fault: true };
  }
}

const MAX_AUTOMATIC = 10_000;

/** A fault, once the rules have issued too many commands in a row. */
export function limitAutomation(inARow: number): void {
  if (inARow > MAX_AUTOMATIC) {
    throw new Fault(refuse("endless-automation", null, { limit: MAX_AUTOMATIC }));
  }
}

class RunningTurn<T extends GameTypes> implements Turn<T> {
  readonly draws: Draw[] = [];
  readonly events: T["event"][] = [];
  readonly content: T["content"];
  readonly setup: T["setup"];
  readonly options: T["options"];
  private readonly ruleset: Ruleset<T>;

  constructor(
    { ruleset, context }: Origin<T>,
    readonly state: T["state"],
    readonly actor: string,
    private readonly source: DiceSource,
  ) {
    this.ruleset = ruleset;
    this.content = context.content;
    this.setup = context.setup;
    this.options = context.options;
  }

  get dice(): DiceSource {
    return { roll: (request) => this.draw(request) };
  }

  roll(count: number, purpose: string, how?: { sides?: number; visibility?: Visibility }): Roll {
    const visibility = how?.visibility ?? "public";
    const faces = this.draw({ count, sides: how?.sides ?? 6, purpose, visibility });
    let total = 0;
    for (const face of faces) total += face;
    return { faces, total };
  }

  shuffle<Item>(items: readonly Item[], purpose: string): Item[] {
    const left = [...items];
    const drawn: Item[] = [];
    while (left.length > 1) {
      const { total } = this.roll(1, purpose, { sides: left.length, visibility: "secret" });
      drawn.push(...left.splice(total - 1, 1));
    }
    return [...drawn, ...left];
  }

  emit(event: T["event"]): void {
    this.ruleset.evolve(this.state, event);
    this.events.push(event);
  }

  fault(reason: Refusal): never {
    throw new Fault(reason);
  }

  private draw(request: DiceRequest): number[] {
    if (request.count === 0) return [];
    const faces = this.source.roll(request);
    // A copy, since a rule may sort what it is given.
    this.draws.push(drawOf(request, faces.slice()));
    return faces;
  }
}

/** Runs the rules for one command, on a state that no one else holds. It may throw a `Fault`. */
export function resolveMove<T extends GameTypes>(
  origin: Origin<T>,
  state: T["state"],
  { actor, command: sent }: Move<T>,
  source: DiceSource,
): Step<T> {
  // It may hold its sender's objects, or part of a view.
  const command = copyJson(sent);
  const turn = new RunningTurn(origin, state, actor, source);
  origin.ruleset.resolve(turn, command);
  return { actor, command, dice: turn.draws, events: turn.events };
}
