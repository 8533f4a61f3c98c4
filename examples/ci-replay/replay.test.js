import { loadContent } from "@pirate/content";
import { coverageOf, verifyRecord } from "@pirate/core";
import { df16 } from "@pirate/df16";
import { likeness } from "@pirate/df16/replay";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";

const here = fileURLToPath(new URL(".", import.meta.url));
const read = (file) => readFileSync(join(here, file), "utf8");
const adventure = read("adventure.yaml");
const records = readdirSync(join(here, "records"), { recursive: true })
  .filter((file) => file.endsWith(".jsonl"))
  .map((file) => join("records", file));

/** Plays a record's commands and dice again, on this text of the adventure. */
function replay(record, text) {
  const content = loadContent("adventure", text, { file: "adventure.yaml" });
  // With the adventure as it was recorded, what the player could do is compared too.
  const sharedContent = (hash) => JSON.parse(read(join(dirname(record), `content-${hash}.json`)));
  return verifyRecord(df16, read(record), { content, sharedContent, likeness, coverage: true });
}

test("there are games to replay", () => {
  expect(records).not.toEqual([]);
});

test.each(records)("%s plays as it was recorded", (record) => {
  const { failure, finished } = replay(record, adventure);
  expect(failure).toBeUndefined();
  // A record that has lost its last lines would pass without this.
  expect(finished).toBe(true);
});

test("the records take every choice", () => {
  const { choices } = coverageOf(records.map((record) => replay(record, adventure)));
  expect(choices.missing).toEqual([]);
});

// What a replay does and does not notice. Leave this part out of your own repository.
describe.each(records)("%s, after an edit", (record) => {
  function edited(from, to) {
    expect(adventure).toContain(from);
    return adventure.replace(from, to);
  }

  test("reworded prose passes", () => {
    const text = edited("looks up from his ledger", "blots his page with great care");
    expect(replay(record, text)).toMatchObject({ ok: true, finished: true });
  });

  test("prose added above a fight passes", () => {
    const text = edited("      - duel:", "      - say: He sighs.\n      - duel:");
    expect(replay(record, text)).toMatchObject({ ok: true, finished: true });
  });

  test("forbidding rest fails, whether or not the player rested", () => {
    const { failure } = replay(record, edited("  causeway:\n", "  causeway:\n    rest: false\n"));
    expect(failure).toMatchObject({ line: 2, code: "different-offers" });
  });

  test("a stronger enemy fails, at the line where he is first met", () => {
    const lines = read(record).split("\n");
    const line = 1 + lines.findIndex((text, index) => index > 0 && text.includes('"collector"'));
    const { failure } = replay(record, edited("skill: 9", "skill: 10"));
    expect(failure).toMatchObject({ line, expected: 9, actual: 10 });
  });
});
