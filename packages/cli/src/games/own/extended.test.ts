import { expect, test } from "vitest";
import { project, shanties } from "./own.fixture.js";

const GAMES = [
  ["df16", "short-crossing", 20],
  ["darkside", "dockside-ambush", 2],
  ["skirmish", "buried-chest", 1],
];

test.each(GAMES)("%s, extended, keeps its smart bot and its report", (game, content, games) => {
  const { pirate } = project({ "mine.mjs": shanties(game) });
  const call = `simulate ${content} --games ${games} --seed 1 --json`;
  expect(pirate(`${call} --ruleset mine.mjs`).json).toEqual(pirate(call).json);
});

test.each(GAMES)("the random bot finds a command added to %s", (game, content) => {
  const { pirate } = project({ "mine.mjs": shanties(game) });
  const played = pirate(`play ${content} --ruleset mine.mjs --bot random --seed 1`);
  expect(played.status).toBe(0);
  expect(played.stdout).toContain("A shanty rings out.");
});

test("a smart bot whose move is refused takes a listed action", () => {
  const refused = 'command.type === "attack" && !view.sung';
  const { pirate, read } = project({ "mine.mjs": shanties("darkside", { refused }) });
  const call = "play dockside-ambush --ruleset mine.mjs --bot smart --seed 1 --record a.jsonl";
  expect(pirate(`${call} --json`).json.outcome).not.toBe("unfinished");
  expect(read("a.jsonl").split('"type":"attack"')[0]).toContain('"type":"sung"');
});

test("an added command is in the menu, and its game is resumed only under its own rules", () => {
  const { pirate } = project({ "mine.mjs": shanties("df16") });
  const first = pirate("play short-crossing --ruleset mine.mjs --seed 1 --record a.jsonl", {
    input: "sing\n",
  });
  expect(first.stdout).toMatch(/\d {2}Sing a shanty[^]*A shanty rings out/);
  expect(first.stdout).toContain("pirate play --resume a.jsonl --ruleset mine.mjs");
  expect(pirate("play --resume a.jsonl").stderr).toMatch(/"shanties".*--ruleset FILE/);
  expect(pirate("play --resume a.jsonl --ruleset mine.mjs --bot smart --json").json).toMatchObject({
    verified: true,
    outcome: expect.stringMatching(/win|lose/),
  });
  pirate("play short-crossing --record b.jsonl");
  expect(pirate("play --resume b.jsonl --ruleset mine.mjs").stderr).toContain("drop --ruleset");
});

test("a screen's own move, once refused, is not made again and again", () => {
  const { pirate } = project({
    "df16.mjs": shanties("df16", { refused: "!view.sung" }),
    "darkside.mjs": shanties("darkside", { refused: 'command.type === "attack" && !view.sung' }),
  });
  expect(pirate("play short-crossing --ruleset df16.mjs", { input: "1\n" }).stdout).toMatch(
    /1 {2}Sing a shanty[^]*A shanty rings out[^]*Skill/i,
  );
  const input = `1\n${"b\n".repeat(3)}sing\n`;
  const { status, stdout } = pirate("play dockside-ambush --ruleset darkside.mjs --seed 1", {
    input,
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining("A shanty rings out.")]);
});

test("opponents whose bot's move is refused play on, while a person has the party", () => {
  const refused = 'command.type === "attack" && view.role === "game-master"';
  const { pirate } = project({ "mine.mjs": shanties("darkside", { refused }) });
  const call = "play dockside-ambush --ruleset mine.mjs --seed 1 --json";
  const { json, stderr } = pirate(call, { input: `players\n${"b\n".repeat(300)}` });
  expect(json.outcome).toBe("win");
  expect(stderr).not.toContain("Not at this table.");
});

test("replay verifies its records beside ours, in threads, and tells of a changed base", () => {
  const { pirate, shell } = project({
    "mine.mjs": shanties("df16"),
    "newer.mjs": shanties("df16", { base: "{ ...df16, version: 99 }", refused: "view.sung" }),
  });
  const simulate = "simulate short-crossing --games 6 --seed 1 --bot random --json";
  const threaded = shell(`pirate ${simulate} --ruleset mine.mjs --jobs 2 --record games/mine`);
  expect(threaded.json).toEqual(pirate(`${simulate} --ruleset mine.mjs`).json);
  pirate(`${simulate} --record games/ours`);
  const both = shell("pirate replay games --ruleset mine.mjs --jobs 2 --json");
  expect(both.json).toMatchObject({ passed: 12, failed: 0 });

  const without = pirate("replay games --json").json;
  expect(without).toMatchObject({ passed: 6, failed: 6 });
  expect(without.failures[0].message).toContain("--ruleset FILE");

  const [failure] = pirate("replay games --ruleset newer.mjs --json").json.failures;
  expect(failure).toMatchObject({
    cause: "rules-changed",
    rulesChanged: { base: "df16", current: 99 },
  });
  expect(pirate("replay games --ruleset newer.mjs").stdout).toContain("of df16, which its rules");
  expect(pirate(`play --resume ${failure.file} --ruleset newer.mjs`).stderr).toContain("of df16");
  expect(pirate("replay games --ruleset newer.mjs --update --force --json").json.updated).toBe(6);
  expect(pirate("replay games --ruleset newer.mjs --json").json).toMatchObject({
    passed: 12,
    underOtherRules: 0,
  });
});

test("edited content is tried on an extension's records", () => {
  const { pirate } = project({ "mine.mjs": shanties("df16") });
  pirate("simulate short-crossing --games 2 --ruleset mine.mjs --record games");
  expect(pirate("replay games --ruleset mine.mjs --content short-crossing").status).toBe(0);
  expect(pirate("play buried-chest --ruleset mine.mjs").stderr).toContain("kind adventure");
});

test.each(["solve short-crossing", "validate short-crossing", "fight 10/20 9/8"])(
  "%s gives no figure under other rules, and does not run them",
  (call) => {
    const { pirate } = project({ "mine.mjs": 'throw new Error("ran")' });
    const { status, json } = pirate(`${call} --ruleset mine.mjs --json`);
    expect([status, json]).toEqual([
      2,
      { error: { code: "unknown", message: expect.stringContaining("is unknown") } },
    ]);
  },
);
