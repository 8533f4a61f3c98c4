import { createCache } from "@pirate/core/internal";
import type { Exchange } from "../events.js";
import type { Df16Settings } from "../model/settings.js";
import { overBudget } from "../planning/allowance.js";
import { exchangeResult } from "../rules/blows.js";
import { isLucky } from "../rules/luck.js";

type Result = Exchange["result"];

/** The number of throws of some d6, and each total with the ways in which it falls. */
interface Table {
  readonly throws: number;
  readonly totals: readonly { total: number; ways: number; chance: number }[];
}

function tabulate(dice: number): Table {
  let counts = [1];
  for (let die = 0; die < dice; die++) {
    const before = counts;
    counts = Array.from({ length: before.length + 5 }, (_, at) =>
      before.slice(Math.max(0, at - 5), at + 1).reduce((sum, ways) => sum + ways),
    );
  }
  const throws = counts.reduce((sum, ways) => sum + ways);
  return {
    throws,
    totals: counts.map((ways, at) => ({ total: dice + at, ways, chance: ways / throws })),
  };
}

/** For each number of dice that the settings allow. */
const TABLES = /* @__PURE__ */ [1, 2, 3, 4].map(tabulate);

const tableOf = (dice: number): Table => TABLES[dice - 1] as Table;

/** DF-5: the chance that a test is lucky. `modifier` is added to the dice. */
export function luckChance(luck: number, modifier: number, settings: Df16Settings): number {
  const { throws, totals } = tableOf(settings.luckTestDice);
  const lucky = totals.filter(({ total }) => isLucky(total + modifier, luck));
  return lucky.reduce((sum, { ways }) => sum + ways, 0) / throws;
}

/** One way in which a round may go: a result against each enemy, then one for each ally. */
export interface RoundOutcome {
  readonly results: readonly Result[];
  readonly chance: number;
}

/** Far above any fight in a book: twelve enemies at once, or seven allies. */
const MOST_OUTCOMES = 8192;

function merged(outcomes: readonly RoundOutcome[]): RoundOutcome[] {
  const byResults = new Map<string, RoundOutcome>();
  for (const { results, chance } of outcomes) {
    const key = results.join();
    byResults.set(key, { results, chance: chance + (byResults.get(key)?.chance ?? 0) });
  }
  return byResults.size > MOST_OUTCOMES ? overBudget() : [...byResults.values()];
}

function combined(first: readonly RoundOutcome[], second: readonly RoundOutcome[]): RoundOutcome[] {
  if (first.length * second.length > MOST_OUTCOMES) overBudget();
  return first.flatMap((a) =>
    second.map((b) => ({ results: [...a.results, ...b.results], chance: a.chance * b.chance })),
  );
}

/** Our side rolls once against them all, so the results are not independent. */
function against(
  dice: number,
  skill: number,
  enemies: readonly number[],
  target: number,
): RoundOutcome[] {
  const { totals } = tableOf(dice);
  return merged(
    totals.flatMap((ours) =>
      enemies
        .map((enemy, index) =>
          merged(
            totals.map(({ total, chance }) => {
              const result = exchangeResult(ours.total + skill, total + enemy, index === target);
              // A parry changes no more than a tie does.
              return { results: [result === "parried" ? "tie" : result], chance };
            }),
          ),
        )
        .reduce(combined, [{ results: [], chance: ours.chance }]),
    ),
  );
}

/** Without this, `fightOdds` takes 12 times as long for two sides of 150 stamina. */
const known = createCache<readonly RoundOutcome[]>(2000);

/** Every way in which a round may go, given the skills of those who fight it. */
export function roundOutcomes(
  { fightDice }: Df16Settings,
  skill: number,
  enemies: readonly number[],
  allies: readonly number[],
  target = 0,
): readonly RoundOutcome[] {
  const key = `${fightDice}/${skill}/${enemies.join()}/${allies.join()}/${target}`;
  return known(key, () =>
    allies
      .map((ally) => against(fightDice, ally, enemies.slice(target, target + 1), 0))
      .reduce(combined, against(fightDice, skill, enemies, target)),
  );
}
