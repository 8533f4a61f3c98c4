import assert from "node:assert/strict";
import { contextOf, loadRecord, readHeader, rebaseRecord, verifyRecord } from "@pirate/core";
import fc from "fast-check";
import { anyIndex, damageData, damageText, dataEdits, pick, textEdits } from "../damage.js";
import { assertCoded, assertShows, attempt } from "../outcomes.js";
import { property } from "../property.js";
import { playOn, stockOf } from "../stock.js";

const renumbered = ([header, ...entries]) => [
  header,
  ...entries.map((entry, at) => ({ ...entry, n: at + 1 })),
];
const edited = (lines, at, { edits, other }) =>
  lines.with(at, damageData(lines[at], edits, pick(lines, other)));

/** Each damages the line `at`. The numbers are put right where they alone would give it away. */
const DAMAGES = {
  header: (lines, _, how) => edited(lines, 0, how),
  line: edited,
  events: (lines, at, { edits, other }) =>
    lines.with(at, {
      ...lines[at],
      events: damageData(lines[at].events, edits, pick(lines, other)),
    }),
  drop: (lines, at) => renumbered(lines.toSpliced(at, 1)),
  copy: (lines, at, { other }) => renumbered(lines.toSpliced(at, 0, pick(lines, other))),
  undo: (lines, at, { other }) =>
    renumbered(
      lines.toSpliced(
        at,
        0,
        pick([{ undo: true }, { undo: true, forced: true }, { redo: true }], other),
      ),
    ),
  text: (lines) => lines,
};

const shape = {
  stock: anyIndex,
  line: anyIndex,
  other: anyIndex,
  damage: fc.constantFrom("events", "events", "line", ...Object.keys(DAMAGES)),
  edits: dataEdits,
  typos: textEdits(["null", "[]", "{}", "\r\n", ',"undo":true', '"__proto__":{},']),
};

/** A real record, damaged, given to everything that reads one. */
export function records(game) {
  return property(shape, ({ damage, index, ...how }, note) => {
    const { ruleset, id, record, last, bot } = stockOf(game, how.stock, index);
    const all = record.trimEnd().split("\n");
    const at = 1 + (how.line % (all.length - 1));
    // The lines soon after the damage are those that trip on it.
    const lines = all.slice(0, at + 1 + (how.other % 12)).map((line) => JSON.parse(line));
    const damaged = DAMAGES[damage](lines, at, how).map((line) => `${JSON.stringify(line)}\n`);
    const text = damage === "text" ? damageText(damaged.join(""), how.typos) : damaged.join("");
    const changed = text.split("\n").findIndex((line, number) => line !== all[number]);
    note({
      content: id,
      damage,
      line: changed + 1,
      was: all[changed],
      is: text.split("\n")[changed],
    });

    // Unverified, as a record of another version of the rules is loaded.
    const options = { sharedContent: () => contextOf(last).content, verify: false };
    attempt(() => readHeader(text));
    const { ok, failure } = verifyRecord(ruleset, text, options);
    if (!ok) assertCoded(failure);
    const [loaded, rebased] = [loadRecord, rebaseRecord].map((read) =>
      attempt(() => read(ruleset, text, options)),
    );
    for (const { value, error } of [loaded, rebased]) {
      if (value) assertShows(value.game, []);
      else assert.ok(error.line >= 1 && !ok, `It verifies, or no line is named: ${error.message}`);
    }
    if (ok)
      assert.equal(
        JSON.stringify(loaded.value.game.state),
        JSON.stringify(rebased.value.game.state),
      );
    if (loaded.value) attempt(() => playOn(loaded.value.game, bot, 2));
    return ok ? "verified" : loaded.value ? "only loaded" : "refused";
  });
}
