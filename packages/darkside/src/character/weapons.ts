import type { Refusal } from "@pirate/core";
import type { DarksideCatalogue } from "../content/catalogue.js";
import { unknownEntry } from "../content/unknown-entry.js";
import { refuse } from "../messages/refuse.js";
import type { Character } from "./character.js";

/** The ids of what a character can attack with: what it carries, then what everyone has. */
export function weaponsOf({ weapons }: Character, catalogue: DarksideCatalogue): string[] {
  const all = [...weapons];
  for (const id in catalogue.weapons) if (catalogue.weapons[id]?.natural) all.push(id);
  return all;
}

export function whyNotEquip(
  { name, weapons }: Character,
  id: string,
  catalogue: DarksideCatalogue,
): Refusal[] {
  const weapon = catalogue.weapons[id];
  if (!weapon) return [unknownEntry("weapon", id, catalogue, null)];
  const has = weapon.natural || weapons.includes(id);
  return has ? [refuse("has-weapon", null, { name, weapon: weapon.name })] : [];
}
