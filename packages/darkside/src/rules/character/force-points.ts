import { deedFp } from "../../formulas/awards.js";
import { pricedAt, type Character, type DarksideSettings, type Entry } from "../../model/index.js";

type Held = Character["fp"];

/** What a line of the ledger adds to the FP held. */
type Change = Pick<Entry, "fp" | "total" | "convertible">;

/** DS-19: a purchase uses up the other FP before those awarded in play. */
export function paying({ unspent, convertible }: Held, price: number): Change {
  const lost = Math.min(convertible, convertible - (unspent - price));
  return lost > 0 ? { fp: 0 - price, convertible: -lost } : { fp: 0 - price };
}

/** DS-19: a conversion uses up those awarded in play first. */
export function converting({ convertible }: Held, fp: number): Change {
  return { fp: -fp, convertible: 0 - Math.min(fp, convertible) };
}

/** DS-23, DS-24: a deed, whose `worth` is negative for a penalty. */
export function judged({ unspent, total, convertible }: Held, worth: number): Change {
  // Each stops at 0. `0 - held` rather than `-held`, since JSON has no -0.
  const change = (held: number): number => Math.max(worth, Math.min(0, 0 - held));
  // What is owed after a correction is paid off first.
  const owed = Math.max(0, Math.min(worth, -unspent));
  return { fp: change(unspent), total: change(total), convertible: change(convertible) - owed };
}

/** DS-33: what would leave a character with the FP that these lines alone come to. */
export function recounted(
  { flame, options, fp: now }: Character,
  lines: readonly Entry[],
  settings: DarksideSettings,
): Change {
  const held: Held = { unspent: 0, total: 0, convertible: 0 };
  const made = pricedAt(settings, options);
  const again = (entry: Entry): Change => {
    const { step, fp } = entry;
    if (step.type === "convert") return converting(held, step.fp);
    if (step.type !== "judge-deed" || !flame) return fp < 0 ? paying(held, -fp) : entry;
    // A penalty's line holds only what there was to take, so it is priced again as on its day.
    const then = entry.options ? { ...made, ...entry.options } : made;
    return judged(held, fp > 0 ? fp : deedFp(flame.side, step, then));
  };
  for (const line of lines) {
    const { fp, total = 0, convertible = 0 } = again(line);
    held.unspent += fp;
    held.total += total;
    held.convertible += convertible;
  }
  return {
    fp: held.unspent - now.unspent,
    total: held.total - now.total,
    convertible: held.convertible - now.convertible,
  };
}
