import { expect, test } from "vitest";
import { workspace } from "../../cli.fixture.js";

test("bots play a game, which replays and can be drawn at any step", () => {
  const { pirate, read } = workspace();
  const played = pirate(
    "play buried-chest --bot smart --seed 1 --record game.jsonl --crew long-guns",
  );
  expect(played.stdout).toMatch(
    /p1 takes a ready-made crew: The Long Guns[^]*Round 1: p\d's turn[^]*won by p\d/,
  );
  expect(pirate("replay game.jsonl --json").json).toMatchObject({ passed: 1, failed: 0 });
  const { steps } = pirate("draw game.jsonl --out last.svg --json").json;
  expect(read("last.svg")).toContain("The game is over");
  expect(pirate("draw game.jsonl --step 0").stdout).toContain("the game has not started");
  expect(pirate("draw game.jsonl --step 20 --lang fr").stdout).toContain("Manche 1 sur 20");
  expect(pirate(`draw game.jsonl --step ${steps + 1}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`use 0 to ${steps}`),
  });
});

test("simulate reports wins by seat and crew, length and casualties", () => {
  const { json } = workspace().pirate(
    "simulate no-quarter --games 6 --seed 1 --players 3 --crew cutlasses,cutlasses,bilge-rats --json",
  );
  expect(Object.keys(json.bySeat)).toEqual(["p1", "p2", "p3"]);
  expect(json.byCrew).toEqual({
    "bilge-rats": json.bySeat.p3,
    cutlasses: { games: 12, wins: json.bySeat.p1.wins + json.bySeat.p2.wins },
  });
  expect(json.rounds.mean).toSatisfy(
    (mean) => mean >= json.rounds.least && mean <= json.rounds.most,
  );
  // Two crews of at least four must die, and in a deathmatch no one is wounded.
  expect(json.casualties).toMatchObject({
    dead: expect.toSatisfy((dead) => dead >= 8),
    wounded: 0,
    evacuated: 0,
  });
});

test("draw writes a scenario, or one of a campaign's, and overwrites nothing unasked", () => {
  const { pirate, read } = workspace({ "taken.svg": "mine" });
  expect(pirate("draw two-captains --scenario no-quarter --out table.svg").status).toBe(0);
  expect(read("table.svg")).toMatch(/^<svg [^]*<title>No Quarter<\/title>/);
  expect([pirate("draw no-quarter --out taken.svg").status, read("taken.svg")]).toEqual([
    2,
    "mine",
  ]);
});

test.each([
  ["draw no-quarter --out a.png", "ends in .svg"],
  ["draw port-market", "cannot be drawn"],
  ["draw two-captains --scenario no-quater", 'Did you mean "no-quarter"'],
  ["draw buried-chest --step 3", "--step is for a record"],
  ["simulate buried-chest --players 3", "seats 2, not 3"],
  ["simulate buried-chest --crew port-market", "needs a crew"],
  ["simulate buried-chest --option unit=3", "unit"],
])("pirate %s is a wrong call", (args, words) => {
  expect(workspace().pirate(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});

test("--expect holds every crew, or one, to a range, and misses one that never played", () => {
  const { status, json } = workspace().pirate(
    "simulate no-quarter --games 4 --seed 1 --crew cutlasses,bilge-rats --json " +
      "--expect crew=0..100 --expect order:1=0..100 --expect cove:nowhere=0..100",
  );
  const share = ({ wins, games }) => (100 * wins) / games;
  expect([status, json.expectations]).toMatchObject([
    1,
    [
      { outcome: "crew:bilge-rats", actual: share(json.bySeat.p2), met: true },
      { outcome: "crew:cutlasses", actual: share(json.bySeat.p1), met: true },
      { outcome: "order:1", actual: share(json.byOrder[1]), met: true },
      { outcome: "cove:nowhere", actual: null, met: false },
    ],
  ]);
  expect(Object.values(json.byCove).reduce((sum, { games }) => sum + games, 0)).toBe(8);
  expect(json.deadByCrew.cutlasses + json.deadByCrew["bilge-rats"]).toBe(json.casualties.dead);
});

test("a drawing replaces an earlier one, unless that has been edited", () => {
  const { pirate, read, write } = workspace();
  const draw = (id) => pirate(`draw ${id} --out a.svg`).status;
  expect([draw("buried-chest"), draw("no-quarter")]).toEqual([0, 0]);
  write("a.svg", read("a.svg").replace("<title>No Quarter", "<title>Mine"));
  expect(draw("no-quarter")).toBe(2);
});

test("a crew checked alone is said to be only partly checked", () => {
  expect(workspace().pirate("validate cutlasses").stdout).toContain("checked with a scenario");
});

test("a table with a mistake on it is drawn all the same, and the mistake is reported", () => {
  const { pirate, read, write } = workspace();
  pirate("init scenario a.yaml");
  write("a.yaml", read("a.yaml").replace("at: [8, 25]", "at: [3, 25]"));
  expect(pirate("draw a.yaml --out a.svg")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/a\.yaml:\d+:\d+: error[^]*has been drawn/),
  });
  expect(read("a.svg")).toContain("<title>The Sandbar</title>");
});
