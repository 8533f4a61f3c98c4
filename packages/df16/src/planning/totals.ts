import { DiceError, distribution, roll, seededDice } from "@pirate/dice";
import type { DiceSource, Expression } from "@pirate/dice";
import { parseAmount, type Amount } from "../model/expressions.js";
import { wholeAmount } from "../rules/reading.js";
import { rememberWork, type Allowance } from "./allowance.js";

/** A total that dice may give. */
export interface Total {
  readonly total: number;
  readonly chance: number;
}

/** What a few trial rolls show of some dice. */
interface Trial {
  /** The totals of the fair ones. */
  readonly samples: readonly number[];
  /** The most dice that one of them rolled, and the most ways in which those could have fallen. */
  readonly dice: number;
  readonly ways: number;
  /** Whether the sum may be impossible, as with a division by a die that can give 0. */
  readonly mayFail: boolean;
}

/** What is known of a roll. */
export interface RollOdds extends Trial {
  /** In order. Nothing, if the odds cannot be worked out. */
  readonly totals?: readonly Total[];
  /** The chance of exploding further than `totals` go. */
  readonly leftOver: number;
}

/** Dice that seldom repeat a total in this many rolls have too many totals: 20,000 or so. */
const MOST_SAMPLES = 400;
const REPEATS = 4;
/** Loaded for ever, exploding dice would never stop. */
export const MOST_LOADED = 12;
/** Explosions are followed to each depth in turn, until what is left is negligible. */
const DEPTHS = [10, 20, 40];
const NEGLIGIBLE = 1e-12;
/** What a distribution costs when it reaches the limit of `@pirate/dice`. */
const MOST_COST = 3_000_000;

function trialOf(expression: Expression, values: (name: string) => number): Trial {
  const fair = seededDice("trial");
  const samples: number[] = [];
  const trial = {
    samples,
    dice: 0,
    ways: 1,
    mayFail: /[/÷%]\s*(?!\s|[1-9]\d*(?![\w.]))/.test(expression.notation),
  };
  const once = (load?: (sides: number) => number): number | undefined => {
    let [requests, count, ways] = [0, 0, 1];
    const dice: DiceSource = {
      roll(request) {
        const faces = fair.roll(request);
        ways = faces.reduce((all) => all * request.sides, ways);
        trial.dice = Math.max(trial.dice, (count += faces.length));
        trial.ways = Math.max(trial.ways, ways);
        return load && ++requests <= MOST_LOADED ? faces.map(() => load(request.sides)) : faces;
      },
    };
    try {
      return roll(expression, { dice, values }).total;
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      trial.mayFail = true;
      return undefined;
    }
  };
  once(() => 1);
  once((sides) => sides);
  for (const seen = new Set(); samples.length < Math.min(MOST_SAMPLES, seen.size + REPEATS);) {
    const total = once();
    if (total === undefined) break;
    seen.add(total);
    samples.push(total);
  }
  return trial;
}

function workOut(
  expression: Expression,
  values: (name: string) => number,
): { value: RollOdds; cost: number } {
  const trial = trialOf(expression, values);
  let value: RollOdds = { ...trial, leftOver: 0 };
  let cost = 100 + trial.samples.length * (10 + trial.dice);
  try {
    for (const depth of trial.samples.length < MOST_SAMPLES ? DEPTHS : []) {
      const { outcomes, leftOver } = distribution(expression, { values, depth });
      const totals = outcomes.map(({ total, probability }) => ({
        total,
        chance: probability.toNumber(),
      }));
      value = { ...trial, totals, leftOver: leftOver.toNumber(), mayFail: false };
      cost += Math.min(MOST_COST, totals.length * (10 + (trial.dice * trial.dice) / 4));
      if (value.leftOver < NEGLIGIBLE) break;
    }
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    if (error.code === "limit") cost += MOST_COST;
  }
  return { value, cost };
}

/** Without this, the smart bot takes twice as long to simulate `the-wager`. */
const known = rememberWork<RollOdds>(2000);

export function rollOdds(
  expression: Expression,
  values: (name: string) => number,
  allowance: Allowance,
): RollOdds {
  const key = `${expression.notation}:${expression.names.map(values).join()}`;
  return known(key, allowance, () => workOut(expression, values));
}

/** The whole totals of an amount, in order; nothing if it reads the sheet, or has no odds. */
export function fixedTotals(amount: Amount, allowance: Allowance): number[] | undefined {
  if (typeof amount === "number") return [amount];
  const expression = parseAmount(amount);
  const totals = expression.names.length
    ? undefined
    : rollOdds(expression, () => 0, allowance).totals;
  allowance.spend(totals?.length ?? 0);
  return totals?.map(({ total }) => wholeAmount(total));
}

/** The odds of a roll for a rule of thumb: its trial rolls stand in for those that are unknown. */
export function roughTotals({ totals, samples }: RollOdds): readonly Total[] {
  return totals ?? samples.map((total) => ({ total, chance: 1 / samples.length }));
}
