import { checkpoint, contentHash, contextOf, linesSince, loadRecord } from "@pirate/core";
import { prepareContent, readHeader, resume, writeRecord } from "@pirate/core";
import type { Game, GameTypes, Ruleset } from "@pirate/core";
import { darkside } from "@pirate/darkside";
import { df16 } from "@pirate/df16";
import { skirmish } from "@pirate/skirmish";
import { HTTPException } from "hono/http-exception";
import { run, select } from "./database.js";

export type AnyGame = Game<GameTypes>;

export const RULESETS = { df16, skirmish, darkside } as unknown as Record<
  "df16" | "skirmish" | "darkside",
  Ruleset<GameTypes>
>;

/** A row of `games`. */
export interface Stored {
  readonly id: string;
  readonly ruleset: keyof typeof RULESETS;
  readonly content_hash: string;
  readonly checkpoint: string | null;
  readonly pending: string | null;
  readonly table_hash: string | null;
}

export function find(id: string): Stored {
  const [stored] = select<Stored>("SELECT * FROM games WHERE id = ?", id);
  if (!stored) throw new HTTPException(404, { message: "There is no such game." });
  return stored;
}

function recordOf(id: string, lines = Number.MAX_SAFE_INTEGER): string {
  const sql = "SELECT line FROM lines WHERE game = ? ORDER BY n LIMIT ?";
  return select<{ line: string }>(sql, id, lines)
    .map(({ line }) => `${line}\n`)
    .join("");
}

/** Checked content, by its hash. It never changes, and is all that outlives a request. */
const contents = new Map<string, unknown>();

function contentOf({ id, ruleset, content_hash: hash }: Stored): unknown {
  if (!contents.has(hash)) {
    contents.set(hash, prepareContent(RULESETS[ruleset], readHeader(recordOf(id, 1)).content));
  }
  return contents.get(hash);
}

/** The game with all its past. This costs more as the game grows. */
export function wholeGame({ id, ruleset }: Stored): AnyGame {
  return loadRecord(RULESETS[ruleset], recordOf(id)).game;
}

/** The game as it is now, from its checkpoint if that can be used. */
export function presentGame(stored: Stored): AnyGame {
  try {
    const saved: unknown = JSON.parse(stored.checkpoint ?? "null");
    return resume(RULESETS[stored.ruleset], saved, { content: contentOf(stored) });
  } catch {
    // It is cleared, damaged, or from before an upgrade of the rules.
    return wholeGame(stored);
  }
}

function append(id: string, lines: string, game: AnyGame): void {
  for (const line of lines.trimEnd().split("\n")) {
    const { n = 0 } = JSON.parse(line) as { n?: number };
    run("INSERT INTO lines VALUES (?, ?, ?)", id, n, line);
  }
  run("UPDATE games SET checkpoint = ? WHERE id = ?", JSON.stringify(checkpoint(game)), id);
}

export function addGame(id: string, game: AnyGame, tableHash: string | null): void {
  const sql = "INSERT INTO games (id, ruleset, content_hash, table_hash) VALUES (?, ?, ?, ?)";
  run(sql, id, game.ruleset.id, contentHash(contextOf(game).content), tableHash);
  append(id, writeRecord(game), game);
}

export function saveGame(id: string, before: AnyGame, after: AnyGame): void {
  append(id, linesSince(before, after), after);
}
