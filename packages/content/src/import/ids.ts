import { idSchema } from "@pirate/core/internal";

const LONGEST = 40;

/** Gives each name an id made of its words, and none twice. */
export class Ids {
  private readonly counts = new Map<string, number>();

  /** `fallback` serves for a name with no letter or digit. */
  for(name: string, fallback: string): string {
    const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [fallback];
    const base = [...words.join("-")].slice(0, LONGEST).join("").replace(/-$/, "");
    let [id, count] = [base, this.counts.get(base) ?? 1];
    while (this.counts.has(id) || !idSchema.safeParse(id).success) id = `${base}-${++count}`;
    this.counts.set(id, 1).set(base, count);
    return id;
  }
}
