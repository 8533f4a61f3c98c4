import { extendRuleset } from "@pirate/core";
import * as z from "zod/mini";
import { df16 } from "./index.js";

/** DF16 with these reactions, and a command `act` that runs `act` while `when` holds. */
export const house = (reactions, act = () => {}, when = () => true) =>
  extendRuleset(df16, {
    id: "house",
    version: 1,
    schemas: { command: z.strictObject({ type: z.literal("act") }) },
    actions: () => ({ commands: [{ type: "act" }] }),
    validate: (view, { type }) =>
      type !== "act" || when(view) ? [] : df16.validate(view, { type: "decline-luck" }),
    resolve: act,
    reactions,
  });

export const duelBook = (terms = {}) => ({
  kind: "adventure",
  format: 1,
  id: "test",
  title: "",
  start: "a",
  items: { venom: { name: "", onHit: [{ harm: 1 }] } },
  enemies: { rat: { skill: 10, stamina: 8 } },
  sections: {
    a: { do: [{ duel: { enemies: ["rat"], ...terms } }], goto: "b" },
    b: { choices: [{ id: "on", text: "", if: "gold > 0", do: [{ end: "win" }] }], rest: false },
  },
});
