import { checkShape, copyJson, isMapping, type Path, type Problem } from "@pirate/core";
import type * as z from "zod/mini";

/** The problems of a part, as problems of the whole. */
export function within(base: Path, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, path: [...base, ...problem.path] }));
}

/** What could be read of a file. */
export interface Salvage<Value> {
  readonly value: Value | undefined;
  readonly problems: Problem[];
  /** The parts left out of `value`. */
  readonly lost: Path[];
}

/** Removes the innermost key on a path. A list goes whole, or its later items would change path. */
function cut(data: unknown, path: Path): Path {
  let [holder, depth] = [data, 0];
  for (; depth < path.length - 1; depth++) {
    const inner = isMapping(holder) ? holder[path[depth] as string] : undefined;
    if (!isMapping(inner)) break;
    holder = inner;
  }
  if (!isMapping(holder) || path.length === 0) return [];
  const key = path[depth] as string;
  if (!Object.hasOwn(holder, key)) return cut(data, path.slice(0, depth));
  Reflect.deleteProperty(holder, key);
  return path.slice(0, depth + 1);
}

/** Checks a shape and keeps the sound parts, so that one slip does not hide the other problems. */
export function salvage<Value>(schema: z.ZodMiniType<Value>, raw: unknown): Salvage<Value> {
  let result = checkShape(schema, raw);
  const problems = [...result.problems];
  const lost: Path[] = [];
  const rest = result.ok ? raw : copyJson(raw);
  const isLost = (path: Path): boolean => lost.some((gone) => gone.every((k, i) => k === path[i]));
  while (!result.ok) {
    const paths = result.problems.map(({ path }) => path);
    const fresh = paths.filter((path) => !isLost(path));
    // What is only missing because it was cut takes its holder with it.
    for (const path of fresh.length ? fresh : paths) {
      if (!isLost(fresh.length ? path : path.slice(0, -1))) lost.push(cut(rest, path));
    }
    if (isLost([])) return { value: undefined, problems, lost };
    result = checkShape(schema, rest);
  }
  return { value: result.value, problems, lost };
}
