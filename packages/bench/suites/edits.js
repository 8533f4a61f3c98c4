// How many edits a covering set of records notices. It lists those that it does not.
import { loadShipped } from "@pirate/content";
import { contentHash, prepareContent, verifyRecord, writeRecord } from "@pirate/core";
import { coveringGames } from "@pirate/core/bots";
import { df16 } from "@pirate/df16";
import { smartBot } from "@pirate/df16/bots";
import { likeness } from "@pirate/df16/replay";
import { seededDice } from "@pirate/dice";
import { editProse, editRule } from "../edits.js";
import { report } from "../harness.js";

const BOOKS = ["gull-rock", "the-wager"];
const [RULE_EDITS, PROSE_EDITS] = [200, 50];

/** So many different edits that leave the book valid, each with what it did. */
function* editsOf(book, edit, count) {
  const dice = seededDice(`${book.id}/${edit.name}`);
  const seen = new Set([contentHash(book)]);
  while (seen.size <= count) {
    const raw = JSON.parse(JSON.stringify(book));
    const what = edit(raw, dice);
    if (seen.has(contentHash(raw)) || !df16.checkContent(raw).ok) continue;
    seen.add(contentHash(raw));
    yield { what, content: prepareContent(df16, raw) };
  }
}

let [caught, alarms] = [0, 0];
for (const id of BOOKS) {
  const book = prepareContent(df16, loadShipped("adventure", id));
  // As `pirate simulate --cover --seed 1` does.
  const search = { games: 1000, seed: "1", bot: smartBot(book), likeness };
  const { games, coverage } = coveringGames(df16, { content: book }, search);
  const records = games.map(({ game }) => writeRecord(game(), { shareContent: true }));
  const fails = (content) =>
    records.some(
      (text) => !verifyRecord(df16, text, { content, likeness, sharedContent: () => book }).ok,
    );

  console.log(`\n${id}`);
  report("Records", records.length, { atMost: 60 });
  for (const [kind, { met, total }] of Object.entries(coverage)) {
    report(
      `% of ${total} ${kind} met`,
      (100 * met) / total,
      kind === "choices" ? { atLeast: 95 } : {},
    );
  }
  const before = caught;
  for (const { what, content } of editsOf(book, editRule, RULE_EDITS / BOOKS.length)) {
    if (fails(content)) caught++;
    else console.log(`  passes: ${what}`);
  }
  report(
    `Of ${RULE_EDITS / BOOKS.length} edits to numbers and conditions, caught`,
    caught - before,
  );
  for (const { what, content } of editsOf(book, editProse, PROSE_EDITS / BOOKS.length)) {
    if (!fails(content)) continue;
    alarms++;
    console.log(`  fails: ${what}`);
  }
}

console.log();
report(`% of ${RULE_EDITS} edits to numbers and conditions caught`, (100 * caught) / RULE_EDITS, {
  atLeast: 90,
});
report(`Of ${PROSE_EDITS} edits to prose alone, failed`, alarms, { atMost: 0 });
