import type { Df16Command } from "../commands.js";
import { sectionOf, type Node } from "../model/flow.js";
import { CAPTAIN, type Df16State, type Fight, type Story } from "../model/state.js";
import { withinBudget } from "../planning/allowance.js";
import type { Suppose } from "../planning/futures.js";
import {
  afterCommand,
  commandWays,
  fightEndWay,
  stepWays,
  type Reading,
  type Way,
} from "../planning/moves.js";
import { rollOdds, roughTotals, type Total } from "../planning/totals.js";
import { FIGHTING_SCORES } from "../rules/blows.js";
import { lastDay } from "../rules/ending.js";
import { choiceStatus } from "../rules/reading.js";
import { view } from "../view.js";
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

  /** The promise of a command other than `attack`, and of making `depth` more choices after it. */
  after(state: Df16State, command: Df16Command, depth: number): number {
    [this.steps, this.origin] = [0, state];
    return withinBudget(() => this.command(state, command, depth)) ?? this.guess(state);
  }

  /** Whether using an item may do more than spend it. One from behind a riddle is not in its book. */
  isOfUse(state: Df16State, item: string): boolean {
    if (!Object.hasOwn(this.context.content.items ?? {}, item)) return false;
    const gist = ({ sheet, story, fight, ending }: Df16State): string =>
      JSON.stringify([
        { ...sheet, items: sheet.items.filter((id) => id !== item) },
        story.section,
        fight?.enemies,
        ending,
      ]);
    const changes = (): boolean => {
      for (const way of commandWays(this.context, state, { type: "use-item", item }, this.totals))
        if (!way.fault && gist(way.state) !== gist(state)) return true;
      return false;
    };
    return withinBudget(changes) ?? false;
  }

  /** The promise of fighting on to the end. */
  fightingOn(state: Df16State): number {
    [this.steps, this.origin] = [0, state];
    return withinBudget(() => this.fight(state, 0)) ?? this.guess(state);
  }

  /** The state after a rest; nothing if that is a fault. */
  rested(state: Df16State, days: number): Df16State | undefined {
    const way = withinBudget(() => afterCommand(this.context, state, { type: "rest", days }));
    return way?.fault ? undefined : way?.state;
  }

  private command(state: Df16State, command: Df16Command, depth: number): number {
    return this.mean(commandWays(this.context, state, command, this.totals), depth);
  }

  private readonly totals: Suppose = (expression, values, purpose) => {
    const odds = rollOdds(expression, values, this.context.allowance);
    if (odds.mayFail && odds.ways <= MOST_TOTALS) return undefined;
    const all = roughTotals(odds);
    if (all.length === 0) return undefined;
    return ["check", "target", "table"].includes(purpose) ? thinned(all) : goodOrBad(all);
  };

  private mean(ways: Iterable<Way>, depth: number): number {
    let promise = 0;
    for (const way of ways) {
      if (!way.fault) promise += way.chance * this.run(way.state, way.result, depth);
    }
    return promise;
  }

  private run(state: Df16State, node: Node | undefined, depth: number): number {
    if (state.ending) return state.ending.outcome === "win" ? 1 : this.guess(state) / 1000;
    if (this.steps++ > MOST_STEPS) return this.guess(state);
    if (!node) return state.fight ? this.fight(state, depth) : this.prompt(state, depth);
    return this.mean(stepWays(this.context, state, node, this.totals), depth);
  }

  private prompt(state: Df16State, depth: number): number {
    const { content } = this.context;
    const { prompt } = state;
    if (prompt?.kind === "riddle") return this.command(state, { type: "answer", text: "" }, depth);
    // Coming back with nothing changed would only put the same decision off.
    if (prompt?.kind === "choice" && this.origin && isUnchanged(this.origin, state)) return 0;
    if (depth === 0 || prompt?.kind !== "choice") return this.guess(state);
    const section = state.story.section as string;
    let best = 0;
    for (const choice of sectionOf(content, section).choices ?? []) {
      this.context.allowance.spend(1);
      if (choiceStatus(state, content, choice) !== "open") continue;
      best = Math.max(best, this.command(state, { type: "choose", choice: choice.id }, depth - 1));
    }
    // Sooner is better, or it would put a good thing off for ever.
    return best * 0.999;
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
    const left = stamina - Math.max(0, Math.min(loss, stamina - 1));
    const promise = (result: "won" | "stopped", chance: number): number => {
      if (chance === 0) return 0;
      const enemies = fight.enemies.map((enemy) => (result === "won" ? 0 : enemy.stamina));
      const allies = fight.allies.map((ally) => ally.stamina);
      const way = fightEndWay(this.context, state, {
        result,
        stamina: left,
        enemies,
        allies,
        chance,
      });
      return chance * this.run(way.state, way.result, depth);
    };
    return promise("won", odds.win) + promise("stopped", odds.stopped);
  }

  private guess({ sheet, story }: Df16State): number {
    return guess(sheet, this.bearing(story), lastDay(this.context), this.context.content.wager);
  }
}
