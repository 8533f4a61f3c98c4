import { dispatch, loadRecord, verifyRecord } from "@pirate/core";
import { expect, test } from "vitest";
import { book, choose } from "../games.fixture.js";
import { df16 } from "../index.js";
import { analyse } from "./index.js";

const choice = (id, more = {}) => ({ id, text: "", ...more });
const to = (id, more = {}) => choice(id, { goto: id, ...more });
const add = (amounts) => [{ add: amounts }];
const won = { end: "win" };
const key = { items: { key: { name: "" } } };
const found = (sections, more, how) =>
  analyse(book(sections, more), how).map(
    ({ severity, code, path }) => `${severity} ${code} ${path.join(".")}`,
  );

test("a section that nothing leads to, and one that only it leads to", () => {
  expect(found({ a: won, lost: { goto: "beyond" }, beyond: won })).toEqual([
    "warning orphan-section sections.lost",
    "warning unreachable-section sections.beyond",
  ]);
});

test("a key behind its own door", () => {
  expect(
    found(
      {
        hall: { choices: [to("vault", { if: "has(key)" }), to("out")] },
        vault: { do: [{ gain: "key" }], goto: "hall" },
        out: won,
      },
      key,
    ),
  ).toEqual([
    "warning unreachable-choice sections.hall.choices.0.if",
    "warning unreachable-section sections.vault",
  ]);
});

test("a price that no one can pay, to the coin", () => {
  const shop = (price) => ({
    shop: {
      choices: [
        choice("dig", { once: true, do: add({ gold: "2d6" }) }),
        choice("buy", { if: `gold >= ${price}` }),
        to("out"),
      ],
    },
    out: won,
  });
  expect([found(shop(32)), found(shop(33))]).toEqual([
    [],
    ["warning unreachable-choice sections.shop.choices.1.if"],
  ]);
});

test("two things that can each be bought, but not both", () => {
  const buy = (item) =>
    choice(item, { if: "gold >= 15", do: [...add({ gold: -15 }), { gain: item }] });
  const sections = {
    shop: {
      choices: [
        buy("rope"),
        buy("hook"),
        choice("climb", { if: "has(rope) and has(hook)" }),
        to("out"),
      ],
    },
    out: won,
  };
  expect(found(sections, { items: { rope: { name: "" }, hook: { name: "" } } })).toEqual([
    "warning unreachable-choice sections.shop.choices.2.if",
  ]);
});

test("what only the best captain, or the rarest dice, can reach is not reported", () => {
  const check = { roll: "12d6", atLeast: 72, pass: [{ goto: "miracle" }] };
  const sections = {
    a: {
      do: [{ check }],
      choices: [
        to("hero", { if: "skill == 12 and stamina == 24 and luck == 12" }),
        to("god", { if: "skill > 12" }),
        to("out"),
      ],
    },
    ...{ miracle: won, hero: won, god: won, out: won },
  };
  expect(found(sections)).toEqual([
    "warning unreachable-choice sections.a.choices.1.if",
    "warning unreachable-section sections.god",
  ]);
});

test("being left with no choice is an error, with a record that stops just short of it", () => {
  const content = book({
    inn: { choices: [choice("drink", { if: "gold >= 8", do: add({ gold: -8 }) }), to("ferry")] },
    ferry: { choices: [to("out", { if: "gold >= 5" })] },
    out: won,
  });
  const [finding, ...others] = analyse(content);
  expect([finding, others]).toMatchObject([
    {
      severity: "error",
      code: "no-choice",
      message: expect.stringMatching(/"ferry".*drink → drink → ferry/),
    },
    [],
  ]);
  expect(verifyRecord(df16, finding.record).ok).toBe(true);
  expect(dispatch(loadRecord(df16, finding.record).game, choose("ferry")).reasons).toMatchObject([
    { code: "no-choice" },
  ]);
});

test("choices that between them cover every case are not a dead end", () => {
  const choices = [
    to("out", { if: "gold >= 30" }),
    choice("poor", { if: "gold < 30", goto: "out" }),
  ];
  expect(found({ a: { do: add({ gold: "3d6" }), choices }, out: won })).toEqual([]);
});

test("a loop with no way out, for one who came without the key", () => {
  const sections = (more) => ({
    hall: { choices: [choice("take", { once: true, do: [{ gain: "key" }] }), to("cell")] },
    cell: { choices: [to("yard", more)] },
    yard: { choices: [to("cell"), to("out", { if: "has(key)" })] },
    out: won,
  });
  const [finding] = analyse(book(sections({}), key));
  expect(finding).toMatchObject({
    severity: "error",
    code: "trapped",
    message: expect.stringContaining('"cell", "yard"'),
  });
  expect(loadRecord(df16, finding.record).game.state).toMatchObject({
    story: { section: "cell" },
    sheet: { items: [] },
  });
  // Where each turn of the loop costs a day, the deadline is a way out.
  expect(found(sections({ do: add({ days: 1 }) }), { ...key, wager: { rivalBooty: 0 } })).toEqual(
    [],
  );
});

test("a loop that can be left by trying again, or by working, is no trap", () => {
  const climb = choice("climb", {
    do: [{ check: { roll: "2d6", under: "skill", pass: [{ goto: "out" }] } }],
  });
  expect(found({ pit: { choices: [climb] }, out: won })).toEqual([]);
  expect(
    found({
      mine: {
        choices: [choice("dig", { do: add({ gold: 10 }) }), to("out", { if: "gold >= 100" })],
      },
      out: won,
    }),
  ).toEqual([]);
});

test("gaps and overlaps in a table", () => {
  const table = { roll: "2d6", rows: [{ on: 1 }, { on: "2..6" }, { on: "6..8" }, { on: "11+" }] };
  expect(analyse(book({ storm: { do: [{ table }], ...won } }))).toMatchObject([
    {
      severity: "error",
      code: "table-gap",
      message: expect.stringMatching(/"storm" has no row for 9\.\.10/),
      record: expect.any(String),
    },
    { code: "table-row-unused" },
    { code: "table-overlap", message: expect.stringContaining("6 in rows 2 and 3") },
  ]);
});

test("items and flags that are read but never given", () => {
  expect(
    found(
      { a: { do: [{ if: "has(key) or alarm" }, { set: { alarm: false } }], ...won } },
      { ...key, flags: ["alarm"] },
    ),
  ).toEqual([
    "warning item-never-given sections.a.do.0.if",
    "warning flag-never-given sections.a.do.0.if",
  ]);
});

test("a text that lacks a language of the others, but not a plain string", () => {
  const sections = {
    text: { text: "Ahoy", choices: [{ ...to("out"), text: { en: "Go" } }] },
    out: won,
  };
  expect(analyse(book(sections, { title: { en: "A", fr: "Un" } }))).toMatchObject([
    {
      code: "missing-translation",
      message: expect.stringContaining('choice "out" of section "text" lacks fr'),
    },
  ]);
});

test("a wager that cannot be won, when the rich way is too slow and the quick way too poor", () => {
  const sections = {
    a: { choices: [choice("raid", { do: add({ gold: 10, days: 4 }) }), to("out")] },
    out: { end: "wager" },
  };
  const against = (rivalBooty) => found(sections, { wager: { days: 12, rivalBooty } });
  expect([against(39), against(40)]).toEqual([[], ["error unwinnable sections.out.end"]]);
});

test("out of budget it says so, and raises no alarm", () => {
  const sections = {
    a: { choices: [choice("dig", { do: add({ gold: 1 }) }), to("out", { if: "gold == 5000" })] },
    out: won,
  };
  const codes = analyse(book(sections), { budget: 100 }).map(({ code }) => code);
  expect(new Set(codes)).toEqual(new Set(["not-checked"]));
});

test.each([
  ["gold + slaves * 5 >= 30", "gold+slaves*5 < 30"],
  ["skill > luck", "luck >= skill"],
])("%s and %s leave no case out", (first, second) => {
  const choices = [to("out", { if: first }), choice("other", { if: second, goto: "out" })];
  expect(found({ a: { do: add({ gold: "3d6" }), choices }, out: won })).toEqual([]);
});

test("a choice for a captain both strong and weak is reached", () => {
  const odd = choice("odd", {
    if: "stamina == 14 and crewStrength == 18 and skill == 12",
    goto: "out",
  });
  expect(found({ a: { choices: [odd, to("out")] }, out: won })).toEqual([]);
});

test("a fight that can be tried again is no trap", () => {
  const duel = { enemies: ["kraken"], rounds: 2, won: [won] };
  const enemies = { kraken: { skill: 9, stamina: 12 } };
  expect(found({ lair: { do: [{ duel }], choices: [to("lair")] } }, { enemies })).toEqual([]);
});

test("a fight that no game has won is left open, since options and effects may win it", () => {
  const lair = (skill) =>
    found(
      { lair: { do: [{ duel: { enemies: [{ skill, stamina: 20 }] } }], ...won } },
      {},
      { budget: 3000 },
    );
  expect([lair(21), lair(22)]).toEqual([[], ["warning not-checked sections"]]);
});

test("so is a fight that seems too short to be won", () => {
  const within = (terms) =>
    found(
      {
        a: {
          do: [{ duel: { enemies: [{ skill: 5, stamina: 12 }], won: [won], ...terms } }],
          end: "lose",
        },
      },
      {},
      { budget: 3000 },
    );
  const open = ["warning not-checked sections"];
  expect([{ rounds: 6 }, { rounds: 5 }, { firstHit: true }].map(within)).toEqual([[], open, open]);
});

test("a fight that can be neither won nor lost is never called fine", () => {
  const duel = { enemies: [{ skill: 30, stamina: 8 }], onWound: add({ stamina: 2 }) };
  const content = book({
    a: { choices: [to("out"), choice("spar", { do: [{ duel }] })] },
    out: won,
  });
  expect(analyse(content, { budget: 5000 })).toMatchObject([
    { code: "not-checked", message: expect.stringContaining("way out") },
  ]);
});

test("a division is a fault only where nothing guards it", () => {
  const sharing = (condition) =>
    found({
      a: {
        do: add({ gold: "10d6", slaves: "1d6 - 1" }),
        choices: [choice("share", { if: condition }), to("out")],
      },
      out: won,
    });
  expect(sharing("slaves > 0 and gold / slaves > 5")).toEqual([]);
  expect(sharing("gold / slaves > 5")).toEqual(["error bad-amount sections.a.choices"]);
});
