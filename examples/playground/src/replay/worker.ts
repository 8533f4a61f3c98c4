import { contextOf, createNarrator, describe, eventsFor, loadRecord } from "@pirate/core";
import { readHeader, stepsOf, view } from "@pirate/core";
import type { Game, GameTypes, Ruleset, Text } from "@pirate/core";
import { darkside, type DarksideView } from "@pirate/darkside";
import { df16, type Df16View } from "@pirate/df16";
import { skirmish } from "@pirate/skirmish";
import { drawView } from "@pirate/skirmish/drawing";
import { expose } from "comlink";

/** What the page knows of a record. The record itself, with its secrets, stays here. */
export interface Opened {
  readonly title?: Text;
  readonly seats: readonly string[];
  readonly steps: number;
  readonly verified: boolean;
  readonly cutLine?: number;
}

/** Which moment to show, to whom, in what language. */
export interface Moment {
  readonly step: number;
  readonly viewer: string;
  readonly language: string;
}

/** What there is to draw. */
export type Scene =
  | { readonly ruleset: "df16"; readonly view: Df16View }
  | { readonly ruleset: "darkside"; readonly view: DarksideView }
  | { readonly ruleset: "skirmish"; readonly svg: string };

/** One moment as a viewer saw it: the scene, what had just happened, and what came before. */
export interface Frame extends Moment {
  readonly scene: Scene;
  readonly now: readonly string[];
  readonly before: readonly string[];
}

/** How many earlier steps are told. */
const REMEMBERED = 40;

let frameAt: (moment: Moment) => Frame;

function load<T extends GameTypes>(
  ruleset: Ruleset<T>,
  text: string,
  sceneOf: (seen: T["view"], game: Game<T>, language: string) => Scene,
): Opened {
  const { game, verified, cutLine } = loadRecord(ruleset, text);
  const steps = stepsOf(game);
  frameAt = (moment) => {
    const { step, viewer, language } = moment;
    const { say } = createNarrator(ruleset, language);
    const tell = (from: number, to: number): string[] => {
      const events = steps.slice(Math.max(0, from), Math.max(0, to)).flatMap((one) => one.events);
      return eventsFor(game, viewer, events)
        .map((event) => say(describe(game, event)))
        .filter(Boolean);
    };
    const scene = sceneOf(view(game, viewer, step), game, language);
    return {
      ...moment,
      scene,
      now: tell(step - 1, step),
      before: tell(step - REMEMBERED, step - 1),
    };
  };
  const { title } = (contextOf(game).content ?? {}) as { title?: Text };
  return { title, seats: ruleset.seats(game.state), steps: game.steps, verified, cutLine };
}

/** Throws if the record is bad, and then the one that was open stays open. */
function open(text: string): Opened {
  switch (readHeader(text).ruleset) {
    case df16.id:
      return load(df16, text, (view) => ({ ruleset: "df16", view }));
    case darkside.id:
      return load(darkside, text, (view) => ({ ruleset: "darkside", view }));
    case skirmish.id:
      return load(skirmish, text, (view, _, language) => ({
        ruleset: "skirmish",
        svg: drawView(view, { language }),
      }));
    default:
      throw new Error(
        `This is a record of "${readHeader(text).ruleset}", not of df16, skirmish or darkside.`,
      );
  }
}

const api = {
  open: async (file: File) => open(await file.text()),
  sample: async (id: Scene["ruleset"]) => open((await import("./samples.js")).SAMPLES[id]()),
  frame: (moment: Moment) => frameAt(moment),
};

/** What the Replay screen may ask. */
export type Api = typeof api;
expose(api);
