import type { Turn } from "@pirate/core";
import type { Expression } from "@pirate/dice";
import type { Df16Command } from "./commands.js";
import type { Df16Event, Df16SeenEvent } from "./events.js";
import type { Df16Content, Df16PublicContent } from "./model/adventure.js";
import type { Node } from "./model/flow.js";
import type { Df16State } from "./model/state.js";
import type { Df16Bounds, Df16View } from "./model/view.js";
import type { Df16Options, Df16Settings } from "./model/settings.js";
import type { Df16Setup } from "./setup.js";

/** A point in the rules at which house rules may act. */
export type Df16Moment =
  /** Before a round's dice. Rounds count from 1. */
  | { readonly type: "round"; readonly round: number }
  /** Our side has hit this enemy, or been hit by it, for so much. Allies' blows do not count. */
  | { readonly type: "hit"; readonly enemy: string; readonly wound: number }
  | { readonly type: "wound"; readonly enemy: string; readonly wound: number }
  /** On arriving, before the section's steps. */
  | { readonly type: "section"; readonly section: string; readonly first: boolean };

/** The types of DF16, for `Game<Df16>`, `Store<Df16>` and the like. */
export interface Df16 {
  content: Df16Content;
  publicContent: Df16PublicContent;
  setup: Df16Setup;
  options: Df16Options;
  settings: Df16Settings;
  moment: Df16Moment;
  state: Df16State;
  command: Df16Command;
  event: Df16Event;
  seenEvent: Df16SeenEvent;
  view: Df16View;
  bounds: Df16Bounds;
}

export interface Df16Turn extends Turn<Df16> {
  /** Stands in for rolling notation, when the rules are run to plan ahead and not to play. */
  suppose?(
    expression: Expression,
    values: (name: string) => number,
    purpose: string,
  ): number | undefined;
  /** Told of each step, so that plans can bound their work. */
  charge?(node: Node): void;
}
