import { readdirSync } from "node:fs";
import { loadShipped } from "@pirate/content";
import { expect, test } from "vitest";
import { SAMPLE, workspace } from "../../cli.fixture.js";

const RUN = "simulate short-crossing --games 120 --bot random --seed 1";

test("the report is the same for any --jobs, and shards add up to it", () => {
  const { pirate } = workspace();
  const whole = pirate(`${RUN} --json`).json;
  expect(pirate(`${RUN} --jobs 2 --json`).json).toEqual(whole);
  const [first, second] = [1, 2].map((index) => pirate(`${RUN} --shard ${index}/2 --json`).json);
  expect([first.commands + second.commands, first.outcomes.win + second.outcomes.win]).toEqual([
    whole.commands,
    whole.outcomes.win,
  ]);

  const sum = (counts) => counts.reduce((total, count) => total + count, 0);
  expect([
    whole.games,
    whole.sections.harbour,
    whole.sections.fort + whole.sections.merchantman,
  ]).toEqual([120, 120, 120]);
  expect(sum(whole.losses.map(({ count }) => count))).toBe(whole.outcomes.lose);
  expect(sum(Object.values(whole.byScore.skill).map(({ wins }) => wins))).toBe(whole.outcomes.win);
});

test("--expect holds the balance", () => {
  const { pirate } = workspace();
  expect(
    ["win=5..95", "win=99..100", "win=60..25"].map(
      (range) => pirate(`${RUN} --expect ${range}`).status,
    ),
  ).toEqual([0, 1, 2]);
});

test("a fault in the content fails the run, with a seed that meets it again", () => {
  const { pirate } = workspace({ "a.yaml": SAMPLE.replace("2d6 * 10", "10 / slaves") });
  const { status, json } = pirate("simulate a.yaml --games 30 --bot random --seed 1 --json");
  expect([status, json.faults[0].reason.code]).toEqual([1, "bad-amount"]);
  expect(
    pirate(`play a.yaml --bot random --seed ${json.faults[0].seed} --json`).json.error.code,
  ).toBe("bad-amount");
});

test("a misspelt outcome, and a thread that cannot write, are wrong calls", () => {
  const { pirate } = workspace({ taken: "" });
  expect(pirate(`${RUN} --expect wni=0..10`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "win"?'),
  });
  expect(pirate(`${RUN} --jobs 2 --record taken --json`)).toMatchObject({
    status: 2,
    json: { error: { code: "cannot-write" } },
  });
});

test.each(["short-crossing", ...(process.env.SOAK ? ["no-quarter", "dockside-ambush"] : [])])(
  "the records of %s are the same from threads and from shards, and replay",
  (id) => {
    const { pirate, path, read } = workspace();
    const run = (more) => pirate(`simulate ${id} --games 9 --seed 1 --json --record ${more}`).json;
    const files = (folder) =>
      readdirSync(path(folder)).map((name) => [name, read(`${folder}/${name}`)]);
    const whole = run("one");
    expect(run("two --jobs 2")).toEqual(whole);
    for (const index of [1, 2]) run(`parts --shard ${index}/2`);
    expect([files("two"), files("parts")]).toEqual([files("one"), files("one")]);
    expect(files("one")).toHaveLength(10);
    expect(pirate(`replay one --content ${id} --strict --json`).json).toMatchObject({
      passed: 9,
      commands: whole.commands,
    });
  },
);

test("recording again needs --force, tells of games left over, and keeps old content", () => {
  const { pirate, path, write } = workspace({ "a.yaml": SAMPLE });
  const record = (more) => pirate(`simulate a.yaml --bot random --record runs --games ${more}`);
  const shared = () => readdirSync(path("runs")).filter((name) => name.startsWith("content-"));
  record("3");
  write("a.yaml", SAMPLE.replace("Paymaster", "Purser"));
  expect(record("2").status).toBe(2);
  expect(record("2 --force").stderr).toContain("game-000002.jsonl and any after it");
  expect(shared()).toHaveLength(2);
  expect(record("3 --force").stderr).toBe("");
  expect([shared().length, pirate("replay runs").status]).toEqual([2, 0]);
});

test("recorded games take both branches of a riddle", () => {
  const riddle = {
    text: "?",
    answers: ["tide"],
    right: [{ end: "win" }],
    wrong: [{ end: "lose" }],
  };
  const sections = { door: { do: [{ riddle }] } };
  const book = { kind: "adventure", format: 1, id: "door", title: "Door", start: "door", sections };
  const { pirate } = workspace({ "a.json": JSON.stringify(book) });
  const outcomes = (more) =>
    Object.keys(pirate(`simulate a.json --games 20 --seed 1 --json${more}`).json.outcomes);
  expect([outcomes(""), outcomes(" --record runs")]).toEqual([["lose"], ["lose", "win"]]);
  expect(outcomes(" --record searched --bot search")).toEqual(["lose", "win"]);
});

test.each(["short-crossing", "no-quarter", "dockside-ambush"])(
  "a covering set of %s replays, and is replaced whole",
  (id) => {
    const { pirate, path } = workspace();
    const cover = (more) => pirate(`simulate ${id} --cover --games 6 --record runs --json ${more}`);
    cover("--seed 1");
    expect(cover("--seed 2").status).toBe(2);
    const { files, coverage } = cover("--seed 2 --force").json;
    expect(readdirSync(path("runs"))).toHaveLength(files.length + 1);
    expect(pirate("replay runs --strict --json").json).toMatchObject({
      passed: files.length,
      coverage,
    });
    expect(Object.values(coverage[id])[0].met).toBeGreaterThan(2);
  },
);

test.each([
  ["short-crossing", 40, "skill:9"],
  ["no-quarter", 4, "order:1"],
  ["dockside-ambush", 6, "party:dead"],
])("%s is no different from itself", (id, games, figure) => {
  const { json } = workspace().pirate(
    `simulate ${id} --against ${id} --games ${games} --seed 1 --json`,
  );
  expect(json.differences.map(({ name }) => name)).toContain(figure);
  for (const one of json.differences) expect(one).toMatchObject({ change: 0, real: false });
});

test("--against finds a real change, in any number of threads and in both languages", () => {
  const book = (dice) => {
    const check = { roll: dice, atMost: 1, pass: [{ end: "win" }], fail: [{ end: "lose" }] };
    const sections = { door: { do: [{ check }] } };
    return JSON.stringify({
      kind: "adventure",
      format: 1,
      id: "door",
      title: "Door",
      start: "door",
      sections,
    });
  };
  const { pirate } = workspace({ "old.json": book("1d6"), "new.json": book("1d2") });
  const run = (more) =>
    pirate(`simulate new.json --against old.json --games 300 --seed 1 --bot random ${more}`);
  const { json, status } = run("--json");
  const win = json.differences.find(({ name }) => name === "win");
  expect([status, win.real, win.after]).toEqual([0, true, json.outcomes.win / 3]);
  // From one chance in six to one in two.
  expect([win.interval[0] < 100 / 3, win.interval[1] > 100 / 3]).toEqual([true, true]);
  expect(run("--json --jobs 2").json).toEqual(json);
  expect(run("--lang en").stdout).toMatch(/win .*% .*% +\+\d.* \(\+.* to \+.*\) +real\n/);
  expect(run("--lang fr").stdout).toMatch(/win .* \(\+.* à \+.*\) +réel\n/);
});

test("--against takes a crew in the first one's place, and no content of another game", () => {
  const members = Array(4).fill({ move: 2, defence: 0.5, melee: 0.5 });
  const { pirate } = workspace({
    "weak.json": JSON.stringify({ kind: "crew", format: 1, id: "weak", members }),
  });
  const run = (more) => pirate(`simulate no-quarter --games 30 --seed 1 --json --against ${more}`);
  const [first] = run("weak.json --crew cutlasses,long-guns").json.differences;
  expect(first).toMatchObject({ name: "p1", before: 0, real: true });
  for (const wrong of ["weak.json", "short-crossing", "no-quarter --cover --record runs"])
    expect(run(wrong).status).toBe(2);
});

test("--against gives both crews the same opponents, whatever their ids", () => {
  const twin = { ...loadShipped("crew", "cutlasses"), id: "twin" };
  const { pirate } = workspace({ "twin.json": JSON.stringify(twin) });
  const call = "simulate no-quarter --games 6 --seed 1 --json --crew twin.json --against cutlasses";
  const { differences } = pirate(call).json;
  expect(differences.map(({ name }) => name)).toContain("crew:twin");
  for (const one of differences) expect(one).toMatchObject({ change: 0, differing: 0 });
});
