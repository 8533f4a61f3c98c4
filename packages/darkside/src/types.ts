import type { Turn } from "@pirate/core";
import type { DarksideCommand } from "./commands.js";
import type { DarksideEvent, DarksideSeenEvent } from "./events.js";
import type { DarksideBounds, DarksideContent, DarksidePublicContent } from "./model/index.js";
import type { DarksideState, DarksideView } from "./model/index.js";
import type { DarksideOptions } from "./options.js";
import type { DarksideSetup } from "./setup.js";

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
