import { idSchema } from "@pirate/core/internal";
import * as z from "zod/mini";

export const setupSchema = z.strictObject({ players: z.optional(z.array(idSchema)) });

/** The players' seats, beside those that an encounter names. A campaign has `player` by default. */
export type DarksideSetup = z.infer<typeof setupSchema>;
