import { between, idSchema } from "@pirate/core/internal";
import * as z from "zod/mini";
import { wordsSchema } from "./fields.js";
import { LIMITS } from "./limits.js";
import { ATTRIBUTES, FORCE_ATTRIBUTES } from "./terms.js";

export const trialFields = {
  skill: z.optional(idSchema),
  specialty: z.optional(wordsSchema),
  attribute: z.optional(z.enum([...ATTRIBUTES, ...FORCE_ATTRIBUTES])),
  power: z.optional(idSchema),
  /** What the game master adds for the circumstances. */
  modifier: z.optional(between(-LIMITS.modifier, LIMITS.modifier)),
};

export const trialSchema = z.strictObject(trialFields);

/** What is rolled: a skill (perhaps in a specialty), an attribute or a power. */
export type Trial = z.infer<typeof trialSchema>;

/** Only the trial's own fields of a command. */
export function trialOf({ skill, specialty, attribute, power, modifier }: Trial): Trial {
  const trial: Trial = skill ? { skill } : power ? { power } : { attribute };
  if (specialty) trial.specialty = specialty;
  if (modifier) trial.modifier = modifier;
  return trial;
}
