// Bots whose games are kept as tests, and so must go everywhere.
import { join } from "node:path";
import { contextOf, writeRecord, type Game, type GameTypes, type Parts } from "@pirate/core";
import { coveringGames, type Cover } from "@pirate/core/bots";
import { exactHash } from "@pirate/core/internal";
import { writeFile } from "../files/writing.js";
import type { Adapter, BotName } from "../games/adapter.js";
import { botNamed } from "../games/bots.js";
import type { SharedContent } from "./shared.js";

/** Whether a file is one of a covering set. */
export const COVER_NAME = /(?:^|[/\\])cover-[0-9a-f]{8}\.jsonl$/;

/** The same adapter, for games that are kept. */
export const recording = (adapter: Adapter): Adapter => ({ ...adapter, prompts: true });

interface Search {
  readonly games: number;
  readonly seed: string;
  readonly bot?: readonly BotName[];
  readonly playouts?: number;
  readonly wanted?: Parts;
}

/** A few games with the content, set-up and options of this one, that meet all that they can. */
export function coverOf(
  adapter: Adapter,
  like: Game,
  { bot, playouts, games, seed, wanted }: Search,
): Cover<GameTypes> {
  const { content, setup, options } = contextOf(like);
  const [name = adapter.plain ? "random" : "smart"] = bot ?? [];
  const bots = {
    bot: botNamed(adapter, name, contextOf(like), playouts),
    stray: adapter.bot("random", content),
  };
  const search = { games, seed, wanted, options, likeness: adapter.likeness };
  return coveringGames(adapter.ruleset, { ...setup, content }, { ...bots, ...search });
}

/** Writes a game under a name of its own, so that two branches never add the same one. */
export function addRecord(
  folder: string,
  prefix: string,
  game: Game,
  shared: SharedContent,
): string {
  const name = exactHash(writeRecord(game, { shareContent: true })).slice(0, 8);
  const file = join(folder, `${prefix}-${name}.jsonl`);
  writeFile(file, shared.record(game, file), { force: true });
  return file;
}
