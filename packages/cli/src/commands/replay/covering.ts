// After `--update`, bots play new games for what the records no longer meet.
import { realpathSync } from "node:fs";
import { contentHash, readHeader, rebaseRecord } from "@pirate/core";
import { filesIn } from "../../files/reading.js";
import type { Adapter } from "../../games/adapter.js";
import { RECORD_NAME, recordText } from "../../records/file.js";
import { addRecord, COVER_NAME, coverOf } from "../../records/recording.js";
import { homeOf, SharedContent } from "../../records/shared.js";
import { byId, missedBy } from "./coverage.js";
import { matcher } from "./edits.js";
import type { Edit, Replayed, ReplayFlags } from "./types.js";

/** How many games are tried before a part is given up as out of reach. */
const TRIES = 1000;

/** What only some of a folder's records miss may well be met by the others. */
function isWhole(folder: string, results: readonly Replayed[]): boolean {
  const replayed = new Set(
    results.flatMap(({ file, failure }) => (failure ? [] : realpathSync(file))),
  );
  return filesIn([folder], RECORD_NAME).every((file) => replayed.has(realpathSync(file)));
}

/**
 * Adds records, and gives them. A covering set is made to cover all again, new parts too. With
 * `--bot`, any other folder of bots' games gets back what it has lost.
 */
export function keepCovering(
  results: readonly Replayed[],
  plan: ReplayFlags & { readonly edits: readonly Edit[] },
  own?: Adapter,
): Replayed[] {
  if (results.some(({ failure }) => failure)) return [];
  const shared = new SharedContent();
  const match = matcher(plan.edits, shared, own);
  return [...byId(results)].flatMap(([id, group]) => {
    const ofSet = group.find(({ file, edited }) => edited && COVER_NAME.test(file));
    const isShared = (file: string): boolean => readHeader(recordText(file)).content === undefined;
    const model = ofSet ?? (plan.bot && group.find(({ file, had }) => had && isShared(file)));
    const wanted = missedBy(group, !ofSet);
    if (!model || Object.keys(wanted).length === 0) return [];
    const folder = homeOf(model.file);
    if (!isWhole(folder, results)) return [];

    const text = recordText(model.file);
    const source = match(model.file, text);
    const { game } = rebaseRecord(source.adapter.ruleset, text, source);
    // The same content gives the same games, so a second update adds nothing.
    const seed = contentHash(source.content).slice(0, 8);
    const { games } = coverOf(source.adapter, game, { games: TRIES, seed, wanted });
    return games.map(({ game: played, commands, outcome, reach }) => {
      const file = addRecord(folder, ofSet ? "cover" : "added", played(), shared);
      return { file, id, commands, outcome, reach, edited: true, isAdded: true };
    });
  });
}
