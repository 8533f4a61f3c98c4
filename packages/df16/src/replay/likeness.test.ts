import { coverageOf, createGame, dispatchOrThrow, loadRecord, rebaseRecord } from "@pirate/core";
import { verifyRecord, writeRecord } from "@pirate/core";
import { coveringGames } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { randomBot } from "../bots/index.js";
import { attack, book, CAPTAIN, choose } from "../games.fixture.js";
import { df16 } from "../index.js";
import { likeness } from "./index.js";

const rat = { skill: 1, stamina: 2 };
const cove = book(
  {
    quay: {
      do: [{ add: { gold: "1d4", days: "1d6", slaves: 1 } }],
      choices: [
        { id: "buy", text: "Buy", if: "gold >= 50" },
        { id: "bribe", text: "Bribe", if: "has(key)", hidden: true },
        { id: "go", text: "Go", once: true, do: [{ gain: "key" }], goto: "cave" },
      ],
    },
    cave: {
      rest: false,
      do: [
        { duel: { enemies: [rat, rat], together: true } },
        {
          if: "has(key)",
          then: [{ riddle: { text: "?", answers: ["tide"], right: [{ end: "win" }] } }],
        },
      ],
      end: "lose",
    },
  },
  { items: { key: { name: "Key" } }, captain: { ...CAPTAIN, skill: 20 } },
);

const second = { type: "attack", target: "cave.do.0:enemies:1" };
const commands = [{ type: "start" }, choose("go"), second, attack, { type: "answer", text: "" }];
const record = writeRecord(
  commands.reduce(
    (game, one) => dispatchOrThrow(game, one).game,
    createGame(df16, { content: cove }, { seed: 1 }),
  ),
);

function edit(change) {
  const content = JSON.parse(JSON.stringify(cove));
  change(content.sections, content);
  return { content, likeness };
}

const riddleIn = ({ cave }) => cave.do[1].then[0].riddle;

test.each([
  ["a condition deleted", 2, ({ quay }) => delete quay.choices[0].if],
  ["a price changed", 2, ({ quay }) => (quay.choices[0].if = "gold >= 51")],
  ["a hidden choice shown", 2, ({ quay }) => delete quay.choices[1].hidden],
  ["a barred choice removed", 2, ({ quay }) => quay.choices.shift()],
  ["rest allowed", 3, ({ cave }) => delete cave.rest],
  ["another answer", 5, (all) => (riddleIn(all).answers = ["wind"])],
  ["the right answer losing", 5, (all) => (riddleIn(all).right = [{ end: "lose" }])],
])("%s fails, though every event is the same", (_, line, change) => {
  expect(verifyRecord(df16, record, edit(change)).failure).toMatchObject({
    line,
    code: "different-offers",
  });
});

test.each([
  [
    "a say above a fight and a riddle",
    ({ cave }) => [cave.do[1].then, cave.do].forEach((list) => list.unshift({ say: "Hush" })),
  ],
  [
    "a say with a condition",
    ({ cave }) => cave.do.unshift({ if: "gold > 1", then: [{ say: "" }] }),
  ],
  ["a new choice", ({ quay }) => quay.choices.unshift({ id: "go-on", text: "Stay" })],
  [
    "a section of prose on the way",
    (all) => {
      all.path = { text: "A path", goto: "cave" };
      all.quay.choices[2].goto = "path";
    },
  ],
  ["the same answer in capitals", (all) => (riddleIn(all).answers = ["Tide"])],
  [
    "amounts in another order",
    ({ quay }) => (quay.do[0].add = { slaves: 1, days: "1d6", gold: "1d4" }),
  ],
])("%s passes", (_, change) => {
  expect(verifyRecord(df16, record, edit(change)).failure).toBeUndefined();
});

test("with no likeness, a choice that is unbarred fails and one that is new passes", () => {
  const verify = (change) => verifyRecord(df16, record, { content: edit(change).content }).ok;
  expect(verify(({ quay }) => delete quay.choices[0].if)).toBe(false);
  expect(verify(({ quay }) => quay.choices.push({ id: "cave", text: "Stay" }))).toBe(true);
});

test("a record whose keys were sorted still opens, but not one whose events were swapped", () => {
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const lines = record
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const written = (replacer?) =>
    lines.map((line) => `${JSON.stringify(line, replacer)}\n`).join("");
  expect(loadRecord(df16, written(sorted)).verified).toBe(true);
  lines[2].events.unshift(...lines[2].events.splice(1, 1));
  expect(verifyRecord(df16, written()).failure).toMatchObject({
    line: 3,
    code: "different-events",
  });
});

test("former ids pass, and rebasing carries the new ones into the record", () => {
  const text = JSON.stringify(cove)
    .replace(/cave/g, "grotto")
    .replace(/key/g, "latch")
    .replace('"go"', '"leave"');
  const [bare, content] = [JSON.parse(text), JSON.parse(text)];
  content.sections.grotto.formerly = ["cave"];
  content.sections.quay.choices[2].formerly = ["depart", "go"];
  content.items.latch.formerly = ["key"];
  expect(verifyRecord(df16, record, { content: bare, likeness }).ok).toBe(false);
  expect(verifyRecord(df16, record, { content, likeness })).toMatchObject({
    ok: true,
    renamed: true,
  });
  const { game, dropped, recordedParts } = rebaseRecord(df16, record, {
    content,
    likeness,
    coverage: true,
  });
  expect([dropped, recordedParts.choices, recordedParts.endings]).toEqual([
    0,
    ["quay.leave"],
    ["grotto.end"],
  ]);
  expect(verifyRecord(df16, writeRecord(game), { content: bare, likeness }).ok).toBe(true);
});

test.each([
  [["sections", "cave", "formerly"], ({ cave }) => (cave.formerly = ["quay"])],
  [
    ["sections", "quay", "choices", 1, "formerly"],
    ({ quay }) => (quay.choices[1].formerly = ["buy"]),
  ],
])("a former id that is in use is refused at %j", (path, change) => {
  expect(df16.checkContent(edit(change).content).problems).toMatchObject([
    { code: "duplicate-id", path },
  ]);
});

test("coverage names what no game met, and a covering set takes both branches of a riddle", () => {
  const { choices, branches, endings } = coverageOf([
    verifyRecord(df16, record, { likeness, coverage: true }),
  ]);
  expect(choices).toEqual({ met: 1, total: 3, missing: ["quay.buy", "quay.bribe"] });
  expect(branches.missing.toSorted()).toEqual(["cave.do.1.else", "cave.do.1.then.0.riddle.right"]);
  expect(endings.missing).toEqual(["cave.do.1.then.0.riddle.right.0"]);

  const search = { games: 30, seed: 1, bot: randomBot(), likeness };
  const { games, coverage } = coveringGames(df16, { content: cove }, search);
  expect([games.length, coverage.branches.missing, coverage.endings.missing]).toEqual([
    2,
    ["cave.do.1.else"],
    [],
  ]);
});
