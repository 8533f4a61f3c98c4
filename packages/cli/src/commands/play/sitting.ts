import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { contentHash, contextOf, writeRecord, type Game } from "@pirate/core";
import { idOf, loadNamed } from "../../content.js";
import { freshSeed } from "../../dice/seed.js";
import { usage } from "../../errors.js";
import { readBytes, replaceFile, writeNew } from "../../files.js";
import type { Adapter } from "../../games/adapter.js";
import { adapterOf } from "../../games/games.js";
import { newGame, newGameFlags, setupFor, type GameFlags } from "../../games/preparation.js";
import { openRecordFile } from "../../records/file.js";
import { stderr, styled, type CommonFlags } from "../../terminal/output.js";
import { pasteable, words } from "./words.js";

export interface PlayFlags extends CommonFlags, GameFlags {
  readonly record?: string;
  readonly resume?: string;
  readonly force?: boolean;
  readonly dice?: "table";
}

/** A game about to be played. */
interface Sitting {
  readonly adapter: Adapter;
  readonly game: Game;
  /** None, for a game whose dice are not seeded. */
  readonly seed?: string;
  /** Makes the record's file ready to be appended to, and gives its name, if there is to be one. */
  save(): string | undefined;
}

/** Where a person's game goes when they name no file, so that it can always be resumed. */
function ownSaveFile(id: string): string {
  const state =
    process.env.XDG_STATE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".local", "state");
  return join(state, "pirate", `${id}-${freshSeed()}.jsonl`);
}

export function begin(name: string, flags: PlayFlags): Sitting {
  if (flags.dice && flags.bot)
    throw usage("A bot cannot roll the table's dice: drop --dice or --bot.");
  const { kind, content } = loadNamed(name);
  const { adapter, setup } = setupFor(kind, content, flags);
  const seed = flags.dice ? flags.seed : (flags.seed ?? freshSeed());
  const game = newGame(adapter, setup, {
    ...flags.option,
    ...(flags.dice ? { dice: { source: "table", seed } } : { seed }),
  });
  const file = flags.record ?? (flags.bot ? undefined : ownSaveFile(idOf(content) ?? kind));
  const save = (): string | undefined => {
    if (file !== undefined) writeNew(file, writeRecord(game), flags.force);
    return file;
  };
  return { adapter, game, seed, save };
}

export function resume(name: string | undefined, file: string, flags: PlayFlags): Sitting {
  const [fixed] = [...newGameFlags(flags), ...(flags.dice ? ["dice"] : [])];
  if (fixed) throw usage(`--${fixed} cannot go with --resume: the record has settled it.`);
  const say = words(flags.lang);
  const warn = (text: string): void => stderr.line(styled("yellow", text));
  const { game, cutLine, header } = openRecordFile(file);
  const { dice, rulesVersion, content: inline } = header;
  if (dice.source === "table" && flags.bot)
    throw usage("A bot cannot roll the table's dice: drop --bot.");

  const own = contextOf(game).content;
  if (name !== undefined) {
    const { content } = loadNamed(name);
    if (idOf(content) !== idOf(own)) {
      throw usage(`${file} is a game of "${idOf(own)}", not of "${idOf(content)}".`);
    }
    if (contentHash(content) !== contentHash(own)) {
      const names = { content: pasteable(name), file: pasteable(file) };
      warn(say("own-content", names));
      if (inline !== undefined) warn(say("move-over", names));
    }
  }
  const current = game.ruleset.version;
  if (rulesVersion !== current) warn(say("rules-changed", { recorded: rulesVersion, current }));
  if (cutLine) warn(say("cut", { line: cutLine, file }));

  const save = (): string => {
    if (flags.record !== undefined && resolve(flags.record) !== resolve(file)) {
      writeNew(flags.record, writeRecord(game), flags.force);
      return flags.record;
    }
    // What is appended must follow whole lines, in today's format and in UTF-8.
    const whole = writeRecord(game, { shareContent: inline === undefined });
    if (!Buffer.from(whole).equals(readBytes(file))) replaceFile(file, whole);
    return file;
  };
  const seed = dice.source === "seeded" ? String(dice.seed) : undefined;
  return { adapter: adapterOf(header), game, seed, save };
}
