import { deedFp, sideOf } from "../../formulas/awards.js";
import { rankCost } from "../../formulas/force.js";
import { named } from "../../messages/names.js";
import { refuse, unknownEntry, type Reason } from "../../messages/refuse.js";
import { LIMITS, tally, TOP_RANK } from "../../model/index.js";
import type { Character, DarksideCatalogue, DarksideSettings } from "../../model/index.js";
import { barred, type Appraisal, type Appraisers } from "./appraisal.js";
import { converting, judged, paying } from "./force-points.js";

/** DS-14. */
function flameBar(character: Character, catalogue: DarksideCatalogue): Reason {
  if (character.type === "droid") return refuse("droid-flame", "DS-14");
  const species = catalogue.species[character.body ?? ""];
  return species?.flame === false && refuse("species-flame", "DS-14", { species: species.name });
}

const noFlame = (rule: string): Appraisal => barred(refuse("no-flame", rule));

/** DS-19: the most FP that a character may convert. */
export function convertibleFp({ fp }: Character, settings: DarksideSettings): number {
  return Math.min(LIMITS.amount, settings.convertible === "awarded" ? fp.convertible : fp.unspent);
}

/** DS-8: the most FP that the XP of a character's flaws will still buy. */
export function buyableFp({ ledger, xp }: Character, { xpPerFp }: DarksideSettings): number {
  const left = tally(ledger, "xp", "take-flaw") - tally(ledger, "xp", "buy-fp");
  return Math.floor(Math.min(left, xp.unspent) / xpPerFp);
}

export const FLAME = {
  "buy-flame"(character, { side }, { catalogue, settings }) {
    if (character.flame) return barred(refuse("has-flame", "DS-14"));
    const [dice, fp] = [settings[`${side}Dice`], settings[`${side}Fp`]];
    return {
      gives: { xp: 0 - settings.flameXp, fp, total: fp, dice },
      reasons: [flameBar(character, catalogue)],
    };
  },

  "place-force-die"({ flame }, _, { settings }) {
    if (!flame) return noFlame("DS-15");
    return flame.unplaced > 0
      ? { gives: {}, reasons: [] }
      : barred(refuse("no-force-dice", "DS-15", { fp: settings.forceDieFp }));
  },

  "buy-force-die": (character, _, { settings }) =>
    character.flame
      ? { gives: paying(character.fp, settings.forceDieFp), reasons: [] }
      : noFlame("DS-18"),

  "buy-power"(character, { power: id }, { catalogue, settings }) {
    const [power, { flame }] = [catalogue.powers[id], character];
    if (!power) return barred(unknownEntry("power", id, catalogue, "DS-16"));
    if (!flame) return noFlame("DS-16");
    const level = (flame.powers[id] ?? 0) + 1;
    if (level > TOP_RANK) return barred(refuse("top-rank", "DS-17", { power: power.name }));
    const missing = power.uses.filter((one) => flame[one] === 0).map(named);
    return {
      gives: { ...paying(character.fp, rankCost(level, settings)), level },
      reasons: [
        missing.length > 0 && refuse("force-die-needed", "DS-16", { power: power.name, missing }),
      ],
    };
  },

  "buy-fp"({ flame, ledger }, { fp }, { settings }) {
    if (!flame) return noFlame("DS-8");
    const spent = tally(ledger, "xp", "buy-fp") + fp * settings.xpPerFp;
    const budget = tally(ledger, "xp", "take-flaw");
    return {
      gives: { xp: -fp * settings.xpPerFp, fp },
      reasons: [spent > budget && refuse("flaw-xp-only", "DS-8", { spent, budget })],
    };
  },

  convert({ flame, fp: held }, { fp }, { settings }) {
    const { convertible } = held;
    if (!flame) return noFlame("DS-19");
    if (settings.convertible === "awarded" && fp > convertible) {
      return barred(refuse("not-convertible", "DS-19", { fp, convertible }));
    }
    return { gives: { xp: fp * settings.xpPerFp, ...converting(held, fp) }, reasons: [] };
  },

  "judge-deed"({ flame, fp }, deed, { settings }) {
    if (!flame) return noFlame("DS-23");
    const served = sideOf(deed.aims);
    if (!served || new Set(deed.aims).size < deed.aims.length) {
      return barred(refuse("mixed-aims", "DS-22"));
    }
    if (deed.against && served !== flame.side) return barred(refuse("not-own-aims", "DS-24"));
    return { gives: judged(fp, deedFp(flame.side, deed, settings)), reasons: [] };
  },
} satisfies Partial<Appraisers>;
