import { createGame, dispatch } from "@pirate/core";
import { expect, test } from "vitest";
import { attack, book, CAPTAIN, choose, reading, running } from "../games.fixture.js";
import { df16 } from "../index.js";
import { solves } from "./riddle.js";

const isTrue = (condition, before = [], more = {}) =>
  running([...before, { if: condition, then: [{ add: { slaves: 1 } }] }], more).state.sheet.counters
    .slaves === 1;

test.each([
  ["<", [false, false, true]],
  ["<=", [false, true, true]],
  [">", [true, false, false]],
  [">=", [true, true, false]],
  ["==", [false, true, false]],
  ["!=", [true, false, true]],
])("20 gold is %s 19, 20 and 21: %j", (sign, truths) => {
  expect([19, 20, 21].map((number) => isTrue(`gold ${sign} ${number}`))).toEqual(truths);
});

test("`and` needs every part, and `or` any", () => {
  const conditions = ["gold > 0 and gold < 0", "gold > 0 or gold < 0", "gold < 0 or gold < 1"];
  expect(conditions.map((condition) => isTrue(condition))).toEqual([false, true, false]);
});

test("a closed choice blames only the parts that fail, and not one that cannot be read", () => {
  const needs = (condition) => {
    const choices = [
      { id: "a", text: "", if: condition },
      { id: "b", text: "" },
    ];
    return df16.validate(reading(book({ a: { choices } })).view(), choose("a"))[0].message;
  };
  expect(needs("gold > 5 and slaves > 0 and 4 / slaves > 1")).toBe(
    "That choice needs: Slaves > 0.",
  );
  expect(needs("gold > 50 or slaves > 0")).toBe("That choice needs: Gold > 50, or Slaves > 0.");
});

test.each([
  ["Cæsar", "caesar", true],
  ["œuf", "OEUF", true],
  ["Straße", "strasse", true],
  ["  -3", "-3", true],
  ["-3", "3", false],
  ["-echo", "echo", true],
  ["1-3", "13", true],
  ["-3", "minus 3", true],
])("%j answers %j: %s", (text, answer, right) =>
  expect(solves(text, ["other", answer])).toBe(right),
);

test("DF-11: with every choice closed, the game waits only if the captain can rest", () => {
  const shut = (stamina, rest, condition = "days > 0") =>
    reading(
      book({
        a: { rest, do: [{ add: { stamina } }], choices: [{ id: "a", text: "", if: condition }] },
      }),
    );
  const day = { type: "rest", days: 1 };
  expect(shut(-1, true).when(day).view().choices[0].status).toBe("open");
  for (const stuck of [shut(0, true), shut(-1, false), shut(-1, true, "days > 1").when(day)])
    stuck.thenRefused("no-choice");
  const faulty = shut(-1, true, "1 / (1 - days) > 0");
  expect(dispatch(faulty.game, day).reasons).toMatchObject([
    { code: "bad-amount", params: { at: "a.choices" } },
  ]);
});

test("DF-14: the voyage lists each arrival once, and a route goes both ways and nowhere else", () => {
  const place = { name: "", x: 0, y: 0 };
  const routes = [
    { from: "p", to: "q", days: 3 },
    { from: "q", to: "r" },
  ];
  const map = { places: { p: place, q: place, r: place }, routes };
  const sailing = (...places) =>
    reading(book({ a: { place: "p", do: places.map((sail) => ({ sail })), end: "win" } }, { map }));
  const { story, sheet } = sailing("p", "q", "q", "r", "q", "p").state;
  expect([story.voyage, sheet.counters.days]).toEqual([["p", "q", "r", "q", "p"], 6]);
  sailing("r").thenRefused("no-route", "DF-14");
  sailing("q", "r", "p").thenRefused("no-route", "DF-14");
});

test("the table is told what each roll is for", () => {
  const side = (fighter) => ({ enemies: [fighter], allies: [fighter], rounds: 1 });
  const steps = [
    { luck: {} },
    { check: { roll: "1d6", under: "1d6" } },
    { table: { roll: "1d6", rows: [{ on: "1+" }] } },
    { add: { gold: "1d6" } },
    { signal: "s", with: { size: "1d6" } },
    { duel: { ...side({ skill: 0, stamina: 9 }), onHit: [{ harm: "1d6" }] } },
    { battle: side({ strike: 0, strength: 9 }) },
    { ask: { text: "", into: "gold", min: "1d6", max: "1d6" } },
  ];
  const content = book({ a: { do: steps, end: "win" } }, { captain: CAPTAIN });
  let game = createGame(df16, { content }, { dice: { source: "table" } });
  const purposes = [{ type: "start" }, attack, attack].map((command) => {
    const asked = [];
    let result = dispatch(game, command);
    for (
      ;
      result.status === "needs-dice";
      result = result.pending.supply(Array(result.request.count).fill(1))
    )
      asked.push(result.request.purpose);
    game = result.game;
    return asked.join();
  });
  expect(purposes).toEqual([
    "luck test,target,check,table,gold,size",
    "enemy,captain,enemy,ally,harm",
    "enemy,crew,enemy,ally,min,max",
  ]);
  expect(game.state.prompt).toMatchObject({ kind: "number", min: 1, max: 1 });
});

test.each([
  [{ ask: { text: "", into: "gold", min: 2, max: 1 } }, "no-number", { min: 2, max: 1 }],
  [{ table: { roll: 3, rows: [{ on: "1..2" }, { on: "4+" }] } }, "table-gap", { total: 3 }],
  [{ return: true }, "nothing-noted", {}],
  [{ add: { gold: "1 / slaves" } }, "bad-amount", { problem: expect.stringMatching(/zero/) }],
])("%j is a fault that names its place", (step, code, params) => {
  const content = book({ a: { do: [step, { note: "b" }], goto: "b" }, b: { end: "win" } });
  expect(dispatch(createGame(df16, { content }), { type: "start" }).reasons).toMatchObject([
    { code, fault: true, params: { at: "a.do.0", ...params } },
  ]);
});

test("a step that changes nothing leaves no event", () => {
  const idle = [
    { set: { alarm: false, gold: 20 } },
    { add: { stamina: 1 } },
    { modify: { attack: 0 } },
  ];
  expect(running(idle, { flags: ["alarm"] }).events.map(({ type }) => type)).toEqual([
    "captain-made",
    "section-entered",
    "choices-offered",
  ]);
});

test.each([
  [{ add: { stamina: -99 } }, "DF-4"],
  [{ add: { crewStrength: -99 } }, "DF-4"],
  [{ add: { days: 99 } }, "DF-15"],
  [{ end: "wager" }, "DF-15"],
  [{ end: "win" }, null],
])("after %j, the game is over under %s", (step, rule) => {
  const view = running([step], { wager: { rivalBooty: 0 } }).view();
  expect(df16.validate(view, attack)).toMatchObject([{ code: "game-over", rule }]);
});

test("a check names its score, and a fraction that rounds to nothing is a plain 0", () => {
  const steps = [{ check: { roll: "-1 / 2", under: "skill" } }];
  expect(running(steps).events.find(({ type }) => type === "check-rolled")).toMatchObject({
    score: "skill",
    total: 0,
  });
});
