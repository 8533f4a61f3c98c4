import { expect, test } from "vitest";
import { auction, project } from "./own.fixture.js";

const WITH_CONTENT = "checkContent: (raw) => checkShape(lot, raw),";

test("a game written from nothing has a menu, and tells each seat its secrets on its move", () => {
  const { pirate } = project({ "mine.cjs": auction() });
  const input = "1\nbid\nlots\n3\nu\n";
  const { stdout } = pirate("play --ruleset mine.cjs --seed 1 --record a.jsonl", { input });
  expect(stdout).toMatch(/anne holds a \d.\s+anne to play\s+1 {2}pass\s+2 {2}bid \(max: 5\)…/);
  expect(stdout).toMatch(/Type a value like[^]*anne bids 3.\s+jack holds/);
  const resumed = pirate("play --resume a.jsonl --ruleset mine.cjs", { input: "pass\n" });
  expect(resumed.stdout).toContain("Outcome: anne");
  expect(pirate("replay a.jsonl --ruleset mine.cjs --json").json.outcome).toBe("anne");
});

test("its outcomes are counted, under its options, with the random bot", () => {
  const { pirate } = project({ "mine.cjs": auction() });
  const call = "simulate --ruleset mine.cjs --seed 1 --option limit=1";
  // Each passes or bids 1, and Anne wins a tie: Jack wins one game in four.
  expect(pirate(`${call} --expect jack=21..29 --expect anne=71..79`).status).toBe(0);
  expect(pirate(`${call} --games 9 --expect jak=0..9`).stderr).toContain("No game ended in jak");
  expect(pirate(`${call} --bot smart`).stderr).toContain("no smart bot. Use --bot random");
  pirate(`${call} --games 3 --record games`);
  expect(pirate("replay games --ruleset mine.cjs --json").json.passed).toBe(3);
});

test("its content is read from a file, checked by its own rules, and can be edited", () => {
  const { pirate } = project({
    "mine.cjs": auction(WITH_CONTENT),
    "bare.cjs": auction(),
    "lot.yaml": "id: rum\nprice: 2\n",
    "dear.json": '\uFEFF{ "id": "rum", "price": 3 }',
    "bad.yaml": "id: rum\nprice: dear\n",
    "broken.yaml": "id: rum\nprice: [\n",
  });
  pirate("simulate lot.yaml --ruleset mine.cjs --games 2 --record games");
  const replay = "replay games --ruleset mine.cjs --json --content";
  expect(pirate(`${replay} lot.yaml`).json.passed).toBe(2);
  expect(pirate(`${replay} dear.json`).json.failed).toBe(2);
  expect(pirate(`${replay} dear.json --update`).json.updated).toBe(2);
  expect(pirate("play bad.yaml --ruleset mine.cjs").stderr).toMatch(/bad.yaml:2:8.*"dear"/);
  expect(pirate("play broken.yaml --ruleset mine.cjs").stderr).toMatch(/broken.yaml:\d/);
  expect(pirate("play --ruleset mine.cjs").stderr).toContain("auction needs content");
  expect(pirate("play lot.yaml --ruleset bare.cjs").stderr).toContain("takes no content");
});

test("its set-up is given as JSON", () => {
  const needy = `${auction()}module.exports.schemas.setup = z.strictObject({ purse: z.int() });`;
  const { pirate } = project({ "mine.cjs": needy });
  const call = "play --ruleset mine.cjs --bot random";
  expect(pirate(call).stderr).toMatch(/"purse" is missing.*--setup/);
  expect(pirate(`${call} --setup {"purse":3}`).status).toBe(0);
  expect(pirate("play short-crossing --setup {}").stderr).toContain("--setup does not apply");
});
