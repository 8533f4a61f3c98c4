import type { Simulation } from "@pirate/core/bots";
import type { Tally } from "../../games/tally.js";

/** What some simulated games came to. */
export type Totals = Simulation & { readonly tally: Tally };

function sum(tallies: readonly Tally[]): Tally {
  const all = new Map<string, number>();
  for (const tally of tallies) {
    for (const [name, count] of Object.entries(tally)) all.set(name, (all.get(name) ?? 0) + count);
  }
  return Object.fromEntries([...all].sort(([a], [b]) => (a < b ? -1 : 1)));
}

type Fault = Totals["faults"][number];

/** Game `i` has the seed `<seed>/<i>`. */
const indexOf = ({ seed }: Fault): number => Number(String(seed).split("/").at(-1));

/** The same totals, however the games were split. */
export function addUp(parts: readonly Totals[]): Totals {
  const faults = new Map<string, Fault>();
  const met = parts.flatMap((part) => part.faults).sort((a, b) => indexOf(a) - indexOf(b));
  for (const fault of met) {
    if (!faults.has(fault.reason.message)) faults.set(fault.reason.message, fault);
  }
  return {
    games: parts.reduce((total, part) => total + part.games, 0),
    commands: parts.reduce((total, part) => total + part.commands, 0),
    outcomes: sum(parts.map((part) => part.outcomes)),
    faults: [...faults.values()],
    tally: sum(parts.map((part) => part.tally)),
  };
}
