import type { Wager } from "../model/adventure.js";
import type { Sheet } from "../model/sheet.js";
import { bootyOf } from "../rules/wager.js";
import type { Bearing } from "./bearings.js";

/** From `least` at 0 up to 1 at 1, rising fastest at first. */
function worth(share: number, least: number): number {
  return least + (1 - least) * Math.sqrt(Math.max(0, Math.min(1, share)));
}

/** An S from 0 to 1, through a half at 0. */
function tipping(lead: number): number {
  return 0.5 + lead / (2 * Math.sqrt(1 + lead * lead));
}

/** How much of the booty on the richest way ahead it counts on. */
const HOPE = 0.3;

/** A rule of thumb for a sheet: health, crew, luck, days to spare, booty, finds, and the way left. */
export function guess(
  sheet: Sheet,
  bearing: Bearing | undefined,
  lastDay: number | null,
  wager: Wager | undefined,
): number {
  if (!bearing) return 0.001;
  const { scores, starting, counters, items, flags } = sheet;
  const spare =
    lastDay === null ? 1 : (lastDay + 1 - counters.days - bearing.days * 1.15) / (lastDay + 1);
  const needed = wager ? wager.rivalBooty + 1 : 1;
  // Booty still to be taken is only worth something while there are days to take it in.
  const hoped = Math.min(HOPE * bearing.booty, 2.5 * needed * Math.max(0, spare), 0.8 * needed);
  const lead = wager ? (bootyOf(counters, wager.slaveValue) + hoped) / needed - 0.9 : 1;
  // The nearer the end, the less there is to keep one's strength for.
  const peril = bearing.sections / (bearing.sections + 3);
  return (
    worth(scores.stamina / starting.stamina, 1 - 0.7 * peril) *
    worth(scores.crewStrength / starting.crewStrength, 1 - 0.9 * peril) *
    worth(scores.luck / starting.luck, 1 - 0.3 * peril) *
    (spare < 0 ? 0.6 / (1 - 40 * spare) : worth(spare, 0.6)) *
    tipping(3 * lead) *
    (1 - 1 / (6 + items.length + flags.length / 4)) *
    (1 - 0.15 * peril)
  );
}
