import { createGame } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { expect, test } from "vitest";
import { book, CAPTAIN } from "../games.fixture.js";
import { df16 } from "../index.js";

const content = book(
  { reef: { choices: [{ id: "wait", text: "" }] } },
  {
    items: { map: { name: "" }, key: { name: "" } },
    flags: ["met", "seen"],
    counters: { rum: { start: 2, max: 5 }, own: {} },
  },
);
const sheet = (more = {}) => ({ scores: CAPTAIN, starting: CAPTAIN, ...more });

function problemsOf(setup) {
  try {
    createGame(df16, setup);
    return [];
  } catch ({ problems }) {
    return problems.map(({ code, path, message }) => `${code} at ${path.join(".")}: ${message}`);
  }
}

test.each([
  [{ captain: CAPTAIN, sheet: sheet() }, /^two-captains at sheet: .*not both/],
  [{ content, dayLimit: 9 }, /^companion-only at dayLimit: .*its wager/],
  [{ content, from: { section: "reaf" } }, /^unknown-section at from: .*"reaf".*"reef"/],
  [{ from: { section: "reef" } }, /^unknown-section at from/],
  [
    { content, from: { section: "reef", items: ["map", "rope"] } },
    /^unknown-item at from: .*"rope"/,
  ],
  [{ content, from: { section: "reef", flags: ["met", "mat"] } }, /^unknown-flag at from: .*"mat"/],
  [{ content, sheet: sheet({ flags: ["0"] }) }, /^unknown-flag at sheet/],
  [{ content, sheet: sheet({ counters: { run: 1 } }) }, /^unknown-counter at sheet: .*"rum"/],
  [{ content, sheet: sheet({ counters: { rum: 6 } }) }, /^out-of-range at sheet.counters.rum: .*6/],
  [
    { sheet: sheet({ scores: { ...CAPTAIN, crewStrength: 13 } }) },
    /^out-of-range at sheet.scores.crewStrength: .*DF-3/,
  ],
])("set-up %# has its one problem, in its place", (setup, problem) => {
  expect(problemsOf(setup)).toEqual([expect.stringMatching(problem)]);
});

test("a game begins with a blank sheet, and with what its set-up and its book give", () => {
  const blank = { crewStrike: 0, crewStrength: 0, skill: 0, stamina: 0, luck: 0 };
  const from = { section: "reef", items: ["key", "map"], flags: ["seen"] };
  const held = sheet({
    items: ["map"],
    flags: ["met"],
    counters: { slaves: 4 },
    modifiers: { attack: 1 },
  });
  expect(createGame(df16, { content, from, sheet: held }).state).toEqual({
    started: false,
    sheet: {
      ...{ scores: blank, starting: blank, modifiers: { attack: 1 } },
      counters: { days: 0, gold: 20, slaves: 4, rum: 2, own: 0 },
      ...{ items: ["map", "key"], flags: ["met", "seen"] },
    },
    story: {
      section: null,
      firstVisit: true,
      visited: [],
      taken: [],
      noted: null,
      voyage: [],
      wounded: {},
    },
    ...{ prompt: null, fight: null, ending: null },
  });
});

test("DF-2: the command's captain replaces a sheet, wounds and all", () => {
  const hurt = sheet({ scores: { ...CAPTAIN, stamina: 1 } });
  const captain = { ...CAPTAIN, skill: 7 };
  const { state } = given(df16, { sheet: hurt }).when({ type: "start", captain });
  expect([state.sheet.scores, state.sheet.starting]).toEqual([captain, captain]);
});
