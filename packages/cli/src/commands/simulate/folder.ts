// The folder that `simulate --record` fills.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Shard } from "@pirate/core/bots";
import { onFile } from "../../errors.js";
import { isFolder } from "../../files/reading.js";
import { checkWritable } from "../../files/writing.js";

export function recordFile(folder: string, index: number): string {
  return join(folder, `game-${String(index).padStart(6, "0")}.jsonl`);
}

/** Refuses, before any game is played, to overwrite what may not be. */
export function checkFolder(folder: string, games: number, shard: Shard, force?: boolean): void {
  for (const name of isFolder(folder) ? onFile("open", folder, () => readdirSync(folder)) : []) {
    const index = Number(/^game-(\d+)\.jsonl$/.exec(name)?.[1]);
    if (index < games && index % shard.count === shard.index - 1)
      checkWritable(recordFile(folder, index), force);
  }
}
