import { CONTENT_KINDS, readContent, shipped } from "@pirate/content";
import { createNarrator, loadRecord, outcomeOf, readHeader, SPECTATOR } from "@pirate/core";
import { verifyRecord } from "@pirate/core";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { read, recordFiles, register, rulesetOf, sharedContent, shownBy, wanted } from "./shelf.js";

const entries = register();

test("no record has been lost, or added without its entry", () => {
  expect(recordFiles().sort()).toEqual(Object.keys(entries).sort());
});

test("they show all shipped content, and every type of command and event", () => {
  const shown = new Set(recordFiles().flatMap((file) => [...shownBy(read(file))]));
  const lacking = wanted(shipped).filter((one) => !shown.has(one));
  expect(lacking, "Add records with `npm run golden`.").toEqual([]);
});

describe.each(Object.entries(entries))("%s", (file, { commands, outcome, sha256 }) => {
  const text = read(file);
  const ruleset = rulesetOf(readHeader(text));

  test("is as it was written, opens whole, and can be told", () => {
    expect(createHash("sha256").update(text).digest("hex")).toBe(sha256);
    const { game, cutLine } = loadRecord(ruleset, text, { sharedContent });
    expect([game.steps, outcomeOf(game) ?? null, cutLine]).toEqual([commands, outcome, undefined]);
    expect(createNarrator(ruleset, "fr").tell(game, SPECTATOR)).not.toEqual([]);
  });

  test("replays, unless the rules version has been raised since", () => {
    const { failure, rulesChanged } = verifyRecord(ruleset, text, { sharedContent });
    const explained = rulesChanged && /^(refused|different-)/.test(failure?.code);
    const advice = "If a rule was fixed on purpose, raise the rule set's version. Keep the record.";
    expect(explained ? undefined : failure, advice).toBeUndefined();
  });
});

test("content files as they were once written, of every kind, still open", () => {
  const folder = new URL("files/", import.meta.url);
  const kinds = readdirSync(folder).map((file) => {
    const result = readContent(readFileSync(new URL(file, folder)), { file });
    expect(result.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    return result.kind;
  });
  expect(new Set(kinds)).toEqual(new Set(CONTENT_KINDS));
});
