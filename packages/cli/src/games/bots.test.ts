import { expect, test } from "vitest";
import { auction, project, shanties } from "./own/own.fixture.js";

const SEARCHABLE = `
  view: (state, viewer, { options }) => ({ ...state, viewer, mine: waitingOn(state).includes(viewer), max: options.limit }),
  imagine: ({ dealt, bids, max }, content) => ({ state: { dealt, bids }, context: { content, setup: {}, options: { limit: max } } }),
  score: (state, seat) => Number(module.exports.outcome(state) === seat),`;

test("--bot search plays a game written from nothing, if that can be imagined", () => {
  const { pirate } = project({ "mine.cjs": auction(SEARCHABLE), "bare.cjs": auction() });
  const call = "simulate --games 20 --seed 1 --bot search,random --json --option limit=2 --ruleset";
  // Anne wins a tie, so she has only to bid the limit.
  expect(pirate(`${call} mine.cjs --playouts 200`).json.outcomes).toEqual({ anne: 20 });
  expect(pirate(`${call} bare.cjs`).stderr).toContain('"auction" has no "imagine"');
});

test("--bot search plays our games, and house rules that say what they add", () => {
  const imagines = "imagine: ({ sung }) => ({ sung }), catalogues:";
  const { pirate } = project({
    "mine.mjs": shanties("df16", { refused: 'command.type === "flee"' }).replace(
      "catalogues:",
      imagines,
    ),
  });
  const call = "play gull-rock --bot search --playouts 20 --seed 1 --json";
  expect(pirate(`${call} --ruleset mine.mjs --record a.jsonl`).json.outcome).toMatch(/win|lose/);
  expect(pirate("replay a.jsonl --ruleset mine.mjs --json").json.passed).toBe(1);
  expect(pirate(call.replace("gull-rock", "no-quarter")).json.outcome).toMatch(/p\d/);
  expect(pirate("play ash-temple --bot search").stderr).toContain('"darkside" has no "imagine"');
  expect(pirate("play gull-rock --playouts 5").stderr).toContain("budget of --bot search");
});

test("--bot search follows the game's options, and the house rules' own score", () => {
  const choices = (...all) => all.map(([id, goto, more]) => ({ id, text: id, goto, ...more }));
  const toss = { do: [{ check: { roll: "1d6", atMost: 2, pass: [{ end: "win" }] } }] };
  const sections = {
    road: { choices: choices(["city", "gate"], ["toss", "lost", toss]) },
    gate: {
      choices: choices(
        ["back", "lost"],
        ["pay", "won", { if: "gold >= 50" }],
        ["sneak", "lost", toss],
      ),
    },
    lost: { end: "lose" },
    won: { end: "win" },
  };
  const book = { kind: "adventure", format: 1, id: "city", title: "City", start: "road", sections };
  const { pirate } = project({
    "city.json": JSON.stringify(book),
    "doomed.mjs": `import { extendRuleset } from "@pirate/core";
import { df16 } from "@pirate/df16";
const score = ({ ending }) => Number(ending?.outcome === "lose");
export default extendRuleset(df16, { id: "doomed", version: 1, score });`,
  });
  const call =
    "simulate city.json --games 10 --seed 1 --bot search --json --option startingGold=50";
  expect(pirate(call).json.outcomes).toEqual({ win: 10 });
  expect(pirate(`${call} --ruleset doomed.mjs`).json.outcomes.lose).toBeGreaterThan(0);
});
