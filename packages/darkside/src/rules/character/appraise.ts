import { message, type Refusal } from "@pirate/core";
import { TYPES } from "../../formulas/attributes.js";
import { XP_PER_FP } from "../../formulas/force.js";
import { refuse, type Reason } from "../../messages/refuse.js";
import { blank, sum, tally, write } from "../../model/index.js";
import type { Character, CharacterStep, DarksideCatalogue, Entry } from "../../model/index.js";
import type { StepType } from "../../model/index.js";
import { pricingOf, type Pricing } from "../../options.js";
import { dead } from "../health.js";
import type { Appraisal, Appraisers, Terms } from "./appraisal.js";
import { CORRECTION } from "./correction.js";
import { CREATION } from "./creation.js";
import { FLAME } from "./flame.js";
import { LEARNING } from "./learning.js";

const APPRAISERS: Appraisers = { ...CREATION, ...LEARNING, ...FLAME, ...CORRECTION };

/** Each step's rule, and the only time at which it may be taken, if it has one. */
const STEPS: Readonly<Record<StepType, { rule: string; only?: "creation" | "play" }>> = {
  "set-attribute": { rule: "DS-5", only: "creation" },
  "choose-background": { rule: "DS-7", only: "creation" },
  "take-flaw": { rule: "DS-8", only: "creation" },
  "buy-fp": { rule: "DS-8", only: "creation" },
  finish: { rule: "DS-5", only: "creation" },
  "raise-attribute": { rule: "DS-6" },
  "buy-skill": { rule: "DS-10" },
  "buy-specialty": { rule: "DS-13" },
  "buy-flame": { rule: "DS-14" },
  "place-force-die": { rule: "DS-15" },
  "buy-force-die": { rule: "DS-18" },
  "buy-power": { rule: "DS-17" },
  convert: { rule: "DS-19", only: "play" },
  "award-xp": { rule: "DS-21", only: "play" },
  "award-scenario": { rule: "DS-21", only: "play" },
  "judge-deed": { rule: "DS-23", only: "play" },
  "gain-flaw": { rule: "DS-8", only: "play" },
  "correct-award": { rule: "DS-33", only: "play" },
};

function untimely(character: Character, { type }: CharacterStep): Refusal | undefined {
  const { rule, only } = STEPS[type];
  if (character.finished) return only === "creation" ? refuse("creation-over", rule) : undefined;
  if (type === "convert") return refuse("convert-at-creation", rule);
  return only === "play" ? refuse("unfinished", rule, { name: character.name }) : undefined;
}

const SPENDING = {
  xp: ["raise-attribute", "buy-flame", "buy-skill", "buy-specialty", "buy-fp"],
  fp: ["buy-force-die", "buy-power", "convert"],
} as const;

function overspent(character: Character, entry: Entry, currency: "xp" | "fp"): Reason {
  const left = character[currency].unspent + entry[currency];
  // A correction is never too dear, and what a stat block starts with is free.
  const free = entry.cancels ?? (character.extra && !character.finished);
  if (free || entry[currency] >= 0 || left >= 0) return false;
  const ledger = [...character.ledger, entry];
  const amounts = SPENDING[currency].map((type) => tally(ledger, currency, type));
  const parts = SPENDING[currency].flatMap((type, index) =>
    amounts[index] ? [message(`spent.${type}`, { amount: amounts[index] })] : [],
  );
  const spent = sum(amounts);
  const { rule } =
    currency === "xp" && !character.finished ? TYPES[character.type] : STEPS[entry.step.type];
  return refuse(`not-enough-${currency}`, rule, { spent, budget: spent + left, parts });
}

/** DS-8: flames and attributes must fit in the XP that did not come from flaws, then or later. */
function flawXpMisspent({ ledger, origin, xp }: Character, entry: Entry): Reason {
  const { type } = entry.step;
  if (type !== "buy-flame" && type !== "raise-attribute") return false;
  const spent = tally([...ledger, entry], "xp", "buy-flame", "raise-attribute");
  // FP bought with flaws are flaw XP again once converted.
  const otherFp = sum(ledger.map(({ step, fp }) => (step.type === "buy-fp" ? 0 : Math.max(0, fp))));
  const budget =
    origin.xp + xp.earned + Math.min(tally(ledger, "xp", "convert"), otherFp * XP_PER_FP);
  return spent > budget && refuse("not-with-flaw-xp", "DS-8", { spent, budget });
}

/** The option that priced a step, if the character was made under another. */
function otherOption(own: Pricing, now: Pricing, { type }: CharacterStep): Pick<Entry, "options"> {
  if (type !== "buy-skill" && type !== "raise-attribute") return {};
  const key = type === "buy-skill" ? "backgroundDiscount" : "attributeStep";
  return own[key] === now[key] ? {} : { options: { [key]: now[key] } };
}

/** The entry that a step would write, if it has one, and the reasons why it may not. */
export interface Verdict {
  readonly entry?: Entry;
  readonly reasons: Refusal[];
}

/**
 * The one judge of every step, whether it comes from a command, an offer, a file or the generator.
 * Creation keeps the options that it began under; after it, those of the campaign apply.
 */
export function appraise(
  character: Character,
  step: CharacterStep,
  catalogue: DarksideCatalogue,
  campaign?: Partial<Terms["options"]>,
): Verdict {
  const reason = dead(character) || untimely(character, step);
  if (reason) return { reasons: [reason] };
  const options = character.finished
    ? { ...campaign, ...pricingOf(campaign, character.options) }
    : character.options;
  const appraiser = APPRAISERS[step.type] as (c: Character, s: unknown, t: Terms) => Appraisal;
  const { gives, reasons } = appraiser(character, step, { catalogue, options });
  if (!gives) return { reasons: reasons.filter((one) => one !== false) };
  const entry = { step, xp: 0, fp: 0, ...gives, ...otherOption(character.options, options, step) };
  const dear =
    overspent(character, entry, "xp") ||
    overspent(character, entry, "fp") ||
    flawXpMisspent(character, entry);
  return { entry, reasons: [...reasons, dear].filter((one) => one !== false) };
}

/** The first later entry that would be refused, or come out otherwise, without the one at `index`. */
export function dependent(
  character: Character,
  index: number,
  catalogue: DarksideCatalogue,
): Entry | undefined {
  const without = blank(character);
  const facts = ({ xp, fp, pips, level }: Entry): string => `${xp} ${fp} ${pips} ${level}`;
  return character.ledger.find((entry, at) => {
    if (at > index) {
      const again = appraise(without, entry.step, catalogue);
      if (!again.entry || again.reasons.length || facts(again.entry) !== facts(entry)) return true;
    }
    if (at !== index) write(without, entry);
    return false;
  });
}
