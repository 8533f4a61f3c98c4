import { error, quote, type Context, type Path, type Problem } from "@pirate/core";
import { suggest } from "@pirate/core/internal";
import * as z from "zod/mini";
import { captain, id, modifiers, scores, whole } from "./content/fields.js";
import { changedCounter } from "./rules/scores.js";
import { MAX_AMOUNT, OPENING_COUNTERS } from "./rules/sheet.js";
import type { Df16 } from "./types.js";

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

/** `declared` is a list of ids, or a table by id. A table is listed only if there is an id to check. */
function unknown(kind: string, path: Path, ids?: string[], declared: object = []): Problem[] {
  if (!ids) return [];
  const known = Array.isArray(declared) ? (declared as string[]) : Object.keys(declared);
  return ids
    .filter((id) => !known.includes(id))
    .map((id) =>
      error(`unknown-${kind}`, path, `There is no ${kind} ${quote(id)}.${suggest(id, known)}`),
    );
}

function sheetProblems({ content, setup: { captain, sheet } }: Context<Df16>): Problem[] {
  if (!sheet) return [];
  if (captain) return [error("two-captains", ["sheet"], 'Give "captain" or "sheet", not both.')];
  const counters = sheet.counters ?? {};
  const known = { ...OPENING_COUNTERS, ...content?.counters };
  const problems = unknown("counter", ["sheet"], Object.keys(counters), known);
  for (const [id, value] of Object.entries(counters)) {
    if (changedCounter(value, 0, content?.counters?.[id]) === value) continue;
    problems.push(error("out-of-range", ["sheet", "counters", id], `It cannot be ${value}.`));
  }
  if (sheet.scores.crewStrength > sheet.starting.crewStrength) {
    const why = "Crew strength never passes its starting value (DF-3).";
    problems.push(error("out-of-range", ["sheet", "scores", "crewStrength"], why));
  }
  return problems;
}

export function checkSetup(context: Context<Df16>): Problem[] {
  const { content, setup } = context;
  if (content && setup.dayLimit !== undefined) {
    return [
      error("companion-only", ["dayLimit"], "An adventure sets its own limit, in its wager."),
    ];
  }
  const section = setup.from && [setup.from.section];
  return [
    ...unknown("section", ["from"], section, content?.sections),
    ...(["from", "sheet"] as const).flatMap((key) => [
      ...unknown("item", [key], setup[key]?.items, content?.items),
      ...unknown("flag", [key], setup[key]?.flags, content?.flags),
    ]),
    ...sheetProblems(context),
  ];
}
