import type { Text } from "@pirate/core";
import { sameName } from "../content/fields.js";
import type { Character, Gear } from "./character.js";

/** What a character has of this name, and its place: if none, at the end and with a count of 0. */
export function gearNamed({ gear = [] }: Character, name: Text): { at: number; item: Gear } {
  const at = gear.findIndex((item) => sameName(item.name, name));
  return { at: at < 0 ? gear.length : at, item: gear[at] ?? { name, count: 0 } };
}
