import type { Path, Refusal } from "@pirate/core";
import { refuse, type Reason } from "../messages/refuse.js";
import { LIMITS } from "../model/index.js";

type Counted =
  "players" | "characters" | "unfinished" | "creation" | "history" | "list" | "mastery";

const TEXTS: readonly unknown[] = ["name", "note", "notes"];
const PROSE: readonly unknown[] = ["note", "notes", "$schema"];

/** The first text or list of a command that is past its limit, wherever in the command it is. */
export function oversized(value: unknown, path: Path = []): Refusal | undefined {
  if (typeof value === "string") {
    const limit = path.some((key) => PROSE.includes(key)) ? LIMITS.note : LIMITS.name;
    if (value.length <= limit) return undefined;
    return refuse("too-long", null, { place: path.join("."), length: value.length, limit });
  }
  if (typeof value !== "object" || value === null) return undefined;
  const [field, entries] = [path.at(-1), Object.entries(value)];
  const limit = LIMITS[field === "history" ? field : TEXTS.includes(field) ? "languages" : "list"];
  if (entries.length > limit) {
    return refuse("too-many", null, { place: path.join("."), count: entries.length, limit });
  }
  for (const [key, inner] of entries) {
    const found = oversized(key, path) ?? oversized(inner, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

/** Refuses one more of something that a game or a character has enough of. */
export function full(what: Counted, held: number): Reason {
  return held >= LIMITS[what] && refuse(`${what}-limit`, null, { limit: LIMITS[what] });
}
