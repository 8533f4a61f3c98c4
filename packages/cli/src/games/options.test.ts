import { expect, test } from "vitest";
import { auction, project } from "./own/own.fixture.js";

test.each([
  [
    "short-crossing",
    ["luckInDuels=Yes", "deadline = Inclusive"],
    { luckInDuels: true, deadline: "inclusive" },
  ],
  ["short-crossing", ["luckInDuels=TRUE", "luckInDuels=off"], { luckInDuels: false }],
  ["dockside-ambush", ["wildDie=off", "flawLimit=+02"], { wildDie: "off", flawLimit: 2 }],
])("in %s, %j is read as it is meant", (content, typed, options) => {
  const { pirate, read } = project();
  pirate(["play", content, "--record", "a.jsonl", ...typed.flatMap((one) => ["--option", one])]);
  expect(JSON.parse(read("a.jsonl").split("\n")[0]).options).toMatchObject(options);
});

test.each([
  ["--option limit=10", /limit.*9.*10/],
  ["--option limit=2,5", /limit.*whole number, found 2.5/],
  ["--option open=maybe", /open.*true or false/],
  ["--option limt=2", 'Did you mean "limit"?'],
  ["--option limit=2,open=true", "an --option of its own"],
  ["--option limit=2 --resume a.jsonl", "--option cannot go with --resume"],
])("play %s is refused", (flags, said) => {
  const { status, stderr } = project({ "mine.cjs": auction() }).pirate(
    `play --ruleset mine.cjs ${flags}`,
  );
  expect(stderr).toMatch(said);
  expect(status).toBe(2);
});

test("list --options gives each default and range, from the schema and the settings", () => {
  const { pirate } = project({ "mine.cjs": auction("settings: () => ({ open: true }),") });
  expect(pirate("list --options --ruleset mine.cjs --json").json).toEqual([
    { name: "limit", default: 5, type: "integer", minimum: 1, maximum: 9 },
    { name: "open", default: true, values: [true, false] },
  ]);
  expect(pirate("list --options --ruleset mine.cjs").stdout).toMatch(/limit +5 +1 to 9/);
  expect(pirate("list --options short-crossing").stdout).toMatch(
    /deadline +exclusive +exclusive, inclusive/,
  );
  expect(pirate("list --options dockside-ambush").stdout).toMatch(/flawLimit +any +0 .*, any/);
});
