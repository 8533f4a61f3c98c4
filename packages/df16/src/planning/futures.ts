import type { Context, Refusal, Roll } from "@pirate/core";
import { createCache } from "@pirate/core/internal";
import { DiceError, distribution, type DiceSource, type Expression } from "@pirate/dice";
import { parseAmount } from "../content/expressions.js";
import { luckChance } from "../odds/round.js";
import { LUCK_TEST } from "../rules/luck.js";
import { modifierOf } from "../rules/scores.js";
import type { Df16State } from "../state.js";
import type { Df16, Df16Turn } from "../types.js";
import { Sandbox } from "./sandbox.js";

/** A total that dice may give. */
export interface Total {
  readonly total: number;
  readonly chance: number;
}

/** One way in which running some rules may go. */
export interface Future<Result> {
  readonly chance: number;
  readonly state: Df16State;
  readonly result?: Result;
  /** Set instead of a result, if the content is at fault on this way. */
  readonly fault?: Refusal;
}

/** Stands fewer totals in for those of a roll, where the difference does not matter. */
export type Simplify = (totals: readonly Total[]) => readonly Total[];

const known = createCache<readonly Total[] | DiceError>(5000);

export function totalsOf(
  expression: Expression,
  values: (name: string) => number,
): readonly Total[] {
  const key = `${expression.notation}:${expression.names.map(values).join()}`;
  const totals = known(key, () => {
    try {
      return distribution(expression, { values }).outcomes.map(({ total, probability }) => ({
        total,
        chance: probability.toNumber(),
      }));
    } catch (error) {
      // Kept as well: reaching the limit on work takes a second, each time that it is asked for.
      if (error instanceof DiceError) return error;
      throw error;
    }
  });
  if (totals instanceof DiceError) throw totals;
  return totals;
}

/** Every total of an amount; none if it reads the sheet, or has no odds. */
export function fixedTotals(amount: string): readonly Total[] {
  const expression = parseAmount(amount);
  try {
    return expression.names.length ? [] : totalsOf(expression, () => 0);
  } catch (error) {
    if (error instanceof DiceError) return [];
    throw error;
  }
}

/** Runs the rules with chosen totals in place of dice. */
class Supposition extends Sandbox {
  chance = 1;
  /** How many totals each roll could have given. */
  readonly widths: number[] = [];

  constructor(
    context: Context<Df16>,
    state: Df16State,
    private readonly picks: readonly number[],
    private readonly simplify: Simplify | undefined,
  ) {
    super(context, state, NO_FACES);
  }

  suppose(expression: Expression, values: (name: string) => number): number {
    const all = totalsOf(expression, values);
    const totals = this.simplify?.(all) ?? all;
    const { total, chance } = totals[this.picks[this.widths.length] ?? 0] as Total;
    this.widths.push(totals.length);
    this.chance *= chance;
    return total;
  }

  override roll(count: number, purpose: string): Roll {
    const expression = parseAmount(`${count}d6`);
    if (purpose !== LUCK_TEST) return { faces: [], total: this.suppose(expression, () => 0) };
    // A luck test has two outcomes, not eleven: the least total is lucky, and the greatest is not.
    const { sheet } = this.state;
    const lucky = luckChance(sheet.scores.luck, modifierOf(sheet, this.content, "luckRolls"));
    const holds = lucky > 0 && !this.picks[this.widths.length];
    this.widths.push(lucky > 0 && lucky < 1 ? 2 : 1);
    this.chance *= holds ? lucky : 1 - lucky;
    return { faces: [], total: holds ? 2 : 12 };
  }
}

const NO_FACES: DiceSource = {
  roll() {
    throw new Error("A supposition has totals, not faces.");
  },
};

/** Every way in which `run` may go from a state, which is left as it is. */
export function* futures<Result>(
  context: Context<Df16>,
  state: Df16State,
  run: (turn: Df16Turn) => Result,
  simplify?: Simplify,
): Generator<Future<Result>> {
  for (let picks: number[] = []; ;) {
    const turn = new Supposition(context, state, picks, simplify);
    const { result, fault } = turn.attempt(run);
    yield { chance: turn.chance, state: turn.state, result, fault };

    // Like an odometer: the last roll that has another total moves on, and later ones start again.
    const last = turn.widths.findLastIndex((width, roll) => (picks[roll] ?? 0) + 1 < width);
    if (last < 0) return;
    picks = turn.widths
      .slice(0, last + 1)
      .map((_, roll) => (picks[roll] ?? 0) + Number(roll === last));
  }
}
