import type { Path } from "@pirate/core";
import { refuse, type Reason } from "../messages/refuse.js";
import { LIMITS } from "../model/index.js";

type Counted =
  "players" | "characters" | "unfinished" | "creation" | "history" | "list" | "mastery";

const TEXTS: readonly unknown[] = ["name", "note", "notes"];
const PROSE: readonly unknown[] = ["note", "notes", "$schema", "meta"];

function tooLong({ length }: string, path: Path, key?: string): Reason {
  if (length <= LIMITS.name) return false;
  const limit = PROSE.includes(key) || PROSE.includes(path.at(-1)) ? LIMITS.note : LIMITS.name;
  if (length <= limit) return false;
  return refuse("too-long", null, {
    place: (key ? [...path, key] : path).join("."),
    length,
    limit,
  });
}

/** The first text or list of a command that is past its limit, wherever in the command it is. */
export function oversized(value: object, path: Path = []): Reason {
  const [field, keys] = [path.at(-1), Object.keys(value)];
  const most = LIMITS[field === "history" ? field : TEXTS.includes(field) ? "languages" : "list"];
  if (keys.length > most) {
    return refuse("too-many", null, { place: path.join("."), count: keys.length, limit: most });
  }
  for (const key of keys) {
    const given: unknown = Reflect.get(value, key);
    // Free JSON may have any shape, so it is measured whole.
    const inner = key === "meta" ? JSON.stringify(given) : given;
    // A key may be an author's too, such as the code of a language.
    const found =
      tooLong(key, path) ||
      (typeof inner === "string" && tooLong(inner, path, key)) ||
      (typeof inner === "object" && !!inner && oversized(inner, [...path, key]));
    if (found) return found;
  }
  return false;
}

/** Refuses one more of something that a game or a character has enough of. */
export function full(what: Counted, held: number): Reason {
  return held >= LIMITS[what] && refuse(`${what}-limit`, null, { limit: LIMITS[what] });
}
