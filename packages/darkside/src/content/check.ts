import { checkShape, error, type Checked } from "@pirate/core";
import * as z from "zod/mini";
import { checkCatalogue } from "./check-catalogue.js";
import { checkEncounter } from "./check-encounter.js";
import type { DarksideContent } from "./content.js";

const kindSchema = z.looseObject({ kind: z.enum(["catalogue", "encounter"]) });

export function checkContent(raw: unknown): Checked<DarksideContent> {
  if (raw === null) {
    const text = "Give a catalogue, such as the one that @pirate/content ships, or an encounter.";
    return { ok: false, problems: [error("no-catalogue", [], text)] };
  }
  const kind = checkShape(kindSchema, raw);
  if (!kind.ok) return kind;
  return kind.value.kind === "encounter" ? checkEncounter(raw) : checkCatalogue(raw);
}
