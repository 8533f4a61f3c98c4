import { error, quote, suggest, type Context, type Problem } from "@pirate/core";
import * as z from "zod/mini";
import { captain, id, whole } from "./content/fields.js";
import { MAX_AMOUNT } from "./rules/sheet.js";
import type { Df16 } from "./types.js";

export const setupSchema = z.strictObject({
  /** A ready-made captain, instead of a rolled one. */
  captain: z.optional(captain),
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

export function checkSetup({ content, setup: { from, dayLimit } }: Context<Df16>): Problem[] {
  if (content && dayLimit !== undefined) {
    return [
      error("companion-only", ["dayLimit"], "An adventure sets its own limit, in its wager."),
    ];
  }
  if (!from) return [];
  const unknown = (kind: string, ids: string[] = [], known: string[] = []): Problem[] =>
    ids
      .filter((id) => !known.includes(id))
      .map((id) =>
        error(
          `unknown-${kind}`,
          ["from"],
          `There is no ${kind} ${quote(id)}.${suggest(id, known)}`,
        ),
      );
  return [
    ...unknown("section", [from.section], Object.keys(content?.sections ?? {})),
    ...unknown("item", from.items, Object.keys(content?.items ?? {})),
    ...unknown("flag", from.flags, content?.flags),
  ];
}
