import { between, settingsFrom } from "@pirate/core/internal";
import * as z from "zod/mini";
import type { Df16Content } from "./model/adventure.js";
import { RULEBOOK, type Df16Options, type Df16Settings } from "./model/settings.js";
import { MAX_AMOUNT } from "./model/sheet.js";

const within = (least: number, most: number): z.ZodMiniOptional<z.ZodMiniNumber<number>> =>
  z.optional(between(least, most));

// Ten dice and the greatest base stay within the greatest score.
const [dice, base] = [within(0, 10), within(0, 900)];
const [roll, cost, shift] = [within(1, 4), within(0, 99), within(-99, 99)];

/** The options of a game or an adventure. None is filled in, so that a game's can prevail. */
export const optionsSchema: z.ZodMiniType<Df16Options> = z.strictObject({
  crewStrikeDice: dice,
  crewStrikeBase: base,
  crewStrengthDice: dice,
  crewStrengthBase: base,
  skillDice: dice,
  skillBase: base,
  staminaDice: dice,
  staminaBase: base,
  luckDice: dice,
  luckBase: base,
  luckTestDice: roll,
  luckCost: cost,
  fightDice: roll,
  wound: within(1, 99),
  flightCost: cost,
  luckInDuels: z.optional(z.boolean()),
  luckyHit: shift,
  unluckyHit: shift,
  luckyWound: shift,
  unluckyWound: shift,
  restStamina: cost,
  startingGold: within(0, MAX_AMOUNT),
  deadline: z.optional(z.enum(["exclusive", "inclusive"])),
});

export function settingsOf(content: Df16Content, options: Df16Options): Df16Settings {
  const purse = { startingGold: content?.counters?.gold?.start };
  return settingsFrom(RULEBOOK, purse, content?.options, options);
}
