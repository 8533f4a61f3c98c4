import { createCache } from "@pirate/core/internal";
import type { Exchange } from "../events.js";
import { overBudget } from "../planning/allowance.js";
import { exchangeResult } from "../rules/blows.js";
import { isLucky } from "../rules/luck.js";

type Result = Exchange["result"];

/** Each total of 2d6, with its chance. */
const TWO_DICE = Array.from({ length: 11 }, (_, index) => ({
  total: index + 2,
  chance: (6 - Math.abs(index - 5)) / 36,
}));

/** DF-5: the chance that a test is lucky. `modifier` is added to the dice. */
export function luckChance(luck: number, modifier = 0): number {
  const lucky = TWO_DICE.filter(({ total }) => isLucky(total + modifier, luck));
  return Math.round(lucky.reduce((sum, { chance }) => sum + chance * 36, 0)) / 36;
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
function against(skill: number, enemies: readonly number[], target: number): RoundOutcome[] {
  return merged(
    TWO_DICE.flatMap((ours) =>
      enemies
        .map((enemy, index) =>
          merged(
            TWO_DICE.map(({ total, chance }) => {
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
  skill: number,
  enemies: readonly number[],
  allies: readonly number[],
  target = 0,
): readonly RoundOutcome[] {
  const key = `${skill}/${enemies.join()}/${allies.join()}/${target}`;
  return known(key, () =>
    allies
      .map((ally) => against(ally, enemies.slice(target, target + 1), 0))
      .reduce(combined, against(skill, enemies, target)),
  );
}
