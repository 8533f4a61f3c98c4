import { branchesOf } from "@pirate/core/internal";
import type * as z from "zod/mini";

type Schema = z.core.$ZodType;

const defOf = (schema: Schema): z.core.$ZodTypes["_zod"]["def"] =>
  (schema as z.core.$ZodTypes)._zod.def;

/** The plain schemas behind optionals, defaults and unions. */
function alternatives(schema: Schema): Schema[] {
  const def = defOf(schema);
  const branches = def.type === "union" ? def.options : branchesOf(schema);
  if (branches) return branches.flatMap(alternatives);
  if ("innerType" in def) return alternatives(def.innerType);
  if (def.type === "lazy") return alternatives(def.getter());
  return def.type === "pipe" ? alternatives(def.in) : [schema];
}

/** The schema of what a list or a mapping holds under a key. */
function inner(schema: Schema, key: string | number): Schema[] {
  const def = defOf(schema);
  if (typeof key === "number") {
    if (def.type === "array") return [def.element];
    return def.type === "tuple" ? [def.items[key] ?? def.rest ?? []].flat() : [];
  }
  if (def.type === "record") return [def.valueType];
  return def.type === "object" && Object.hasOwn(def.shape, key) ? [def.shape[key] as Schema] : [];
}

/** What a schema accepts at one place, whichever branch of its unions the data takes. */
export class Wanted {
  /** Any string passes as `prose`. A `word` is checked: an id, a condition, an amount, a keyword. */
  readonly scalars = new Set<"prose" | "word" | "whole" | "fraction" | "boolean">();
  /** What a word must match, where the schema says so by a pattern. */
  readonly patterns: RegExp[] = [];
  readonly numeric: boolean;
  readonly isProse: boolean;
  private readonly schemas: readonly Schema[];
  /** The keys and indexes that some branch treats on their own. All the others are alike. */
  private readonly named = new Set<string | number>();
  /** Without it, reading takes TODO times as long (content benchmark). */
  private readonly children = new Map<string | number, Wanted>();

  constructor(schemas: readonly Schema[]) {
    this.schemas = [...new Set(schemas.flatMap(alternatives))];
    for (const schema of this.schemas) {
      const def = defOf(schema);
      if (def.type === "string") this.scalars.add(def.checks?.length ? "word" : "prose");
      else if (def.type === "boolean") this.scalars.add("boolean");
      else if (def.type === "number") this.scalars.add("format" in def ? "whole" : "fraction");
      else if (def.type === "object") for (const key in def.shape) this.named.add(key);
      else if (def.type === "tuple") def.items.forEach((_, index) => this.named.add(index));
      for (const { _zod: check } of def.checks ?? []) {
        if ("pattern" in check.def && check.def.pattern instanceof RegExp)
          this.patterns.push(check.def.pattern);
      }
      for (const value of schema._zod.values ?? []) {
        if (typeof value === "string") this.scalars.add("word");
        else if (typeof value === "number") this.scalars.add("whole");
        else if (typeof value === "boolean") this.scalars.add("boolean");
      }
    }
    this.numeric = this.scalars.has("whole") || this.scalars.has("fraction");
    this.isProse = this.scalars.has("prose") && !this.numeric;
  }

  /** Whether every branch is a mapping that refuses this key. */
  refuses(key: string): boolean {
    if (this.named.has(key)) return false;
    const mappings = this.schemas
      .map(defOf)
      .filter(({ type }) => /object|record|unknown|any/.test(type));
    const isStrict = (def: ReturnType<typeof defOf>): boolean =>
      def.type === "object" && !!def.catchall && defOf(def.catchall).type === "never";
    return mappings.length > 0 && mappings.every(isStrict);
  }

  under(key: string | number): Wanted {
    const name = this.named.has(key) ? key : typeof key === "number" ? -1 : "";
    let child = this.children.get(name);
    if (!child) {
      child = new Wanted(this.schemas.flatMap((schema) => inner(schema, name)));
      this.children.set(name, child);
    }
    return child;
  }
}
