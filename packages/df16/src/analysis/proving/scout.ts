import { randomInteger, type Refusal } from "@pirate/core";
import { seededDice, type DiceSource } from "@pirate/dice";
import { resolve } from "../../actions.js";
import type { Df16Command } from "../../commands.js";
import type { Df16Event } from "../../events.js";
import { CAPTAIN, type Df16State } from "../../model/state.js";
import { rightAnswer, type Reading } from "../../planning/moves.js";
import { paidDice, Sandbox } from "../../planning/sandbox.js";
import { MOST_LOADED } from "../../planning/totals.js";
import { flightBar } from "../../rules/blows.js";
import { LUCK_TEST } from "../../rules/luck.js";
import { df16 } from "../../ruleset.js";
import { Frontier } from "./frontier.js";
import type { Trail } from "./trail.js";

/** Something that may happen in a game. A choice is `section.choice`, and a fault is named by its step. */
export type Fact = "win" | `${"section" | "choice" | "fault" | "trap"} ${string}`;

/** How the dice are loaded. Any faces may fall in a real game, so every trail is one. */
const LOADINGS = ["kind", "kind, high checks", "fair", "cruel", "extreme"] as const;

type Loading = (typeof LOADINGS)[number];

/** Enough tries to meet most mixes of the highest and lowest scores. */
const CAPTAINS = [...LOADINGS, ...new Array<Loading>(100).fill("extreme")];

/** The work that one command of the budget stands for. A long one counts as several. */
export const COMMAND = 40;
/** An endless loop counts as this share of the budget: it is slow to meet, and must be mended first. */
const LOOP_SHARE = 0.05;
const LONGEST_FIGHT = 2000;

function loadedDice(loading: Loading, fair: DiceSource, faces: number[]): DiceSource {
  let requests = 0;
  return {
    roll(request) {
      const { purpose, count, sides } = request;
      const lowIsKind =
        ["enemy", "days"].includes(purpose) ||
        (loading === "kind" && [LUCK_TEST, "check"].includes(purpose));
      const isFair = loading === "fair" || purpose === "table" || ++requests > MOST_LOADED;
      const high =
        loading === "extreme"
          ? randomInteger(fair, 0, 1) === 1
          : lowIsKind === (loading === "cruel");
      const rolled = isFair ? fair.roll(request) : new Array<number>(count).fill(high ? sides : 1);
      faces.push(...rolled);
      return rolled;
    },
  };
}

class Watched extends Sandbox {
  readonly entered: string[] = [];

  override emit(event: Df16Event): void {
    if (event.type === "section-entered") this.entered.push(event.section);
    super.emit(event);
  }
}

/** Plays real games with loaded dice, going on first from whatever it has not seen before. */
export class Scout {
  readonly shown = new Set<Fact>();
  /** The first way found to each fault, by the name of its step. The trail stops just short. */
  readonly faults = new Map<string, { reason: Refusal; trail: Trail; command: Df16Command }>();
  hasLooped = false;
  private readonly budget: number;
  private lastFind = 0;
  private readonly dice = seededDice("scout");
  private readonly frontier: Frontier;

  constructor(
    private readonly reading: Reading,
    variables: Iterable<string>,
  ) {
    this.budget = reading.allowance.left;
    this.frontier = new Frontier(reading, variables, this.dice);
  }

  /** The share of its budget that it has used. */
  get used(): number {
    return 1 - this.reading.allowance.left / (this.budget || 1);
  }

  /** Whether it has met something new in the last half of its work. */
  get isFinding(): boolean {
    return this.used < 2 * this.lastFind;
  }

  /** Tries every move from one more state, and gives that state. */
  step(): Trail {
    const trail = this.frontier.next();
    for (const command of this.commands(trail.state)) {
      for (const loading of command.type === "start" ? CAPTAINS : LOADINGS) {
        const after = this.play(trail, command, loading);
        const isMidFight = after?.state.fight && trail.state.fight;
        this.frontier.keep(isMidFight ? this.fightOn(after, loading) : after);
        if (after?.last?.faces.length === 0) break;
      }
    }
    return trail;
  }

  private commands(state: Df16State): Df16Command[] {
    const view = df16.view(state, CAPTAIN, this.reading);
    const { commands, bounds } = df16.actions(view);
    const bounded = bounds.flatMap((bound): Df16Command[] => {
      const sampled = df16.sample(view, bound, this.dice);
      if (bound.type === "rest") return [sampled, { type: "rest", days: bound.max }];
      if (bound.type !== "give-number") return [sampled, rightAnswer(this.reading.content, state)];
      const { type, min, max } = bound;
      return [sampled, { type, value: min }, { type, value: max }];
    });
    return [...commands, ...bounded];
  }

  private play(from: Trail, command: Df16Command, loading: Loading): Trail | undefined {
    const { allowance } = this.reading;
    const before = allowance.left;
    allowance.spend(COMMAND / 2);
    const known = this.shown.size;
    const faces: number[] = [];
    const dice = paidDice(loadedDice(loading, this.dice, faces), allowance);
    const turn = new Watched(this.reading, from.state, dice);
    const { fault } = turn.attempt(() => resolve(turn, command));
    const { section } = from.state.story;
    if (command.type === "choose") this.shown.add(`choice ${section}.${command.choice}`);
    for (const id of turn.entered) this.shown.add(`section ${id}`);
    if (this.shown.size > known) this.lastFind = this.used;
    if (fault) {
      const { code, params } = fault;
      const at = String(params.at ?? params.section) + (code === "no-choice" ? ".choices" : "");
      if (!this.faults.has(at)) this.faults.set(at, { reason: fault, trail: from, command });
      this.shown.add(`fault ${at}`);
      this.hasLooped ||= code === "endless-loop";
      if (code === "endless-loop") allowance.spend(this.budget * LOOP_SHARE);
      return undefined;
    }
    if (turn.state.ending?.outcome === "win") this.shown.add("win");
    return { state: turn.state, last: { from, command, faces, work: before - allowance.left } };
  }

  /** Fights are long, and only their ends and their first chance of flight are of interest. */
  private fightOn(start: Trail, loading: Loading): Trail {
    let trail = start;
    for (let count = 0, fled = false; trail.state.fight?.round && count < LONGEST_FIGHT; count++) {
      const { fight } = trail.state;
      if (!fled && !fight.blows.length && !flightBar(fight)) {
        this.frontier.keep(this.play(trail, { type: "flee" }, loading));
        fled = true;
      }
      const type = fight.blows.length ? "decline-luck" : "attack";
      const after = this.play(trail, { type }, count < 200 ? loading : "fair");
      if (!after) break;
      trail = after;
    }
    return trail;
  }
}
