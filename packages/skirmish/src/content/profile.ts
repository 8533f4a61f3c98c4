import * as z from "zod/mini";
import { baseSchema } from "./values.js";

/** SK-2: the five characteristics, each a number of d6. */
export const CHARACTERISTICS = Object.freeze([
  "move",
  "defence",
  "melee",
  "range",
  "shot",
] as const);

/** One of a character's five characteristics. */
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** The dice of each characteristic. */
export type Profile = Record<Characteristic, number>;

/** The specialists that a scenario may allow in a crew. */
export const ROLES = ["healer", "sapper", "magician"] as const;

export const firesSchema = z.enum(["direct", "lob"]);

/** SK-1: the width of an ordinary base, in centimetres. */
export const BASE = 2.5;

/** What crew members and NPCs both have. */
export function profileShape(dice: z.ZodMiniNumber<number>): {
  move: typeof dice;
  defence: typeof dice;
  melee: typeof dice;
  range: z.ZodMiniDefault<typeof dice>;
  shot: z.ZodMiniDefault<typeof dice>;
  fires: z.ZodMiniDefault<typeof firesSchema>;
  base: z.ZodMiniDefault<typeof baseSchema>;
} {
  return {
    move: dice,
    defence: dice,
    melee: dice,
    range: z._default(dice, 0),
    shot: z._default(dice, 0),
    fires: z._default(firesSchema, "direct"),
    base: z._default(baseSchema, BASE),
  };
}

export function profileOf({ move, defence, melee, range, shot }: Profile): Profile {
  return { move, defence, melee, range, shot };
}

/** SK-3: a character's importance is the sum of its dice. */
export function importance({ move, defence, melee, range, shot }: Profile): number {
  return move + defence + melee + range + shot;
}
