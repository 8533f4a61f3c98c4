import type { Kind } from "@pirate/content";
import { simulate, type Shard } from "@pirate/core/bots";
import { writeFile } from "../../files/writing.js";
import { botsFor, newGame, setupFor, type GameFlags } from "../../games/preparation.js";
import { SharedContent } from "../../records/shared.js";
import { recordFile } from "./folder.js";
import type { Totals } from "./totals.js";

/** What every thread of a simulation is told. */
export interface SimulatePlan {
  readonly kind: Kind;
  readonly content: unknown;
  readonly flags: GameFlags & {
    readonly seed: string;
    readonly games: number;
    readonly record?: string;
  };
}

/** Checks the content and makes the bots once, and gives the function that plays a shard. */
export function simulator({ kind, content, flags }: SimulatePlan): (shard: Shard) => Totals {
  const { seed, games, option: options, record } = flags;
  const { adapter, setup } = setupFor(kind, content, flags);
  const game = newGame(adapter, setup, { ...options, seed });
  const bot = botsFor(adapter, game, flags.bot);
  const shared = new SharedContent();
  return (shard) => {
    const tally = new Map<string, number>();
    const count = (name: string, by = 1): void => void tally.set(name, (tally.get(name) ?? 0) + by);
    const simulation = simulate(adapter.ruleset, setup, {
      ...{ seed, games, shard, bot, options },
      onGame(played, index) {
        adapter.measure(played, count);
        if (record === undefined) return;
        const file = recordFile(record, index);
        // Overwriting was settled beforehand. The seed gives a record again, so it need not wait
        // for the disk, which makes a write 14 times as long.
        writeFile(file, shared.record(played.game(), file), { force: true, fsync: false });
      },
    });
    return { ...simulation, tally: Object.fromEntries(tally) };
  };
}
