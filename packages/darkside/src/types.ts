import type { Turn } from "@pirate/core";
import type { DarksideCommand } from "./commands.js";
import type { DarksideEvent, DarksideSeenEvent } from "./events.js";
import type { DarksideBounds, DarksideContent, DarksidePublicContent } from "./model/index.js";
import type {
  DarksideOptions,
  DarksideSettings,
  DarksideState,
  DarksideView,
} from "./model/index.js";
import type { DarksideSetup } from "./setup.js";

/** The points at which house rules may act. Characters are named by id. */
export type DarksideMoment =
  /** An attack has hit, and its damage is still to come. */
  | {
      readonly type: "hit";
      readonly attacker: string;
      readonly target: string;
      readonly weapon: string;
    }
  /** Hit points have been lost, `by` someone's weapon or power or else by a ruling. */
  | {
      readonly type: "wound";
      readonly character: string;
      readonly points: number;
      readonly by?: string;
    }
  /** A `use-power` has worked, and has had its effect. */
  | {
      readonly type: "power";
      readonly character: string;
      readonly power: string;
      readonly target: string;
    }
  | { readonly type: "turn-start"; readonly character: string };

/** The types of a Dark Side game, as in `Game<Darkside>`. */
export interface Darkside {
  content: DarksideContent;
  publicContent: DarksidePublicContent;
  setup: DarksideSetup;
  options: DarksideOptions;
  settings: DarksideSettings;
  moment: DarksideMoment;
  state: DarksideState;
  command: DarksideCommand;
  event: DarksideEvent;
  seenEvent: DarksideSeenEvent;
  view: DarksideView;
  bounds: DarksideBounds;
}

/** What a rule, a reaction or a verb acts on. */
export type DarksideTurn = Turn<Darkside>;
