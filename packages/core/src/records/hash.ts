import { fingerprint } from "@pirate/dice/internal";
import { createCache } from "../cache.js";
import { exactHash } from "../content.js";
import { isMapping } from "../json.js";

/** Ends each `contentHash`, so that it is not taken for the `exactHash` of an early record. */
const MARK = "000002";

function tidied(_: string, value: unknown): unknown {
  if (typeof value === "string") return value.normalize();
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).map(([key, one]) => [key.normalize(), one] as const);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** JSON that is the same whatever the order of keys, and however accents are encoded. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, tidied);
}

/** Sorting a book's keys costs more than writing or verifying a whole game of it. */
const known = createCache<string>(64);

/**
 * The name under which a folder of records shares this content. The order of keys and the encoding
 * of accents do not change it.
 */
export function contentHash(content: unknown): string {
  return known(exactHash(content), () => fingerprint(canonical(content)).slice(0, 26) + MARK);
}

/** Whether a record's hash ignores the order of keys. */
export function isOrderless(hash: string): boolean {
  return hash.endsWith(MARK);
}

/** Whether content is known, from its hash alone, not to be the record's. */
export function contradicts(content: unknown, hash: string): boolean {
  return isOrderless(hash) && contentHash(content) !== hash && exactHash(content) !== hash;
}
