import { error, type Problem } from "@pirate/core";
import { idSchema } from "@pirate/core/internal";
import * as z from "zod/mini";
import { GAME_MASTER } from "./model/character.js";

export const setupSchema = z.strictObject({ players: z.optional(z.array(idSchema)) });

/** The players' seats, beside those that an encounter names. A campaign has `player` by default. */
export type DarksideSetup = z.infer<typeof setupSchema>;

export function checkSetup({ setup: { players = [] } }: { setup: DarksideSetup }): Problem[] {
  const at = players.indexOf(GAME_MASTER);
  const text = `"${GAME_MASTER}" is the game master's seat, which every game has: leave it out.`;
  return at < 0 ? [] : [error("reserved-seat", ["players", at], text)];
}
