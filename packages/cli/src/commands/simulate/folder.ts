// The folder that `simulate --record` fills.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Shard } from "@pirate/core/bots";
import { UserError } from "../../errors.js";

export function recordFile(folder: string, index: number): string {
  return join(folder, `game-${String(index).padStart(6, "0")}.jsonl`);
}

export function refuseOverwriting(folder: string, games: number, shard: Shard): void {
  for (let index = shard.index - 1; index < games; index += shard.count) {
    const file = recordFile(folder, index);
    if (!existsSync(file)) continue;
    const fix = "Choose another folder, or add --force to overwrite its records.";
    throw new UserError("cannot-write", `${file} already exists. ${fix}`);
  }
}
