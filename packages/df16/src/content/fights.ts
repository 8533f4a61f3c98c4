import * as z from "zod/mini";
import { MAX_SCORE } from "../model/sheet.js";
import { modifier, score, toggle, whole } from "./fields.js";

/** The most fighters on a side. */
export const MAX_FIGHTERS = 50;

const damage = z.optional(score);
const skill = whole(0, MAX_SCORE);

/** A fighter's scores. An adventure and a command each add a name of their own kind. */
export const duellist = { damage, skill, stamina: score };
export const crew = { damage, strike: skill, strength: score };

export function sides<Fighter extends z.ZodMiniType>(
  fighter: Fighter,
): { enemies: z.ZodMiniArray<Fighter>; allies: z.ZodMiniOptional<z.ZodMiniArray<Fighter>> } {
  const side = z.array(fighter).check(z.maxLength(MAX_FIGHTERS));
  return { enemies: side.check(z.minLength(1)), allies: z.optional(side) };
}

const shift = z.optional(modifier);

export const fightTerms = {
  together: toggle,
  modifiers: z.optional(z.strictObject({ attack: shift, damage: shift, armour: shift })),
  rounds: z.optional(score),
  firstHit: toggle,
  fleeAfter: z.optional(whole(0, MAX_SCORE)),
};
