import { copyJson } from "@pirate/core";
import * as z from "zod/mini";
import { pointName } from "../../messages/names.js";
import { figureSchema } from "../../model/figures.js";
import { serialOf } from "../../model/ids.js";
import { figureOf } from "../../model/lookups.js";
import { event, id, roll } from "../shared/event.js";

/** Why an NPC did what it did, with the rule that says so. */
export const NPC_REASONS = {
  "in-contact": "SK-45",
  cornered: "SK-46",
  outnumbered: "SK-46",
  "attacker-in-range": "SK-47",
  "enemy-in-range": "SK-47",
  "shot-at": "SK-48",
  "nearest-enemy": "SK-49",
  "nearest-object": "SK-49",
  "nothing-to-do": "SK-49",
  "on-pile": "SK-44",
  holding: "SK-44",
  patrolling: "SK-44",
  hunting: "SK-44",
  "at-post": "SK-12",
} as const;

/** Why an NPC did what it did. */
export type NpcReason = keyof typeof NPC_REASONS;

export const NPC_EVENTS = [
  event("npc-appeared", {
    fields: { figure: figureSchema },
    evolve: (state, { figure }) => state.figures.push(copyJson(figure)),
    params: ({ figure: { id, at } }, names) => ({
      figure: names.thing(id),
      ...(at && { at: pointName(at) }),
    }),
  }),
  event("woke", {
    fields: { figure: id },
    evolve: (state, { figure }) => (figureOf(state, figure).awake = true),
  }),
  event("provoked", {
    fields: { figure: id, attacker: id, shooter: z.optional(id) },
    evolve: (state, { figure, attacker, shooter }) =>
      Object.assign(figureOf(state, figure), { attacker }, shooter && { shooter }),
  }),
  event("npc-decided", {
    fields: {
      figure: id,
      action: z.enum(["fight", "flee", "shoot", "approach", "wait"]),
      reason: z.enum(Object.keys(NPC_REASONS) as [NpcReason]),
      rule: z.string(),
      target: z.optional(id),
    },
    evolve: (state, { figure }) =>
      Object.assign(state, { activated: serialOf(figure), move: null }),
    wording: ({ reason }) => reason,
  }),
  event("attack-split", {
    fields: { figure: id, roll, shares: z.array(z.int()) },
    params: ({ shares }) => ({ shares: shares.join(" + ") }),
  }),
  event("guard-mounted", {
    fields: { figure: id, pile: id },
    evolve: (state, { figure, pile }) => (figureOf(state, figure).guarding = pile),
  }),
  event("waypoint-reached", {
    fields: { figure: id },
    evolve(state, { figure }) {
      const { route = [] } = figureOf(state, figure);
      route.push(...route.splice(0, 1));
    },
  }),
];
