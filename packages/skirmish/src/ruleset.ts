import type { Ruleset } from "@pirate/core";
import { freezeJson } from "@pirate/core/internal";
import { actions } from "./actions.js";
import { sample } from "./actions/sample.js";
import { commandSchema } from "./commands.js";
import { checkContent } from "./content/check.js";
import { describe } from "./describe.js";
import { eventSchema } from "./events.js";
import { evolve } from "./evolve.js";
import { en } from "./messages/en.js";
import { fr } from "./messages/fr.js";
import { optionsSchema } from "./options.js";
import { whoseTurn } from "./queries/turn.js";
import { automatic, resolve } from "./resolve.js";
import { checkSetup, NOBODY, setupSchema } from "./setup.js";
import { initialState } from "./state.js";
import type { Skirmish } from "./types.js";
import { validate } from "./validate.js";
import { publicContent, reveals, view, viewEvent } from "./view.js";

/**
 * The pirate skirmish, with a scenario or a campaign as its content. Its outcome is the winner's
 * seat, the winners' seats joined by `+`, or `nobody`.
 */
export const skirmish: Ruleset<Skirmish> = Object.freeze<Ruleset<Skirmish>>({
  id: "skirmish",
  version: 2,
  schemas: Object.freeze({
    setup: setupSchema,
    options: optionsSchema,
    command: commandSchema,
    event: eventSchema,
  }),
  catalogues: freezeJson({ en, fr }),
  checkContent,
  checkSetup,
  initialState,
  validate,
  resolve,
  evolve,
  automatic,
  seats: ({ players, keeper }) => [
    ...players.map(({ id }) => id),
    ...(keeper === null ? [] : [keeper]),
  ],
  waitingOn: whoseTurn,
  outcome: ({ winners }) => (winners ? winners.toSorted().join("+") || NOBODY : undefined),
  view,
  viewEvent,
  publicContent,
  reveals,
  actions,
  sample,
  describe,
});
