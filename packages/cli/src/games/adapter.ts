import type { Kind } from "@pirate/content";
import type { Context, GameTypes, Likeness, Narrator } from "@pirate/core";
import type { Request, Ruleset, Snapshot } from "@pirate/core";
import type { Bot, Playthrough, SearchOptions, Simulation } from "@pirate/core/bots";
import type { Crew } from "@pirate/skirmish";
import type { markdown } from "../terminal/markdown.js";
import type { Line, Writer } from "../terminal/output.js";
import type { Prompter } from "../terminal/prompter.js";
import type { Count, Tally } from "./tally.js";

/** The flags of `play` and `simulate` that shape a game's set-up. Each belongs to one rule set. */
export interface SetupFlags {
  readonly captain?: string;
  readonly from?: string;
  readonly item?: readonly string[];
  readonly flag?: readonly string[];
  readonly players?: number;
  /** A name, or the crew that `--against` puts in its place. */
  readonly crew?: readonly (string | Crew)[];
  readonly keeper?: boolean;
  readonly setup?: object;
}

export type BotName = "random" | "smart" | "search";

/** How a game begins, besides its content. */
export type Start<T extends GameTypes = GameTypes> = Pick<Context<T>, "setup" | "options">;

export interface Screen {
  readonly writer: Writer;
  readonly narrator: Narrator;
  /** Handed in, so that a command that shows no prose does not load the parser. */
  readonly markdown: typeof markdown;
}

/** What a person at the keyboard asks for. */
export type Order<T extends GameTypes = GameTypes> = Request<T> & {
  /** Who sends it, if not the seat that was asked. */
  readonly seat?: string;
  /** Asks what follows from it, given the events that it led to. */
  next?(events: readonly T["seenEvent"][]): Promise<Order<T> | undefined>;
};

/** What the commands need to know of a rule set. */
export interface Adapter<T extends GameTypes = GameTypes> {
  readonly ruleset: Ruleset<T>;
  readonly likeness?: Likeness<T>;
  /** Set for a game written from nothing: it has no kind of content, smart bot or known outcomes. */
  readonly plain?: boolean;
  /** The kinds of content that it plays. */
  readonly kinds: readonly Kind[];
  /** The set-up flags that it reads. */
  readonly flags: readonly (keyof SetupFlags)[];
  setup(content: T["content"], flags: SetupFlags): T["setup"];
  /** The names that an outcome may have. A tie joins several with `+`. */
  outcomes(seats: readonly string[]): readonly string[];
  /** The groups whose members' wins `measure` counts, and `--expect` can hold. */
  readonly groups: readonly string[];
  /** A bot is used for many games, and for any seat. */
  bot(name: Exclude<BotName, "search">, content: T["content"]): Bot<T>;
  /** What the search bot is told of the game. */
  guide?(content: T["publicContent"], start: Start<T>): SearchOptions<T>;
  /** Whether its bots also take the ways that no view shows, such as a riddle's answer. */
  readonly prompts?: boolean;

  /** Tells of one event. */
  tell(screen: Screen, event: T["seenEvent"], text: string, content: T["content"]): void;
  /** Shows the seat whose move it is where things stand, and asks. Without this, only bots play. */
  ask?(screen: Screen, prompter: Prompter, snapshot: Snapshot<T>, seat: string): Promise<Order<T>>;

  /** Counts whatever `report` needs of one simulated game. */
  measure(game: Playthrough<T>, count: Count): void;
  /** More for the balance report: keys for its JSON, and lines for people. */
  report(
    simulation: Simulation & { readonly tally: Tally },
    content: T["content"],
    language: string,
  ): { readonly json: object; readonly lines: readonly Line[] };
}
