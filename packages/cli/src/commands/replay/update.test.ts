import { lstatSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { SAMPLE, workspace } from "../../cli.fixture.js";
import { recorded, simulated, versioned, weakened } from "./records.fixture.js";

const A = "games/a.jsonl";
const RICHER = SAMPLE.replace("2d6 * 10", "2d6 * 20");
const stamina = (value) => SAMPLE.replace("skill: 9, stamina: 8", `skill: 9, stamina: ${value}`);
const UPDATE = "--content sea.yaml --update --json";

test("only the header and the lines that play differently change, whatever the line ends", () => {
  const { pirate, read, write, path } = recorded();
  const before = read(A).replaceAll("\n", "\r\n");
  write(A, before);
  write("sea.yaml", RICHER);
  symlinkSync(path(A), path("link.jsonl"));
  const { updates } = pirate(`replay link.jsonl ${UPDATE}`).json;

  const [old, now] = [before, read(A)].map((text) => text.split("\n"));
  const changed = now.flatMap((line, at) => (line === old[at] ? [] : [at + 1]));
  const reward = 1 + old.findIndex((line, at) => at > 0 && line.includes("2d6 * 10"));
  expect([changed, now.length]).toEqual([[1, reward], old.length]);
  expect(updates).toMatchObject([{ line: reward, dropped: 0, added: 0 }]);
  expect(lstatSync(path("link.jsonl")).isSymbolicLink()).toBe(true);
  expect([readdirSync(path("games")), pirate("replay games").status]).toEqual([["a.jsonl"], 0]);
});

test("in a shared folder, records that pass are not touched, and nor is content that they use", () => {
  const { pirate, write, path } = simulated(12);
  const stamps = () =>
    readdirSync(path("runs")).map((name) => {
      const { ino, mtimeMs } = statSync(path(`runs/${name}`));
      return `runs/${name} ${ino} ${mtimeMs}`;
    });
  const before = stamps();
  write("sea.yaml", SAMPLE.replace("Paymaster,", "Purser,"));
  expect([pirate(`replay runs ${UPDATE}`).json.updates, stamps()]).toEqual([[], before]);

  write("sea.yaml", RICHER);
  const failing = pirate("replay runs --content sea.yaml --json").json.failures;
  expect(failing.length > 0 && failing.length < 12).toBe(true);
  expect(pirate(`replay runs ${UPDATE} --jobs 2`).json).toMatchObject({
    passed: 12,
    removedFiles: [],
  });
  const after = stamps();
  expect(before.filter((one) => !after.includes(one)).map((one) => one.split(" ")[0])).toEqual(
    failing.map(({ file }) => file),
  );
  expect(pirate("replay runs").status).toBe(0);
});

test("content that the last record leaves is deleted only when asked, and a changed outcome is told", () => {
  const { pirate, write, path } = simulated(1);
  const { outcome } = pirate("replay runs --json").json;
  write(
    "sea.yaml",
    SAMPLE.replace(/^start: .*/m, "start: over").replace(/^sections:/m, "$&\n  over: { end: win }"),
  );
  const { json } = pirate(`replay runs ${UPDATE} --force`);
  expect(json.updates).toMatchObject([{ line: 2, outcome: { before: outcome, after: "win" } }]);
  expect([json.removedFiles, readdirSync(path("runs")).length]).toEqual([[], 3]);
  expect(pirate("replay runs --prune --json").json.removedFiles).toHaveLength(1);
  expect(readdirSync(path("runs"))).toHaveLength(2);
  expect(pirate("replay runs").status).toBe(0);
});

test("a save takes edited prose", () => {
  const { pirate, read, write } = recorded();
  write("sea.yaml", SAMPLE.replace("Paymaster,", "Purser,"));
  expect(pirate("replay games --content sea.yaml --update").stdout).toContain("plays as before");
  expect(read(A)).toContain("Purser");
});

test.each([
  ["commands that no longer apply", 2],
  ["an ending that is no longer reached", 20],
])("%s are not lost unless forced, and a bot can finish the game", (_, value) => {
  const { pirate, read, write } = recorded();
  const before = read(A);
  write("sea.yaml", stamina(value));
  expect(pirate(`replay games ${UPDATE}`)).toMatchObject({
    status: 1,
    json: { updates: [], failures: [{ notUpdated: "cut-short" }] },
  });
  expect(read(A)).toBe(before);

  write("copy.jsonl", before);
  expect(pirate(`replay copy.jsonl ${UPDATE} --force`).json).toMatchObject({
    failed: 0,
    updates: [{ added: 0 }],
  });
  expect(pirate(`replay games ${UPDATE} --bot smart`).status).toBe(0);
  expect(read(A).startsWith(read("copy.jsonl"))).toBe(true);
  expect(pirate("replay games --content sea.yaml --strict").status).toBe(0);
});

test("an older rules version is brought up to date; a newer one, or an altered record, is not", () => {
  const { pirate, read, write } = recorded();
  const text = read(A);
  const version = (later) => versioned(weakened(text), later);
  const kept = { "games/altered.jsonl": weakened(text), "games/newer.jsonl": version(1) };
  for (const [file, record] of Object.entries(kept)) write(file, record);
  write(A, version(-1));
  expect(pirate("replay games --update --json").json.failures).toMatchObject([
    { notUpdated: "altered", line: 4 },
    { code: "newer-rules" },
  ]);
  expect([A, ...Object.keys(kept)].map(read)).toEqual([text, ...Object.values(kept)]);
  pirate("replay games --update --force");
  expect(Object.keys(kept).map(read)).toEqual([text, version(1)]);
});

test("not even --force accepts an edited die", () => {
  const { pirate, read, write } = recorded();
  const edited = read(A).replace(
    /("purpose":"check","sides":6,"faces":\[)(\d)/,
    (_, head, face) => head + ((face % 6) + 1),
  );
  write(A, edited);
  expect(pirate(`replay games ${UPDATE} --force`).json.failures).toMatchObject([
    { line: 3, code: "different-dice" },
  ]);
  expect(read(A)).toBe(edited);
});

test("a bot finishes a game that was finished, even with no seed, and never a save", () => {
  const { pirate, read, write } = workspace({ "sea.yaml": SAMPLE });
  pirate("play sea.yaml --record save.jsonl", { input: "set-sail\n" });
  pirate("play sea.yaml --bot random --seed 1 --record a.jsonl");
  write("a.jsonl", read("a.jsonl").replace('"source":"seeded","seed":"1"', '"source":"crypto"'));
  expect(read("a.jsonl")).toContain("crypto");
  const save = read("save.jsonl");
  write("sea.yaml", SAMPLE.replace("id: set-sail", "id: sail"));
  expect(pirate(`replay a.jsonl ${UPDATE} --bot smart --strict`).json.passed).toBe(1);
  expect(pirate(`replay save.jsonl ${UPDATE} --bot smart`).json.failures).toMatchObject([
    { notUpdated: "unplayed" },
  ]);
  expect(read("save.jsonl")).toBe(save);
  expect(pirate(`replay save.jsonl ${UPDATE} --bot smart --force`).json.updates).toMatchObject([
    { dropped: 1, added: 0 },
  ]);
});

test("records whose shared content is gone are moved onto the edit, but not onto another book", () => {
  const { pirate, write, path } = simulated(4);
  rmSync(path(`runs/${readdirSync(path("runs")).find((name) => name.startsWith("content-"))}`));
  write("sea.yaml", RICHER);
  const codes = (args) => pirate(`replay runs ${args}`).json.failures.map(({ code }) => code);
  for (const args of ["--content sea.yaml --json", "--content gull-rock --update --force --json"]) {
    expect(codes(args)).toEqual(Array(4).fill("missing-content"));
  }
  expect([codes(UPDATE), codes("--strict --json")]).toEqual([[], []]);
});

test("what a bot's new endings leave out is met by new games", () => {
  const { pirate, write } = simulated(30);
  const before = pirate("replay runs --json").json.coverage;
  // Every game is cut short at its first move, and the smart bot keeps to one route.
  write(
    "sea.yaml",
    SAMPLE.replace("sections:", "$&\n  dawn: { do: [add: { gold: 1d4 }], goto: harbour }").replace(
      "start: harbour",
      "start: dawn",
    ),
  );
  const { json } = pirate(`replay runs ${UPDATE} --bot smart`);
  expect([json.failed, json.lost, json.addedFiles.length > 0]).toEqual([0, {}, true]);
  const after = pirate("replay runs --strict --json").json.coverage["short-crossing"];
  for (const [kind, { missing }] of Object.entries(after)) {
    expect(before["short-crossing"][kind].missing).toEqual(expect.arrayContaining(missing));
  }
});

test("a covering set goes on covering, and a part that no game can reach is told", () => {
  const { pirate, write } = workspace({ "sea.yaml": SAMPLE });
  const { files } = pirate(
    "simulate sea.yaml --cover --games 60 --seed 1 --record runs --json",
  ).json;
  const floor = () =>
    pirate("replay runs --content sea.yaml --strict --min-coverage choices=100").status;
  expect([files.length < 20, floor()]).toEqual([true, 0]);
  write(
    "sea.yaml",
    SAMPLE.replace(
      "      - id: buy-chart",
      "      - { id: quit, text: Quit, do: [end: lose] }\n$&",
    ),
  );
  expect(floor()).toBe(1);
  expect(pirate(`replay ${files[0]} ${UPDATE}`).json.addedFiles).toEqual([]);
  expect([pirate(`replay runs ${UPDATE}`).json.addedFiles.length, floor()]).toEqual([1, 0]);

  write("sea.yaml", SAMPLE.replace(/(id: buy-chart[^]*?if: gold >= )\d+/, "$1900"));
  const { lost } = pirate(`replay runs ${UPDATE} --bot random`).json;
  expect(lost["short-crossing"].choices).toContain("harbour.buy-chart");
});
