import { isMapping, type Path } from "@pirate/core";
import * as z from "zod/mini";
import type { Linker } from "./kind.js";

/** The path of another file, or the id of shipped content. */
export const reference = z.string().check(z.minLength(1));

/** A part that may be named, or written in place. */
export function namedOr(inPlace: z.ZodMiniType): z.ZodMiniType {
  return z.union([reference, inPlace]);
}

/** Where `holder` only names a part, under the last key of `at`, puts that file's data there. */
export function inline(holder: unknown, at: Path, kind: string, linker: Linker): void {
  if (typeof holder !== "object" || holder === null) return;
  const key = at.at(-1) as string | number;
  const written: unknown = Reflect.get(holder, key);
  if (written === undefined || isMapping(written)) return;
  Reflect.set(holder, key, linker.include(written, at, kind));
}

/** The items of what ought to be a list. The checks report it if it is not. */
export function itemsOf(list: unknown): readonly unknown[] {
  return Array.isArray(list) ? list : [];
}
