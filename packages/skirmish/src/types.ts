import type { GameTypes, Turn } from "@pirate/core";
import type { SkirmishBounds } from "./actions.js";
import type { SkirmishCommand } from "./commands.js";
import type { SkirmishContent } from "./content/scenario.js";
import type { SkirmishEvent, SkirmishSeenEvent } from "./events.js";
import type { SkirmishOptions } from "./options.js";
import type { SkirmishSetup } from "./setup.js";
import type { SkirmishState } from "./state.js";
import type { SkirmishPublicContent, SkirmishView } from "./view.js";

/** The types of the skirmish rule set, as in `Game<Skirmish>`. */
export interface Skirmish extends GameTypes {
  content: SkirmishContent;
  publicContent: SkirmishPublicContent;
  setup: SkirmishSetup;
  options: SkirmishOptions;
  state: SkirmishState;
  command: SkirmishCommand;
  event: SkirmishEvent;
  seenEvent: SkirmishSeenEvent;
  view: SkirmishView;
  bounds: SkirmishBounds;
}

export type SkirmishTurn = Turn<Skirmish>;
