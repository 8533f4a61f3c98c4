// Which totals of a roll each clause speaks of, and the step that they make together.
import type { AdventureStep } from "@pirate/df16";
import { numberOf } from "../wording/languages.js";
import type { Wording } from "../wording/wording.js";

type Groups = Partial<Record<string, string>>;

/** One case of a roll: the words that open it. */
export interface Outcome {
  readonly written: string;
  readonly kind: "good" | "bad" | "compared" | "rolled" | "otherwise";
  readonly groups: Groups;
}

/** A call for dice. */
export interface Roll {
  readonly written: string;
  outcomeIn(text: string): Outcome | undefined;
  /** Nothing, unless the outcomes cover every total once. Each has the list of steps at its index. */
  stepFor(outcomes: readonly Outcome[], steps: AdventureStep[][]): AdventureStep | undefined;
}

const OPPOSITES = { under: "atLeast", atLeast: "under", atMost: "over", over: "atMost" } as const;
const COMPARISONS = Object.keys(OPPOSITES) as (keyof typeof OPPOSITES)[];
const MOST_DICE = 6;

const finder =
  (...patterns: [Outcome["kind"], RegExp][]) =>
  (text: string): Outcome | undefined => {
    for (const [kind, pattern] of patterns) {
      const found = pattern.exec(text);
      if (found) return { kind, written: found[0], groups: found.groups ?? {} };
    }
    return undefined;
  };

/** The steps for the good case and for the bad one, either of which may be unsaid. */
function twoWays(
  outcomes: readonly Outcome[],
  steps: AdventureStep[][],
): [AdventureStep[], AdventureStep[]] | undefined {
  const [first, second] = outcomes.map(({ kind }) => kind);
  if (outcomes.length > 2 || first === "otherwise" || first === second) return undefined;
  const [one = [], other = []] = steps;
  return first === "good" ? [one, other] : [other, one];
}

function check(
  roll: string,
  [first, second, third]: readonly Outcome[],
  [pass, fail = []]: AdventureStep[][],
  { scores }: Wording,
): AdventureStep | undefined {
  const side = COMPARISONS.find((name) => first?.groups[name]);
  const scoreOf = (outcome?: Outcome): string | undefined =>
    scores[outcome?.groups.score?.toLowerCase() ?? ""];
  const score = scoreOf(first);
  if (!side || !score || third) return undefined;
  const fits =
    !second ||
    second.kind === "otherwise" ||
    (second.groups[OPPOSITES[side]] && (scoreOf(second) ?? score) === score);
  return fits ? { check: { roll, [side]: score, pass, fail } } : undefined;
}

function covers(
  { faces = "", odd, even, more, less }: Groups,
  total: number,
  range: RegExp,
): boolean {
  if (odd || even) return total % 2 === (odd ? 1 : 0);
  const parts = faces.split(/(\d+)/);
  return parts.some((digits, at) => {
    if (at % 2 === 0) return false;
    const face = Number(digits);
    const from = less ? 0 : range.test(parts[at - 1] as string) ? Number(parts[at - 2]) : face;
    return total >= from && total <= (more ? Infinity : face);
  });
}

function table(
  dice: number,
  outcomes: readonly Outcome[],
  steps: AdventureStep[][],
  { range }: Wording,
): AdventureStep | undefined {
  const rest = outcomes.findIndex(({ kind }) => kind === "otherwise");
  const rows: { from: number; to: number; outcome: number }[] = [];
  for (let total = dice; total <= 6 * dice; total++) {
    const named = outcomes.flatMap(({ groups }, at) => (covers(groups, total, range) ? at : []));
    const [outcome = rest] = named;
    const last = rows.at(-1);
    if (named.length > 1 || outcome < 0) return undefined;
    if (last?.outcome === outcome) last.to = total;
    else rows.push({ from: total, to: total, outcome });
  }
  if (new Set(rows.map(({ outcome }) => outcome)).size < Math.max(2, outcomes.length))
    return undefined;
  const written = rows.map(({ from, to, outcome }) => ({
    on: from === to ? from : `${from}..${to}`,
    do: steps[outcome],
  }));
  return { table: { roll: `${dice}d6`, rows: written } };
}

/** The roll that some words call for. */
export function rollIn(text: string, wording: Wording): Roll | undefined {
  const { lucky, unlucky, passed, failed, otherwise } = wording;
  const tested: [Outcome["kind"], RegExp][] = [
    ["bad", failed],
    ["good", passed],
    ["otherwise", otherwise],
  ];
  const luck = wording.luckTest.exec(text);
  const skill = luck ? null : wording.scoreTest.exec(text);
  const test = luck ?? skill;
  if (test) {
    return {
      written: test[0],
      outcomeIn: luck ? finder(["bad", unlucky], ["good", lucky], ...tested) : finder(...tested),
      stepFor(outcomes, steps) {
        const [good, bad] = twoWays(outcomes, steps) ?? [];
        if (!good) return undefined;
        return luck
          ? { luck: { lucky: good, unlucky: bad } }
          : { check: { roll: "2d6", atMost: "skill", pass: good, fail: bad } };
      },
    };
  }
  const roll = wording.roll.exec(text);
  const dice = numberOf(roll?.groups?.dice ?? "", wording);
  if (!roll || dice < 1 || dice > MOST_DICE) return undefined;
  return {
    written: roll[0],
    outcomeIn: finder(
      ["compared", wording.compared],
      ["rolled", wording.rolled],
      ["otherwise", otherwise],
    ),
    stepFor: (outcomes, steps) =>
      outcomes[0]?.kind === "compared"
        ? check(`${dice}d6`, outcomes, steps, wording)
        : table(dice, outcomes, steps, wording),
  };
}
