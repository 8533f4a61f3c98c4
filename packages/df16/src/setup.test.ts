import { given } from "@pirate/core/testing";
import { expect, test } from "vitest";
import { CAPTAIN, companion, running } from "./games.fixture.js";
import { df16 } from "./index.js";

const start = { type: "start" };

test("a new game goes on from the sheet of another", () => {
  const { sheet } = companion()
    .when({ type: "change", by: { stamina: -5, luck: -7, skill: 1, gold: 9 }, exceed: true })
    .when({ type: "log-days", days: 3 }).state;
  const next = given(df16, { sheet }).when(start);
  expect(next.state.sheet).toEqual(sheet);
  expect(next.when({ type: "rest", days: 5 }).state.sheet.scores.stamina).toBe(18);
});

test("a sheet keeps its items, flags and modifiers in an adventure", () => {
  const more = { items: { map: { name: "Map" } }, flags: ["met"] };
  const steps = [{ gain: "map" }, { set: { met: true } }, { modify: { attack: 1 } }];
  const { sheet } = running(steps, more).state;
  const content = { kind: "adventure", format: 1, id: "next", title: "", start: "a", ...more };
  const sections = { a: { end: "win" } };
  expect(given(df16, { content: { ...content, sections }, sheet }).when(start).state.sheet).toEqual(
    sheet,
  );
});

test.each([
  [{ items: ["map"] }, /no item "map"/],
  [{ counters: { gould: 1 } }, /no counter "gould".*gold/],
  [{ counters: { gold: -1 } }, /counters.gold: It cannot be -1/],
  [{ scores: { ...CAPTAIN, crewStrength: 13 } }, /DF-3/],
])("a sheet with %j is refused", (flaw, why) => {
  const sheet = { scores: CAPTAIN, starting: CAPTAIN, ...flaw };
  expect(() => given(df16, { sheet })).toThrow(why);
});
