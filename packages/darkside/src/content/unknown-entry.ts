import { message, quote, type Refusal } from "@pirate/core";
import { misspelt, refuse } from "../messages/refuse.js";
import type { DarksideCatalogue } from "./catalogue.js";

const SECTION_OF = {
  skill: "skills",
  power: "powers",
  species: "species",
  model: "models",
  flaw: "flaws",
  weapon: "weapons",
  background: "backgrounds",
} as const;

/** Refuses an id that a catalogue lacks. It names the catalogue, which may be the real mistake. */
export function unknownEntry(
  thing: keyof typeof SECTION_OF,
  id: string,
  catalogue: DarksideCatalogue,
  rule: string | null,
): Refusal {
  const isPower = (thing === "skill" || thing === "weapon") && Object.hasOwn(catalogue.powers, id);
  return refuse(`unknown-${thing}`, rule, {
    catalogue: quote(catalogue.id),
    ...misspelt(id, Object.keys(catalogue[SECTION_OF[thing]])),
    ...(isPower && { hint: message("is-a-power") }),
  });
}
