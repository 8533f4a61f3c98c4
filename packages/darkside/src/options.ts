import * as z from "zod/mini";
import { WILD_DIE } from "./model/codes.js";

const attributeStep = z.enum(["pip", "die"]);
const backgroundDiscount = z.enum(["half-price", "half-point"]);
const flawLimit = z.union([z.int().check(z.gte(0)), z.literal("any")]);

/** The options that change what a character can buy. */
export const pricingSchema = z.strictObject({ attributeStep, backgroundDiscount, flawLimit });

export type Pricing = z.infer<typeof pricingSchema>;

export const DEFAULT_PRICING: Pricing = {
  attributeStep: "pip",
  backgroundDiscount: "half-price",
  flawLimit: "any",
};

export const optionsSchema = z.strictObject({
  attributeStep: z._default(attributeStep, DEFAULT_PRICING.attributeStep),
  backgroundDiscount: z._default(backgroundDiscount, DEFAULT_PRICING.backgroundDiscount),
  flawLimit: z._default(flawLimit, DEFAULT_PRICING.flawLimit),
  convertible: z._default(z.enum(["all", "awarded"]), "all"),
  wildDie: z._default(z.enum(WILD_DIE), "off"),
});

/** The rulebook's options: DS-6, DS-7, DS-8, DS-19 and DS-32. */
export type DarksideOptions = z.infer<typeof optionsSchema>;

/** `base`, with whatever `changes` says of prices. */
export function pricingOf(changes: Partial<Pricing> = {}, base = DEFAULT_PRICING): Pricing {
  return {
    attributeStep: changes.attributeStep ?? base.attributeStep,
    backgroundDiscount: changes.backgroundDiscount ?? base.backgroundDiscount,
    flawLimit: changes.flawLimit ?? base.flawLimit,
  };
}
