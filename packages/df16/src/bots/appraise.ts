import { fightOf, flowOf, nodeAt, sectionOf, type Node } from "../content/flow.js";
import { evolve } from "../evolve.js";
import { withinBudget } from "../planning/allowance.js";
import type { Suppose } from "../planning/futures.js";
import { stepWays, type Reading } from "../planning/moves.js";
import { copyState } from "../planning/sandbox.js";
import { rollOdds, roughTotals, type Total } from "../planning/totals.js";
import { view } from "../view.js";
import { FIGHTING_SCORES, FLIGHT_COST } from "../rules/blows.js";
import { choiceStatus } from "../rules/reading.js";
import { defeatOf, lastDay } from "../rules/ending.js";
import { CAPTAIN, type Df16State, type Fight, type Story } from "../state.js";
import type { Bearing } from "./bearings.js";
import { guess } from "./guess.js";
import { oddsIn } from "./tactics.js";

/** How many steps it reads for one option. Past that it guesses, even in mid-section. */
const MOST_STEPS = 400;

/** A good roll and a bad one, with the same mean and spread as the real totals. */
function goodOrBad(totals: readonly Total[]): readonly Total[] {
  if (totals.length <= 2) return totals;
  const mean = totals.reduce((sum, { total, chance }) => sum + total * chance, 0);
  const variance = totals.reduce(
    (sum, { total, chance }) => sum + (total - mean) * (total - mean) * chance,
    0,
  );
  return [-1, 1].map((side) => ({
    total: Math.round(mean + side * Math.sqrt(variance)),
    chance: 0.5,
  }));
}

/** A check or a table turns on each total. Past this many, a few evenly spread stand for them. */
const MOST_TOTALS = 100;

function thinned(totals: readonly Total[]): readonly Total[] {
  if (totals.length <= MOST_TOTALS) return totals;
  let below = 0;
  return totals
    .toSorted((a, b) => a.total - b.total)
    .flatMap(({ total, chance }) => {
      const shares = -Math.round(below * MOST_TOTALS) + Math.round((below += chance) * MOST_TOTALS);
      return shares ? { total, chance: shares / MOST_TOTALS } : [];
    });
}

function isUnchanged(before: Df16State, after: Df16State): boolean {
  const same = before.story.section === after.story.section && before.prompt?.kind === "choice";
  return same && JSON.stringify(before.sheet) === JSON.stringify(after.sheet);
}

/** Reads a few choices ahead with the game's own rules, and says how promising it looks: 0 to 1. */
export class Appraiser {
  private steps = 0;
  private origin: Df16State | undefined;

  constructor(
    private readonly context: Reading,
    private readonly bearing: (story: Story) => Bearing | undefined,
  ) {}

  /** The promise of running from a step, then making `depth` more choices. */
  from(state: Df16State, node: Node | undefined, depth: number): number {
    [this.steps, this.origin] = [0, state];
    return (
      withinBudget(() => this.run({ ...state, prompt: null }, node, depth)) ?? this.guess(state)
    );
  }

  /** The promise of fighting on to the end, and that of fleeing now. */
  fightOrFlee(state: Df16State): { fight: number; flee: number } {
    const fight = state.fight as Fight;
    const section = fightOf(nodeAt(this.context.content, fight.at as string)).flee as string;
    const fled = this.afterFight(state, FLIGHT_COST);
    evolve(fled, {
      type: "section-entered",
      section,
      first: !fled.story.visited.includes(section),
    });
    const flee = this.from(fled, flowOf(this.context.content, section).entry, 0);
    this.steps = 0;
    return { fight: withinBudget(() => this.fight(state, 0)) ?? this.guess(state), flee };
  }

  private run(state: Df16State, node: Node | undefined, depth: number): number {
    if (state.ending) return state.ending.outcome === "win" ? 1 : this.guess(state) / 1000;
    if (defeatOf(state.sheet, lastDay(this.context))) return 0;
    if (this.steps++ > MOST_STEPS) return this.guess(state);
    if (!node) return state.fight ? this.fight(state, depth) : this.prompt(state, depth);
    const totals: Suppose = (expression, values) => {
      const odds = rollOdds(expression, values, this.context.allowance);
      if (odds.mayFail && odds.ways <= MOST_TOTALS) return undefined;
      const all = roughTotals(odds);
      if (all.length === 0) return undefined;
      return node.kind === "check" || node.kind === "table" ? thinned(all) : goodOrBad(all);
    };
    let promise = 0;
    for (const way of stepWays(this.context, state, node, totals)) {
      if (!way.fault) promise += way.chance * this.run(way.state, way.result, depth);
    }
    return promise;
  }

  private prompt(state: Df16State, depth: number): number {
    const { content } = this.context;
    const { prompt } = state;
    const after = { ...state, prompt: null };
    if (prompt?.kind === "riddle")
      return this.run(after, nodeAt(content, prompt.at).branches.wrong, depth);
    // Coming back with nothing changed would only put the same decision off.
    if (prompt?.kind === "choice" && this.origin && isUnchanged(this.origin, state)) return 0;
    if (depth === 0 || prompt?.kind !== "choice") return this.guess(state);
    const section = state.story.section as string;
    let best = 0;
    for (const choice of sectionOf(content, section).choices ?? []) {
      if (choiceStatus(state, content, choice) !== "open") continue;
      best = Math.max(
        best,
        this.run(chosen(after, choice), flowOf(content, section).choices.get(choice.id), depth - 1),
      );
    }
    // Sooner is better, or it would put a good thing off for ever.
    return best * 0.999;
  }

  private afterFight(state: Df16State, loss: number): Df16State {
    const after = copyState({ ...state, fight: null });
    const score = FIGHTING_SCORES[(state.fight as Fight).kind].stamina;
    after.sheet.scores[score] = Math.max(0, after.sheet.scores[score] - loss);
    return after;
  }

  /** A fight is taken at its odds and its average cost. */
  private fight(state: Df16State, depth: number): number {
    const fight = state.fight as Fight;
    const stamina = state.sheet.scores[FIGHTING_SCORES[fight.kind].stamina];
    const odds = oddsIn(view(state, CAPTAIN, this.context), this.context.allowance);
    if (!odds) return this.guess(state) / 2;
    const survival = odds.win + odds.stopped;
    if (survival === 0) return 0;
    const loss = Math.round((odds.expectedLoss - odds.lose * stamina) / survival);
    const after = this.afterFight(state, Math.max(0, Math.min(loss, stamina - 1)));
    const { won, stopped } = nodeAt(this.context.content, fight.at as string).branches;
    const beaten = copyState(after);
    for (const { id, lasting } of fight.enemies) if (lasting) beaten.story.wounded[id] = 0;
    return (
      (odds.win && odds.win * this.run(beaten, won, depth)) +
      (odds.stopped && odds.stopped * this.run(after, stopped, depth))
    );
  }

  private guess({ sheet, story }: Df16State): number {
    return guess(sheet, this.bearing(story), lastDay(this.context), this.context.content.wager);
  }
}

/** The state once a choice has been made, before its steps. */
export function chosen(state: Df16State, { id, once }: { id: string; once?: boolean }): Df16State {
  if (!once) return state;
  const after = copyState(state);
  evolve(after, { type: "choice-made", section: state.story.section as string, choice: id, once });
  return after;
}
