import type { Turn } from "@pirate/core";
import type { DarksideBounds } from "./actions/bounds.js";
import type { DarksideCommand } from "./commands.js";
import type { DarksideContent } from "./content/content.js";
import type { DarksideEvent, DarksideSeenEvent } from "./events.js";
import type { DarksideOptions } from "./options.js";
import type { DarksideSetup } from "./setup.js";
import type { DarksideState } from "./state.js";
import type { DarksidePublicContent, DarksideView } from "./view.js";

/** The types of a Dark Side game, as in `Game<Darkside>`. */
export interface Darkside {
  content: DarksideContent;
  publicContent: DarksidePublicContent;
  setup: DarksideSetup;
  options: DarksideOptions;
  state: DarksideState;
  command: DarksideCommand;
  event: DarksideEvent;
  seenEvent: DarksideSeenEvent;
  view: DarksideView;
  bounds: DarksideBounds;
}

export type DarksideTurn = Turn<Darkside>;
