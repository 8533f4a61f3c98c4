import { scriptedDice } from "@pirate/dice";
import { dispatch } from "../dispatch.js";
import { assemble, createGame, internalsOf, type Game } from "../game.js";
import { firstDifference, quote } from "../json.js";
import type { Options, Setup } from "../origin.js";
import { applyEvents } from "../reducer.js";
import type { Refusal } from "../refusals.js";
import type { GameTypes, Ruleset } from "../ruleset.js";
import { view } from "../views.js";
import { expectEventsAlone, expectSame, expectThat, mentioned } from "./expectations.js";

/** An event, or as many of its fields as the test is about. */
export type Pattern<T extends GameTypes> = { readonly type: T["event"]["type"] } & Readonly<
  Record<string, unknown>
>;

/** Who sends a test's command, and how the dice fall. */
export interface WhenOptions {
  /** By default, the first player whose move it is. */
  readonly actor?: string;
  /** Every face that the command rolls: one too few or too many fails. Else the game's dice. */
  readonly faces?: readonly number[];
}

/** A moment in a test. Each method gives a new one, so a scene can be shared between tests. */
export class Scene<T extends GameTypes> {
  constructor(
    private readonly current: Game<T>,
    /** The events of the last command. */
    readonly events: readonly T["event"][] = [],
    private readonly reasons: readonly Refusal[] = [],
  ) {}

  /** Throws if the last command was refused, unless `thenRefused` expected it. */
  get game(): Game<T> {
    expectThat(this.reasons.length === 0, () => `Refused: ${this.refusals()}`);
    return this.current;
  }

  get state(): T["state"] {
    return this.game.state;
  }

  /** By default, the first seat's. */
  view(viewer?: string): T["view"] {
    return view(this.game, viewer ?? this.game.ruleset.seats(this.state)[0] ?? "");
  }

  /** Takes these events as having happened. No record can be written of the game then. */
  after(...events: T["event"][]): Scene<T> {
    const parsed = events.map((event) => this.game.ruleset.schemas.event.parse(event));
    const state = applyEvents(this.game.ruleset, this.state, parsed);
    return new Scene(assemble(internalsOf({ ...this.game, state })));
  }

  /** Plays a command. If it is refused, only `thenRefused` may follow. */
  when(command: T["command"], { actor, faces }: WhenOptions = {}): Scene<T> {
    const internals = internalsOf(this.game);
    const dice = faces ? scriptedDice(faces) : internals.dice;
    const who = actor === undefined ? {} : { actor };
    const result = dispatch(assemble({ ...internals, dice }), command, who);
    if (result.status === "refused") return new Scene(this.game, [], result.reasons);
    expectThat(result.status === "done", () => "Scenes take `faces`, not the table's dice.");
    for (const event of result.events) this.game.ruleset.schemas.event.parse(event);
    expectEventsAlone(this.game, result.game);
    if (!faces) return new Scene(result.game, result.events);

    const after = internalsOf(result.game);
    const { left } = after.dice as ReturnType<typeof scriptedDice>;
    expectThat(left === 0, () => `${left} of the ${faces.length} faces were not rolled.`);
    return new Scene(assemble({ ...after, dice: internals.dice }), result.events);
  }

  /** The last command gave these events, in this order, and no others. */
  thenEvents(...patterns: Pattern<T>[]): this {
    void this.game;
    const types = this.events.map(({ type }) => type).join(", ");
    expectSame(`The events (${types}) differ`, patterns, mentioned(patterns, this.events));
    return this;
  }

  /** The last command gave these events in this order, perhaps among others. */
  thenIncludes(...patterns: Pattern<T>[]): this {
    void this.game;
    let from = 0;
    for (const pattern of patterns) {
      const matches = (event: unknown, index: number): boolean =>
        index >= from && !firstDifference(pattern, mentioned(pattern, event));
      from = this.events.findIndex(matches) + 1;
      expectThat(from > 0, () => `No ${quote(pattern, 500)} in ${quote(this.events, 4000)}.`);
    }
    return this;
  }

  /** The last command was refused for this reason, under this rule if one is given. */
  thenRefused(code: string, rule?: string): Scene<T> {
    const found = this.reasons.some((r) => r.code === code && (!rule || r.rule === rule));
    expectThat(
      found,
      () => `Expected ${code} ${rule ?? ""}, got ${this.refusals() || "no refusal"}`,
    );
    return new Scene(this.current);
  }

  private refusals(): string {
    return this.reasons.map((r) => `${r.code} (${r.rule}): ${r.message}`).join(" ");
  }
}

/** Starts a rule's test: `given(…).when(command, { faces }).thenEvents(…)`. It is seeded. */
export function given<T extends GameTypes>(
  ruleset: Ruleset<T>,
  setup: Setup<T>,
  options: Options<T> = {},
): Scene<T> {
  return new Scene(createGame(ruleset, setup, options.dice ? options : { seed: 0, ...options }));
}
