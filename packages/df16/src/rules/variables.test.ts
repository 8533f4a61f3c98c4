import { expect, test } from "vitest";
import { book } from "../games.fixture.js";
import { flowOf } from "../model/flow.js";
import { carriers, readerOf, readsOf, watchedSections, woundsVariable } from "./variables.js";

test.each([
  [{ add: { gold: "skill + 1", days: 2 } }, ["skill"]],
  [{ set: { gold: "luck", alarm: true } }, ["luck"]],
  [{ check: { roll: "1d6 + gold", under: "skill" } }, ["gold", "skill"]],
  [{ harm: "skill" }, ["skill"]],
  [{ table: { roll: "days", rows: [] } }, ["days"]],
  [{ ask: { min: "days", max: "gold" } }, ["days", "gold"]],
  [{ signal: "s", with: { a: "gold" } }, ["gold"]],
  [{ signal: "s" }, []],
  [{ say: "gold" }, []],
  [{ if: "gold > days and alarm or not has(key)" }, ["gold", "days", "flag:alarm", "has:key"]],
])("%j reads %j", (step, names) => {
  expect(readsOf(flowOf(book({ a: { do: [step] } }), "a").entry)).toEqual(names);
});

test("choices read their conditions, and whether they were taken; items' steps are watched too", () => {
  const choices = [{ id: "x", if: "visited(b) and at(p)" }, { id: "y", once: true }, { id: "z" }];
  const items = { key: { use: { do: [{ if: "visited(far-c)" }] } } };
  const adventure = book({ a: { choices } }, { items });
  expect(readsOf(flowOf(adventure, "a").entry)).toEqual(["visited:b", "at:p", "taken:a.y"]);
  expect([...watchedSections(adventure)]).toEqual(["b", "far-c"]);
});

test("fighters and items have their variables", () => {
  const enemies = { rat: { skill: 1, stamina: 1 }, brig: { strike: 1, strength: 1 } };
  const items = { a: { modifiers: { attack: 2 } }, b: { modifiers: { armour: 1 } }, c: {} };
  const adventure = { enemies, items };
  expect(["rat", "brig"].map((id) => woundsVariable(adventure, id))).toEqual([
    "rat.stamina",
    "brig.strength",
  ]);
  expect(woundsVariable({}, "rat")).toBe("rat.stamina");
  expect([carriers(adventure, "attack"), carriers({}, "attack")]).toEqual([[["has:a", 2]], []]);
});

test("each variable is read as a condition would read it", () => {
  const sheet = { scores: { skill: 9 }, flags: ["f"], items: ["i"], modifiers: { attack: 2 } };
  const story = {
    section: "b",
    firstVisit: true,
    visited: ["a", "b"],
    taken: ["a.x"],
    noted: "a",
    voyage: ["o", "q", "p"],
  };
  const read = (names, more = {}) =>
    names.split(" ").map((name) => readerOf({}, name)({ sheet, story: { ...story, ...more } }));
  expect(read("flag:f has:i visited:a taken:a.x at:p noted:a")).toEqual([1, 1, 1, 1, 1, 1]);
  expect(read("flag:i has:f visited:b visited:c taken:a.y at:q noted:b")).toEqual([
    0, 0, 0, 0, 0, 0, 0,
  ]);
  expect(read("skill modifier:attack modifier:armour visited:b", { firstVisit: false })).toEqual([
    9, 2, 0, 1,
  ]);
});
