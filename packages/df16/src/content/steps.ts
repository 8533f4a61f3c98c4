import { error, isMapping, quote, type Problem } from "@pirate/core";
import {
  anyOf,
  chosenSchema,
  metaSchema as meta,
  msg,
  refinement,
  suggest,
  textSchema,
} from "@pirate/core/internal";
import * as z from "zod/mini";
import { COMPARISONS, type AdventureStep, type AdventureSteps } from "../model/adventure.js";
import { parseRange } from "../model/expressions.js";
import { COMPANIONS } from "../model/flow.js";
import { SCORES } from "../model/sheet.js";
import { amount, condition, id, modifiers, reference, toggle, undeclared } from "./fields.js";
import { crew, duellist, fightTerms, sides } from "./fights.js";
import { scope } from "./scope.js";

function stepFor(input: unknown): z.ZodMiniType<AdventureStep> | Problem {
  const keys = isMapping(input) ? Object.keys(input) : [];
  const [kind, second] = keys.filter((key): key is keyof AdventureSteps =>
    Object.hasOwn(STEPS, key),
  );
  if (kind && !second) return STEPS[kind];
  if (kind) {
    const fix =
      kind === "if" || second === "if"
        ? msg`Put the other under "then".`
        : msg`Start each with "- ".`;
    const text = msg`"${kind}" and "${second}" are two steps. ${fix}`;
    return { ...error("two-steps", [second as string], text), atKey: true };
  }
  const [first] = keys;
  if (first === undefined) {
    const text = msg`Expected a step, such as "gain: chart"; found ${quote(input)}.`;
    return error("wrong-type", [], text);
  }
  const owners = COMPANIONS.get(first);
  const text = owners
    ? msg`"${first}" is part of the step ${anyOf(owners.map((one) => quote(one)))}. Line it up under that, with no "- ".`
    : msg`There is no step ${quote(first)}.${suggest(first, Object.keys(STEPS))}`;
  return { ...error("unknown-step", [first], text), atKey: true };
}

const step: z.ZodMiniType<AdventureStep> = chosenSchema(() => Object.values(STEPS), stepFor);

export const steps = z.optional(z.array(step));

function wagerProblems(value: string): Problem[] {
  const text = msg`This ends on the wager: add "wager", with "rivalBooty", at the top.`;
  return value === "wager" && !scope().hasWager ? [error("no-wager", [], text)] : [];
}

export const end = z.enum(["win", "lose", "wager"]).check(refinement(wagerProblems));

function changeProblems({
  add,
  set,
  exceed,
}: Partial<AdventureSteps["add"] & AdventureSteps["set"]>): Problem[] {
  return Object.entries(add ?? set ?? {}).flatMap(([name, value]) => {
    const path = [add ? "add" : "set", name];
    const isFlag = scope().flag.has(name);
    if (isFlag && typeof value !== "boolean") {
      return [error("wrong-type", path, msg`"${name}" is a flag: set it to true or false.`)];
    }
    if (name === "crewStrength" && exceed) {
      const text = msg`Crew strength never passes its starting value (DF-3): give it a step of its own.`;
      return [error("crew-exceeds", path, text)];
    }
    const problems =
      typeof value === "boolean" ? undeclared("flag", name) : undeclared("counter", name, SCORES);
    return problems.map((problem) => ({ ...problem, path, atKey: true }));
  });
}

const oneComparison = refinement((check: object) =>
  COMPARISONS.filter((key) => key in check).length === 1
    ? []
    : [error("bad-check", [], msg`Give a check exactly one of: ${COMPARISONS.join(", ")}.`)],
);

const range = z
  .union([z.int(), z.string()])
  .check(
    refinement((on: number | string) =>
      parseRange(String(on))
        ? []
        : [error("bad-range", [], msg`Write ${quote(on)} as 3, 2..5 or 9+.`)],
    ),
  );

/** Fighters as an adventure has them. */
export const bookDuellist = z.strictObject({ name: z.optional(textSchema), ...duellist, meta });
export const bookCrew = z.strictObject({ name: z.optional(textSchema), ...crew, meta });

const fight = {
  ...fightTerms,
  flee: z.optional(reference("section")),
  onHit: steps,
  onWound: steps,
  won: steps,
  stopped: steps,
};

const object = z.strictObject;
const amounts = z.record(z.string(), amount);
const comparison = z.optional(amount);

export const STEPS: {
  readonly [Kind in keyof AdventureSteps]: z.ZodMiniType<AdventureSteps[Kind]>;
} = {
  say: object({ say: textSchema }),
  add: object({ add: amounts, exceed: toggle }).check(
    refinement<AdventureSteps["add"]>(changeProblems),
  ),
  set: object({ set: z.record(z.string(), z.union([z.boolean(), amount])), exceed: toggle }).check(
    refinement<AdventureSteps["set"]>(changeProblems),
  ),
  modify: object({ modify: modifiers }),
  harm: object({ harm: amount }),
  gain: object({ gain: reference("item") }),
  lose: object({ lose: reference("item") }),
  if: object({ if: condition, then: steps, else: steps }),
  check: object({
    check: object({
      roll: amount,
      under: comparison,
      atMost: comparison,
      over: comparison,
      atLeast: comparison,
      pass: steps,
      fail: steps,
    }).check(oneComparison),
  }),
  luck: object({ luck: object({ lucky: steps, unlucky: steps }) }),
  table: object({
    table: object({
      roll: amount,
      rows: z.array(object({ on: range, do: steps })).check(z.minLength(1)),
    }),
  }),
  duel: object({
    duel: object({
      ...sides(z.union([reference("duellist"), bookDuellist])),
      ...fight,
      luck: toggle,
    }),
  }),
  battle: object({
    battle: object({ ...sides(z.union([reference("crew"), bookCrew])), ...fight }),
  }),
  ask: object({
    ask: object({
      text: textSchema,
      into: reference("counter"),
      min: z._default(amount, 0),
      max: amount,
    }),
  }),
  riddle: object({
    riddle: object({
      text: textSchema,
      answers: z.array(z.string()).check(z.minLength(1)),
      right: steps,
      wrong: steps,
    }),
  }),
  sail: object({ sail: reference("place") }),
  note: object({ note: reference("section") }),
  return: object({ return: z.literal(true) }),
  goto: object({ goto: reference("section") }),
  end: object({ end }),
  signal: object({ signal: id, with: z.optional(z.record(id, amount)) }),
};
