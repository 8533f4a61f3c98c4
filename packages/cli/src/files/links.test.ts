import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { SAMPLE, workspace } from "../cli.fixture.js";
import { simulated } from "../commands/replay/records.fixture.js";

test.each([
  ["validate", "bad.yaml", { files: 1, diagnostics: [{ file: "top/more/bad.yaml" }] }],
  ["replay", "bad.jsonl", { failures: [{ file: "top/more/bad.jsonl" }] }],
])("%s looks in a linked folder, once, and reports a broken link", (command, name, json) => {
  const { pirate, path } = workspace({ [`far/${name}`]: "kind: nothing", "top/notes.txt": "" });
  symlinkSync("../far", path("top/more"));
  symlinkSync("../far", path("top/twice"));
  symlinkSync("../top", path("far/back"));
  symlinkSync("gone.txt", path("top/other.txt"));
  expect(pirate(`${command} top --json`)).toMatchObject({ status: 1, json });
  symlinkSync("../gone", path("top/lost"));
  expect(pirate(`${command} top --json`)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("Cannot open top/lost"),
  });
});

test("a record that is updated through a link keeps its content beside it", () => {
  const { pirate, write, path } = simulated(1);
  mkdirSync(path("picks"));
  symlinkSync("../runs/game-000000.jsonl", path("picks/a.jsonl"));
  expect(pirate("replay picks runs --json").json).toMatchObject({ passed: 1, failed: 0 });
  write("sea.yaml", SAMPLE.replace(/^start: .*/m, "start: merchantman"));
  const { json } = pirate("replay picks --content sea.yaml --update --prune --force --json");
  expect(json).toMatchObject({ updated: 1, removedFiles: [expect.stringContaining("runs")] });
  expect([readdirSync(path("picks")), readdirSync(path("runs")).length]).toEqual([["a.jsonl"], 2]);
  expect([pirate("replay runs").status, pirate("replay picks").status]).toEqual([0, 0]);
});

test("a broken link is not taken for a misspelt id", () => {
  const { pirate, path } = workspace();
  symlinkSync("gone", path("lost"));
  expect(pirate("validate .").stderr).toContain("Cannot open lost");
});
