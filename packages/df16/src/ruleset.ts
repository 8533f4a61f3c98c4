import type { Ruleset } from "@pirate/core";
import { freezeJson } from "@pirate/core/internal";
import { actions, resolve, sample, settle, validate } from "./actions.js";
import { commandSchema } from "./commands.js";
import { checkContent } from "./content/check.js";
import { publicAdventure } from "./content/public.js";
import { describe } from "./describe.js";
import { eventSchema } from "./events.js";
import { evolve } from "./evolve.js";
import { en } from "./messages/en.js";
import { fr } from "./messages/fr.js";
import { CAPTAIN } from "./model/state.js";
import { optionsSchema, settingsOf } from "./options.js";
import { checkSetup, initialState } from "./rules/setup.js";
import { setupSchema } from "./setup.js";
import type { Df16 } from "./types.js";
import { view, viewEvent } from "./view.js";

const SEATS = Object.freeze([CAPTAIN]);

/** DF16. With an adventure as its content it plays the book; with none it is a companion. */
export const df16: Ruleset<Df16> = Object.freeze({
  id: "df16",
  version: 1,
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
  moments: Object.freeze(["round", "hit", "wound", "section"]),
  settle,
  seats: () => SEATS,
  waitingOn: (state) => (state.ending ? [] : SEATS),
  outcome: (state) => state.ending?.outcome,
  view,
  viewEvent,
  publicContent: (content) => content && publicAdventure(content),
  reveals: (event) => event.type === "riddle-answered",
  actions,
  sample,
  describe,
} satisfies Ruleset<Df16>);
