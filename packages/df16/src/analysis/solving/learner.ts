import { randomInteger, randomItem } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import { attack, decideLuck, oddsIn } from "../../bots/tactics.js";
import type { Df16Command } from "../../commands.js";
import { nodeAt } from "../../content/flow.js";
import type { Reading } from "../../planning/moves.js";
import { flightBar } from "../../rules/blows.js";
import { longestRest } from "../../rules/rest.js";
import { bootyOf } from "../../rules/wager.js";
import type { Df16View } from "../../view.js";

/** What has been learnt of one move at one place: how each feature bears on winning after it. */
interface Model {
  readonly weights: Float64Array;
  /** How much each weight has been corrected so far. The more it has, the less it moves. */
  readonly corrected: Float64Array;
}

interface Lesson {
  readonly model: Model;
  readonly features: readonly number[];
  /** What the best move there seemed to promise, and whether that move was taken. */
  readonly best: number;
  readonly tookBest: boolean;
}

const RATE = 0.4;
/** How far a move is judged by how the game ended, not by how things looked at the next one. */
const HINDSIGHT = 0.7;

/** A chance from any number, with nothing whose result differs between engines. */
function predict({ weights }: Model, features: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < features.length; at++)
    sum += (weights[at] as number) * (features[at] as number);
  return 0.5 + sum / (2 * Math.sqrt(4 + sum * sum));
}

/** A player that learns one adventure by playing it: Q-learning, with a linear model for each move. */
export class Learner {
  /** In percent: how often it tries a move at random. */
  curiosity = 0;
  private readonly models = new Map<string, Model>();
  private lessons: Lesson[] = [];
  private readonly lastTried = new Map<Model, readonly number[]>();
  private readonly items: string[];
  private readonly counters: string[];

  constructor(
    private readonly reading: Reading,
    private readonly solvesRiddles: boolean,
  ) {
    this.items = Object.keys(reading.content.items ?? {});
    this.counters = Object.keys(reading.content.counters ?? {});
  }

  readonly play = (view: Df16View, dice: DiceSource): Df16Command => {
    const options = this.options(view);
    if (options.length === 1) return (options[0] as (typeof options)[number])[1];
    const features = this.features(view);
    this.reading.allowance.spend(features.length * (1 + options.length / 4));
    const weighed = options.map(([name, command]) => {
      const model = this.modelFor(name, features.length);
      // A move that was tried from just this sheet, and led back to it, is only dawdling.
      const dawdles = this.lastTried.get(model)?.every((feature, at) => feature === features[at]);
      return { command, model, promise: dawdles ? 0 : predict(model, features) };
    });
    const best = weighed.reduce((leader, option) =>
      option.promise > leader.promise ? option : leader,
    );
    // Even a sure player must be able to leave a loop that it has come to like.
    const curiosity = this.lessons.length > 500 || best.promise === 0 ? 50 : this.curiosity;
    const taken =
      curiosity > 0 && randomInteger(dice, 1, 100) <= curiosity ? randomItem(dice, weighed) : best;
    if (!view.fight) this.lastTried.set(taken.model, features);
    this.lessons.push({
      model: taken.model,
      features,
      best: best.promise,
      tookBest: taken === best,
    });
    return taken.command;
  };

  /** Ends a game, learning from it if told how it went. */
  finish(won?: boolean): void {
    let target = Number(won);
    for (const { model, features, best, tookBest } of won === undefined
      ? []
      : this.lessons.reverse()) {
      const error = target - predict(model, features);
      for (const [at, feature] of features.entries()) {
        const correction = error * feature;
        const corrected = (model.corrected[at] =
          (model.corrected[at] as number) + correction * correction);
        model.weights[at] =
          (model.weights[at] as number) + (RATE * correction) / Math.sqrt(corrected + 0.1);
      }
      target = tookBest ? HINDSIGHT * target + (1 - HINDSIGHT) * best : best;
    }
    this.lessons = [];
    this.lastTried.clear();
  }

  private modelFor(name: string, size: number): Model {
    let model = this.models.get(name);
    if (!model) this.reading.allowance.spend(4 * size);
    if (!model)
      this.models.set(
        name,
        (model = { weights: new Float64Array(size), corrected: new Float64Array(size) }),
      );
    return model;
  }

  private options(view: Df16View): [name: string, command: Df16Command][] {
    const { fight, question, sheet, story } = view;
    if (fight) {
      if (view.phase === "luck") return [["", decideLuck(view, this.reading.allowance)]];
      const on: [string, Df16Command] = [`${fight.at} on`, attack(fight)];
      return flightBar(fight) ? [on] : [on, [`${fight.at} flee`, { type: "flee" }]];
    }
    if (question && view.phase === "riddle") {
      const [text = ""] = nodeAt<"riddle">(this.reading.content, question.at).step.riddle.answers;
      return (this.solvesRiddles ? [text, ""] : [""]).map((one) => [
        `${question.at} ${one}`,
        { type: "answer", text: one },
      ]);
    }
    if (question) {
      const { at, min = 0, max = 0 } = question;
      return [0, 0.5, 1].map((share) => [
        `${at} ${share}`,
        { type: "give-number", value: Math.round(min + share * (max - min)) },
      ]);
    }
    if (view.phase === "new") return [["", { type: "start" }]];
    const options = view.choices
      .filter(({ status }) => status === "open")
      .map(({ id }): [string, Df16Command] => [
        `${story.section}.${id}`,
        { type: "choose", choice: id },
      ]);
    const days = view.section?.rest ? Math.min(2, longestRest(sheet, view.lastDay)) : 0;
    return days > 0 ? [...options, [`${story.section} rest`, { type: "rest", days }]] : options;
  }

  /** What may bear on a decision, each scaled to lie near -1 to 1. */
  private features(view: Df16View): number[] {
    const { sheet, lastDay, wager, fight } = view;
    const { scores, counters } = sheet;
    const time = lastDay ? counters.days / lastDay : 0;
    const booty = wager ? bootyOf(counters, wager.slaveValue) / (wager.rivalBooty + 1) : 0;
    return [
      1,
      (scores.skill - 9.5) / 3,
      (scores.crewStrike - 9.5) / 3,
      (scores.luck - 8) / 4,
      (scores.stamina - 15) / 8,
      (scores.crewStrength - 10) / 5,
      Math.min(0, scores.crewStrength - 7) / 3,
      4 * time - 2,
      Math.max(0, time - 0.75) * 8,
      3 * Math.min(booty, 1.3) - 1.5,
      booty >= 1 ? 1 : 0,
      fight ? 3 * (oddsIn(view, this.reading.allowance)?.lose ?? 0.5) : 0,
      ...this.items.map((id) => Number(sheet.items.includes(id))),
      ...(this.reading.content.flags ?? []).map((id) => Number(sheet.flags.includes(id))),
      ...this.counters.map((id) => (counters[id] ?? 0) / (5 + Math.abs(counters[id] ?? 0))),
    ];
  }
}
