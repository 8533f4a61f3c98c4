import * as z from "zod/mini";
import { captain, id, modifiers, scores, whole } from "./content/fields.js";
import { MAX_AMOUNT } from "./model/sheet.js";

export const setupSchema = z.strictObject({
  /** A ready-made captain, instead of a rolled one. */
  captain: z.optional(captain),
  /** A sheet to go on from, wounds and all, as `view.sheet` gives it. */
  sheet: z.optional(
    z.strictObject({
      scores,
      starting: captain,
      counters: z.optional(z.record(id, whole(-MAX_AMOUNT, MAX_AMOUNT))),
      items: z.optional(z.array(id)),
      flags: z.optional(z.array(id)),
      modifiers: z.optional(modifiers),
    }),
  ),
  /** The companion's limit in days: 50 by default, `null` for none. An adventure sets its own. */
  dayLimit: z.optional(z.nullable(whole(1, MAX_AMOUNT))),
  /** For an author: begin at this section, with these items and flags. */
  from: z.optional(
    z.strictObject({
      section: id,
      items: z.optional(z.array(id)),
      flags: z.optional(z.array(id)),
    }),
  ),
});

/** With no `content` beside it, the game is a companion to a printed book. */
export type Df16Setup = z.infer<typeof setupSchema>;
