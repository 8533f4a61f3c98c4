import type { Context, Message, Text } from "@pirate/core";
import type { Adventure, Chart, Wager } from "./content/adventure.js";
import { flowOf, nodeAt, type Flow, type Page } from "./content/flow.js";
import { counterName } from "./content/names.js";
import { needsOf } from "./content/needs.js";
import type { Df16Event, Ending } from "./events.js";
import { sideOf, type Side } from "./rules/blows.js";
import { choiceStatus, unmetPart } from "./rules/reading.js";
import { modifiersOf } from "./rules/scores.js";
import { lastDay } from "./rules/ending.js";
import { CAPTAIN, type Df16State, type Fight, type Standing } from "./state.js";
import type { Df16 } from "./types.js";
import type { Df16Options } from "./options.js";
import { effectsOf, type Effects } from "./view/effects.js";
import { namesIn, type Names } from "./view/names.js";

/** What the game waits for. `free` is the companion's, between fights. */
export type Phase = "new" | "choice" | "number" | "riddle" | "fight" | "luck" | "free" | "ended";

/** A choice of the current section. */
export interface ChoiceView {
  readonly id: string;
  readonly text: Text;
  /** `taken` is a once-only choice, used; `unmet`, one whose condition does not hold. */
  readonly status: "open" | "taken" | "unmet";
  /** What is lacking, for a narrator to say. */
  readonly needs?: Message;
}

/** DF16 as the reader has it. A spectator sees the same, and can do nothing. */
export interface Df16View extends Readonly<Standing> {
  readonly isCaptain: boolean;
  readonly mode: "adventure" | "companion";
  readonly phase: Phase;
  readonly section: Page | null;
  readonly choices: readonly ChoiceView[];
  /** A riddle, or a number to choose from `min` to `max`. */
  readonly question: {
    readonly at: string;
    readonly text: Text;
    readonly min?: number;
    readonly max?: number;
  } | null;
  readonly fight: Fight | null;
  /** Our side of that fight, with every modifier counted in. */
  readonly side: Required<Side> | null;
  /** What the hits of that fight do besides wounding, for its odds. */
  readonly effects: Effects | null;
  /** What is added to the dice of a luck test. */
  readonly luckModifier: number;
  readonly names: Names;
  /** DF-15: the last day that is in time. */
  readonly lastDay: number | null;
  readonly wager: Wager | null;
  /** DF-14. `story.voyage` says where the ship is and has been. */
  readonly map: Chart | null;
  readonly ending: Ending | null;
  /** The options that the game is played under. */
  readonly settings: Df16Options;
}

function phaseOf({ started, ending, fight, prompt }: Df16State): Phase {
  if (ending) return "ended";
  if (fight) return fight.blows.length ? "luck" : "fight";
  return started ? (prompt?.kind ?? "free") : "new";
}

function choicesOf(state: Df16State, adventure: Adventure, { offers }: Flow): ChoiceView[] {
  const shown: ChoiceView[] = [];
  for (const choice of offers) {
    const { id, text } = choice;
    const status = choiceStatus(state, adventure, choice);
    if (status !== "open" && choice.hidden) continue;
    if (status !== "unmet") shown.push({ id, text, status });
    else
      shown.push({
        id,
        text,
        status,
        needs: needsOf(adventure, unmetPart(state, adventure, choice.if ?? "")),
      });
  }
  return shown;
}

function questionOf({ prompt }: Df16State, adventure: Adventure): Df16View["question"] {
  if (!prompt || prompt.kind === "choice") return null;
  const { at } = prompt;
  if (prompt.kind === "riddle")
    return { at, text: nodeAt<"riddle">(adventure, at).step.riddle.text };
  return { at, text: nodeAt<"ask">(adventure, at).step.ask.text, min: prompt.min, max: prompt.max };
}

export function view(state: Df16State, viewer: string, context: Context<Df16>): Df16View {
  const { content } = context;
  const { sheet, story, fight } = state;
  const flow = content && story.section !== null ? flowOf(content, story.section) : null;
  const choosing = content && flow && state.prompt?.kind === "choice";
  return {
    isCaptain: viewer === CAPTAIN,
    mode: content ? "adventure" : "companion",
    phase: phaseOf(state),
    sheet,
    story,
    section: flow && flow.page,
    choices: choosing ? choicesOf(state, content, flow) : [],
    question: content && questionOf(state, content),
    fight,
    side: fight && sideOf(sheet, content, fight),
    effects: content && fight?.at ? effectsOf(state, content, fight.at) : null,
    luckModifier: modifiersOf(sheet, content).luckRolls ?? 0,
    names: namesIn(state, content),
    lastDay: lastDay(context),
    wager: content?.wager ?? null,
    map: content?.map ?? null,
    ending: state.ending,
    settings: context.options,
  };
}

/** The book's own bookkeeping is left out: it would only clutter the tale. */
export function viewEvent(
  event: Df16Event,
  _: string,
  { content }: Context<Df16>,
): Df16Event | undefined {
  switch (event.type) {
    case "flag-set":
    case "section-noted":
    case "choices-offered":
    case "luck-decided":
      return undefined;
    case "counter-changed":
      return counterName(content, event.counter) ? event : undefined;
    default:
      return event;
  }
}
