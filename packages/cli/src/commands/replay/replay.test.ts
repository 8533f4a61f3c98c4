import { readdirSync } from "node:fs";
import { df16 } from "@pirate/df16";
import { expect, test } from "vitest";
import { SAMPLE, workspace } from "../../cli.fixture.js";
import { recorded, simulated, versioned, weakened } from "./records.fixture.js";

test("an edited die or event fails at its line, and the other records are still replayed", () => {
  const { pirate, read, write } = recorded();
  const text = read("games/a.jsonl");
  write(
    "games/die.jsonl",
    text.replace(
      /("purpose":"check","sides":6,"faces":\[)(\d)/,
      (_, head, face) => head + ((face % 6) + 1),
    ),
  );
  write("games/event.jsonl", weakened(text));
  write("games/<junk>.jsonl", "not a record");
  const { status, json } = pirate("replay games --json");
  expect([
    status,
    json.passed,
    json.failures.map(({ file, line, code }) => `${file}:${line} ${code}`),
  ]).toEqual([
    1,
    1,
    [
      "games/<junk>.jsonl:1 not-a-record",
      "games/die.jsonl:3 different-dice",
      "games/event.jsonl:4 different-events",
    ],
  ]);
});

test("against edited content, prose and added choices pass, and a changed number does not", () => {
  const { pirate, write } = recorded();
  write(
    "prose.yaml",
    SAMPLE.replace("Paymaster,", "Purser,").replace(
      "      - id: buy-chart",
      "      - { id: linger, text: Wait }\n      - id: buy-chart",
    ),
  );
  expect(pirate("replay games --content prose.yaml").status).toBe(0);
  write("harder.yaml", SAMPLE.replace("skill: 9", "skill: 10"));
  expect(pirate("replay games --content harder.yaml")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/a\.jsonl:4: .*"raid".*skill.*\b9\b.*\b10\b/),
  });
});

test("one difference in many records is told once, with the way to accept it", () => {
  const { pirate, write } = simulated(30);
  write("sea.yaml", SAMPLE.replace("skill: 9", "skill: 10"));
  const { failed } = pirate("replay runs --content sea.yaml --json").json;
  const { stdout } = pirate("replay runs --content sea.yaml");
  expect(failed).toBeGreaterThan(1);
  expect(stdout.match(/different-events/g)).toHaveLength(1);
  expect(stdout).toMatch(/The same in runs.game-\d+\.jsonl:\d[^]*add --update/);
  expect(pirate("replay runs").stdout).toContain("give --content FILE");
  expect(pirate("replay runs --content sea.yaml --format github").stdout).toMatch(
    /^::error file=runs\/game-\d+\.jsonl,line=\d/,
  );
});

test("a changed rules version is reported apart from an unexplained difference", () => {
  const { pirate, read, write } = recorded();
  const older = (text) => versioned(text, -1);
  const text = read("games/a.jsonl");
  write("games/differs.jsonl", weakened(text));
  write("games/old-differs.jsonl", older(weakened(text)));
  write("games/old-damaged.jsonl", older(text).replace('{"n":2', '{"n":7'));
  write("games/old-passes.jsonl", older(text));
  const { status, json } = pirate("replay games --json");
  expect([status, json.passed, json.underOtherRules, json.causes]).toEqual([
    ...[1, 2, 1],
    { unexplained: 1, "rules-changed": 1, unreadable: 1, unfinished: 0 },
  ]);
  expect(json.failures).toMatchObject([
    { file: "games/differs.jsonl", cause: "unexplained", expected: 1, actual: 9 },
    { file: "games/old-damaged.jsonl", cause: "unreadable" },
    { cause: "rules-changed", rulesChanged: { recorded: df16.version - 1, current: df16.version } },
  ]);
  expect(pirate("replay games").stdout).toMatch(
    /old-differs.*under version \d+ of the rules[^]*1 unexplained, 1 from another version of the rules, 1 unreadable/,
  );
});

test("a newer format is refused by name", () => {
  const { pirate, read, write } = recorded();
  write("games/a.jsonl", read("games/a.jsonl").replace('"version":1', '"version":99'));
  for (const more of ["", " --content sea.yaml --update --force"]) {
    expect(pirate(`replay games${more}`)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/a\.jsonl:1: newer-format: .*format 99/),
    });
  }
});

test("a record that has lost its last lines is named, and fails with --strict", () => {
  const { pirate, read, write } = simulated(3);
  const file = "runs/game-000001.jsonl";
  write(file, `${read(file).split("\n").slice(0, 3).join("\n")}\n`);
  expect(pirate("replay runs --json")).toMatchObject({
    status: 0,
    json: { unfinished: 1, unfinishedFiles: [file] },
  });
  expect(pirate("replay runs --strict --json")).toMatchObject({
    status: 1,
    json: { passed: 2, failures: [{ file, line: 3, cause: "unfinished" }] },
  });
});

test("shared content that is missing or edited is named, and the same content given anew serves", () => {
  const { pirate, read, write, path } = simulated(1);
  const shared = readdirSync(path("runs")).find((name) => name.startsWith("content-"));
  write("bug.jsonl", read("runs/game-000000.jsonl"));
  write(`runs/${shared}`, read(`runs/${shared}`).replace("Paymaster", "Purser"));
  expect(pirate("replay bug.jsonl runs --json").json.failures).toMatchObject([
    { code: "missing-content", message: expect.stringContaining(`${shared}, is not there`) },
    { code: "missing-content", message: expect.stringContaining(`${shared}, has been edited`) },
  ]);
  expect(pirate("replay bug.jsonl --content sea.yaml").status).toBe(0);
});

test("a check that checked nothing does not pass", () => {
  const { pirate, write } = recorded();
  write("empty/notes.txt", "");
  expect(pirate("replay empty --json")).toMatchObject({
    status: 1,
    json: { passed: 0, failed: 0, error: { code: "no-records" } },
  });
  expect(pirate("replay missing.jsonl games --json")).toMatchObject({
    status: 2,
    json: { passed: 1, failed: 1 },
  });
  expect(pirate("replay games --content gull-rock --shard 1/2")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"gull-rock".*They are games of "short-crossing"/),
  });
  // The one game of it is in the other shard.
  expect(pirate("replay games --content sea.yaml --shard 2/2").status).toBe(0);
});

test("the report is the same for any --jobs, and shards add up to it", () => {
  const { pirate, read, write } = simulated(230);
  write("sea.yaml", SAMPLE.replace("skill: 9", "skill: 10"));
  // Too deep to pass between threads.
  const deep = `"events":[${"[".repeat(50_000)}${"]".repeat(50_000)},`;
  write("runs/game-000001.jsonl", read("runs/game-000001.jsonl").replace('"events":[', deep));
  const replay = (more) => pirate(`replay runs --content sea.yaml --json ${more}`);
  const { stdout, json: whole } = replay("--junit one.xml");
  expect([whole.passed > 0, whole.failed > 1, whole.passed + whole.failed]).toEqual([
    true,
    true,
    230,
  ]);
  expect(replay("--jobs 3 --junit three.xml").stdout).toBe(stdout);
  const untimed = (file) => read(file).replace(/ time="[\d.]+"/g, "");
  expect(untimed("three.xml")).toBe(untimed("one.xml"));

  const parts = [1, 2, 3].map((index) => replay(`--shard ${index}/3`).json);
  for (const key of ["passed", "failed", "commands"]) {
    expect(parts.reduce((total, part) => total + part[key], 0)).toBe(whole[key]);
  }
  const failures = parts.flatMap((part) => part.failures);
  expect(failures.sort((a, b) => (a.file < b.file ? -1 : 1))).toEqual(whole.failures);
});

test("a record reads the same in each encoding, and with its accents decomposed", () => {
  const { pirate, read, write } = workspace({ "sea.yaml": SAMPLE.replace("Paymaster", "Œuvré") });
  pirate("play sea.yaml --bot random --record a.jsonl");
  const text = read("a.jsonl");
  write("games/utf8.jsonl", `\uFEFF${text}`);
  write("games/utf16le.jsonl", Buffer.from(`\uFEFF${text}`, "utf16le"));
  write("games/utf16be.jsonl", Buffer.from(`\uFEFF${text}`, "utf16le").swap16());
  write("games/1252.jsonl", Buffer.from(text.replaceAll("Œ", "\x8C"), "latin1"));
  write("games/nfd.jsonl", text.normalize("NFD"));
  expect(pirate("replay games --json").json).toMatchObject({ passed: 5, failures: [] });
});

test("a record with no command fails, and a merge conflict is named with its line", () => {
  const { pirate, read, write, path } = simulated(2);
  const [header, ...lines] = read("runs/game-000000.jsonl").split("\n");
  write("runs/empty.jsonl", `${header}\n`);
  write("runs/late.jsonl", [header, lines[0], "<<<<<<< HEAD", lines[1], "======="].join("\r\n"));
  write("runs/top.jsonl", `<<<<<<< HEAD\n${header}\n`);
  const conflict = expect.stringContaining("merge conflict");
  expect(pirate("replay runs --json").json.failures).toMatchObject([
    { code: "empty-record", cause: "unfinished" },
    { line: 3, message: conflict },
    { line: 1, message: conflict },
  ]);
  const shared = readdirSync(path("runs")).find((name) => name.startsWith("content-"));
  write(`runs/${shared}`, `{\n=======\n`);
  expect(pirate("replay runs/game-000001.jsonl").stdout).toContain("conflict marker at line 2");
  write("sea.yaml", SAMPLE.replace("\n", "\n<<<<<<< HEAD\n"));
  expect(pirate("replay runs --content sea.yaml").stderr).toContain("sea.yaml:2: This is a merge");
});

test("records left on a book's old id fail, until it lists that id", () => {
  const { pirate, write } = simulated(3);
  const renamed = SAMPLE.replace("id: short-crossing", "id: crossing");
  write("sea.yaml", renamed);
  pirate("play sea.yaml --bot random --seed 2 --record runs/new.jsonl");
  const replay = (more = "") => pirate(`replay runs --content sea.yaml --json${more}`).json;
  expect(replay().failures.map(({ code }) => code)).toEqual(Array(3).fill("other-content"));

  write("sea.yaml", `formerly: [short-crossing]\n${renamed}`);
  expect([replay().passed, replay(" --update").failed]).toEqual([4, 0]);
  write("sea.yaml", renamed);
  expect(replay(" --strict").passed).toBe(4);

  pirate("play gull-rock --bot random --seed 2 --record runs/other.jsonl");
  expect([replay().failed, replay(" --strict").failed]).toEqual([0, 1]);
});

test("coverage is told, and held to a floor", () => {
  const { pirate } = recorded();
  // Its one game raids the fort, and so never meets the merchantman.
  const { sections } = pirate("replay games --json").json.coverage["short-crossing"];
  expect([sections.total, sections.missing]).toEqual([6, ["merchantman"]]);
  const floors = ["10", "sections=100", "100 --min-coverage sections=0", "sectons=5", "101"];
  expect(floors.map((one) => pirate(`replay games --min-coverage ${one}`).status)).toEqual([
    0, 1, 1, 2, 2,
  ]);
  expect(pirate("replay games --min-coverage 100 --json").json.error.code).toBe("low-coverage");
});
