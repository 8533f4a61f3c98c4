import type { Ruleset } from "@pirate/core";
import { freezeJson } from "@pirate/core/internal";
import { actions, sample } from "./actions.js";
import { commandSchema } from "./commands.js";
import { checkContent } from "./content/check-encounter.js";
import { describe } from "./describe.js";
import { eventSchema } from "./events.js";
import { evolve } from "./evolve.js";
import { en } from "./messages/en.js";
import { fr } from "./messages/fr.js";
import { GAME_MASTER, seats, settingsOf } from "./model/index.js";
import { optionsSchema } from "./options.js";
import { resolve, settle } from "./resolve.js";
import { setupSchema } from "./setup.js";
import { checkSetup, initialState, waitingOn } from "./state.js";
import type { Darkside } from "./types.js";
import { validate } from "./validate.js";
import { publicContent, view, viewEvent } from "./view.js";

/** Dark Side. With a catalogue as its content it keeps a campaign; with an encounter it plays that. */
export const darkside: Ruleset<Darkside> = Object.freeze<Ruleset<Darkside>>({
  id: "darkside",
  version: 2,
  schemas: Object.freeze({
    setup: setupSchema,
    options: optionsSchema,
    command: commandSchema,
    event: eventSchema,
  }),
  catalogues: freezeJson({ en, fr }),
  checkContent,
  settings: settingsOf,
  checkSetup,
  initialState,
  validate,
  resolve,
  evolve,
  moments: Object.freeze(["hit", "wound", "power", "turn-start"]),
  settle,
  seats,
  gameMaster: () => GAME_MASTER,
  waitingOn,
  outcome: (state) => state.outcome ?? undefined,
  view,
  viewEvent,
  publicContent,
  // Whatever players learn of an NPC's sheet, they learn from dice, which bar undo already.
  reveals: () => false,
  actions,
  sample,
  describe,
});
