import type { Refusal, Roll } from "@pirate/core";
import type { DiceSource, Expression } from "@pirate/dice";
import { parseAmount } from "../model/expressions.js";
import type { Df16State } from "../model/state.js";
import { luckChance } from "../odds/round.js";
import { LUCK_TEST } from "../rules/luck.js";
import { modifierOf } from "../rules/scores.js";
import type { Df16Turn } from "../types.js";
import { Sandbox, type Plan } from "./sandbox.js";

/** One way in which running some rules may go. */
export interface Future<Result> {
  readonly chance: number;
  readonly state: Df16State;
  readonly result?: Result;
  /** Set instead of a result, if the content is at fault on this way. */
  readonly fault?: Refusal;
  /** Set instead of a result, to the notation of a roll whose total is not known on this way. */
  readonly unknown?: string;
}

/**
 * The totals to suppose for a roll, each with its chance. One with no `total` stands for all that
 * is not known. Given nothing, the dice are tried face by face.
 */
export type Suppose = (
  expression: Expression,
  values: (name: string) => number,
  purpose: string,
) => readonly { readonly total?: number; readonly chance: number }[] | undefined;

class Unknown extends Error {}

/** Runs the rules with chosen totals, or faces, in place of dice. */
class Supposition extends Sandbox {
  chance = 1;
  /** How many results each roll could have given. */
  readonly widths: number[] = [];

  override readonly dice: DiceSource = {
    roll: ({ count, sides }) =>
      Array.from({ length: count }, () => {
        this.chance /= sides;
        return 1 + this.pick(sides);
      }),
  };

  constructor(
    plan: Plan,
    state: Df16State,
    private readonly picks: readonly number[],
    private readonly totals: Suppose | undefined,
  ) {
    super(plan, state);
  }

  private pick(width: number): number {
    this.plan.allowance.spend(2);
    return this.picks[this.widths.push(width) - 1] ?? 0;
  }

  suppose(...roll: Parameters<Suppose>): number | undefined {
    const totals = this.totals?.(...roll);
    if (!totals) return undefined;
    const { total, chance } = totals[this.pick(totals.length)] as (typeof totals)[number];
    this.chance *= chance;
    if (total === undefined) throw new Unknown(roll[0].notation);
    return total;
  }

  override roll(count: number, purpose: string): Roll {
    if (purpose !== LUCK_TEST) {
      const total = this.suppose(parseAmount(`${count}d6`), () => 0, purpose);
      return total === undefined ? super.roll(count, purpose) : { faces: [], total };
    }
    // A luck test has two outcomes: the least total is lucky, and the greatest is not.
    const { sheet } = this.state;
    const lucky = luckChance(
      sheet.scores.luck,
      modifierOf(sheet, this.content, "luckRolls"),
      this.settings,
    );
    const holds = this.pick(lucky > 0 && lucky < 1 ? 2 : 1) === 0 && lucky > 0;
    this.chance *= holds ? lucky : 1 - lucky;
    return { faces: [], total: holds ? count : 6 * count };
  }
}

/** Every way in which `run` may go from a state, which is left as it is. */
export function* futures<Result>(
  plan: Plan,
  state: Df16State,
  run: (turn: Df16Turn) => Result,
  totals?: Suppose,
): Generator<Future<Result>> {
  for (let picks: number[] = []; ;) {
    const turn = new Supposition(plan, state, picks, totals);
    let outcome: Pick<Future<Result>, "result" | "fault" | "unknown">;
    try {
      outcome = turn.attempt(run);
    } catch (error) {
      if (!(error instanceof Unknown)) throw error;
      outcome = { unknown: error.message };
    }
    const { result, fault, unknown } = outcome;
    yield { chance: turn.chance, state: turn.state, result, fault, unknown };

    // Like an odometer: the last roll that has another result moves on, and later ones start again.
    const last = turn.widths.findLastIndex((width, roll) => (picks[roll] ?? 0) + 1 < width);
    if (last < 0) return;
    picks = turn.widths
      .slice(0, last + 1)
      .map((_, roll) => (picks[roll] ?? 0) + Number(roll === last));
  }
}
