import { expect, test } from "vitest";
import { book } from "../games.fixture.js";
import { checkAdventure } from "../index.js";

const found = (raw) =>
  checkAdventure(raw).problems.map(({ code, path, message }) => [code, path.join("."), message]);
const withStep = (step, more = {}) =>
  book(
    { a: { do: [step], end: "win" } },
    { items: { chart: { name: "" } }, flags: ["alarm"], ...more },
  );
const foe = { skill: 1, stamina: 1 };

test("wrong shapes and wrong names are all reported at once, each with its fix", () => {
  const raw = book({
    harbour: { txet: "", choices: [{ id: "go", text: "", if: "glod > 1", goto: "harbor" }] },
    fort: {
      do: [{ duel: { enemies: [{ skill: "nine", stamina: 8 }] } }, { dule: {} }],
      end: "won",
    },
  });
  expect(found(raw).toSorted()).toEqual([
    ["unknown-key", "sections.harbour.txet", 'Unknown key "txet". Did you mean "text"?'],
    [
      "unknown-name",
      "sections.harbour.choices.0.if",
      'There is no score or counter "glod". Did you mean "gold"?',
    ],
    [
      "unknown-section",
      "sections.harbour.choices.0.goto",
      expect.stringContaining('Did you mean "harbour"?'),
    ],
    ["unknown-step", "sections.fort.do.1.dule", 'There is no step "dule". Did you mean "duel"?'],
    ["wrong-type", "sections.fort.do.0.duel.enemies.0.skill", 'Expected a number, found "nine".'],
    ["wrong-value", "sections.fort.end", '"won" is not allowed here. Did you mean "win"?'],
  ]);
});

test.each([
  [{ gain: "chrat" }, "unknown-item", '"chart"'],
  [{ gain: "chart", lose: "chart" }, "two-steps", 'Start each with "- "'],
  [{ exceed: true }, "unknown-step", 'part of the step "add" or "set"'],
  [{ else: [] }, "unknown-step", 'part of the step "if"'],
  ["gain chart", "wrong-type", "Expected a step"],
  [{ add: { stamnia: 1 } }, "unknown-counter", '"stamina"'],
  [{ add: { gold: "2d6 +" } }, "bad-amount", "Cannot read"],
  [{ add: { gold: 1.5 } }, "wrong-type", "whole number"],
  [{ add: { alarm: 1 } }, "wrong-type", "is a flag"],
  [{ set: { alram: true } }, "unknown-flag", '"alarm"'],
  [{ if: "chart" }, "bad-condition", 'write "has(chart)"'],
  [{ if: "gold" }, "bad-condition", 'write "gold > 0"'],
  [{ if: "1d6 > 3" }, "bad-condition", "use a check"],
  [{ if: "1 < gold < 5" }, "bad-condition", "two values at a time"],
  [{ if: "alarm and" }, "bad-condition", "missing"],
  [{ if: "(alarm" }, "bad-condition", "never closed"],
  [{ if: "process.exit(1)" }, "bad-condition", "is not a comparison"],
  [{ if: `${"(".repeat(200)}alarm${")".repeat(200)}` }, "bad-condition", "deep"],
  [{ check: { roll: "2d6" } }, "bad-check", "exactly one of"],
  [{ table: { roll: "1d6", rows: [{ on: "6..1" }] } }, "bad-range", "2..5"],
  [{ duel: { enemies: [] } }, "out-of-range", "at least 1"],
  [{ duel: { enemies: ["kraken"] } }, "unknown-enemy", "enemies"],
  [{ duel: { enemies: [foe], onHit: [{ duel: { enemies: [foe] } }] } }, "waits-in-round", "goto"],
  [{ riddle: { text: "", answers: ["?"] } }, "empty-answer", "letter"],
  [{ return: true }, "nothing-noted", "note"],
  [{ end: "wager" }, "no-wager", "rivalBooty"],
])("the step %j is refused as %s", (step, code, text) => {
  expect(found(withStep(step))).toEqual([
    [code, expect.stringMatching(/^sections\.a\.do\.0/), expect.stringContaining(text)],
  ]);
});

test.each([
  ["no-way-on", { a: { text: "" } }],
  ["no-way-on", { a: { do: [{ luck: { lucky: [{ end: "win" }] } }] } }],
  ["two-ways-on", { a: { goto: "a", end: "win" } }],
  [
    "duplicate-id",
    {
      a: {
        choices: [
          { id: "x", text: "" },
          { id: "x", text: "" },
        ],
      },
    },
  ],
  ["bad-id", { a: { end: "win" }, constructor: { end: "win" } }],
  ["bad-id", JSON.parse('{ "a": { "end": "win" }, "__proto__": { "end": "win" } }')],
])("%s: %j", (code, sections) => {
  expect(found(book(sections)).map(([one]) => one)).toEqual([code]);
});

test.each(["met-pilot", "d6", "not", "skill", "gold"])("%s cannot name a flag", (name) => {
  expect(checkAdventure(book({ a: { end: "win" } }, { flags: [name] }))).toMatchObject({
    ok: false,
    problems: [{ path: ["flags", 0] }],
  });
});

test("a loop that never waits is an error, reported once; one that dice can leave is not", () => {
  const loop = { a: { goto: "b" }, b: { do: [{ add: { gold: 1 } }], goto: "c" }, c: { goto: "b" } };
  expect(found(book(loop))).toEqual([
    ["endless-loop", "sections.b.goto", expect.stringContaining("b → c → b")],
  ]);
  expect(
    found(book({ ...loop, c: { do: [{ luck: { unlucky: [{ end: "win" }] } }], goto: "b" } })),
  ).toEqual([]);
});

test("data that refers to itself is refused, not followed", () => {
  const step = { if: "gold > 0", then: [] };
  step.then.push(step);
  expect(checkAdventure(withStep(step)).problems).toMatchObject([{ code: "too-deep" }]);
});

test("a counter that may go below 0 is no purse, and can be lowered freely", () => {
  const choices = [{ id: "sneer", text: "", do: [{ add: { favour: -1 } }] }];
  expect(found(book({ a: { choices } }, { counters: { favour: { min: -10 } } }))).toEqual([]);
});
