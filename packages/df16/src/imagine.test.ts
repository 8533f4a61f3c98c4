import { view } from "@pirate/core";
import { playGame, searchBot, simulate } from "@pirate/core/bots";
import { conformance } from "@pirate/core/testing";
import { seededDice } from "@pirate/dice";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { smallBooks } from "./analysis/books.fixture.js";
import { randomBot, searchGuide, smartBot } from "./bots/index.js";
import { book, choose, companion, reading } from "./games.fixture.js";
import { df16 } from "./index.js";

const publicOf = (content) => df16.publicContent(df16.checkContent(content).value);
const imagined = (scene, content) => df16.imagine(scene.view(), publicOf(content), seededDice(0));
const choice = (id, more) => ({ id, text: "", ...more });

/** The open part of this book speaks of everything that lies behind its riddle. */
const sphinx = (answer, name) =>
  book(
    {
      gate: {
        choices: [
          choice("ask", {
            once: true,
            do: [{ riddle: { text: "?", answers: [answer], right: [{ goto: "vault" }] } }],
          }),
          choice("show", { if: "has(key)", do: [{ lose: "pearl" }, { return: true }] }),
          choice("boast", { if: "visited(vault) and wise and has(pearl)", hidden: true }),
          choice("mock", { if: "guard.stamina < 3", hidden: true }),
          choice("leave", { do: [{ set: { gone: true } }], goto: "road" }),
        ],
      },
      vault: {
        text: name,
        do: [
          { note: "road" },
          { gain: "key" },
          { gain: "pearl" },
          { set: { wise: true, [name]: true } },
        ],
        choices: [choice("back", { goto: "gate" }), choice("fight", { goto: "den" })],
      },
      den: { do: [{ duel: { enemies: ["guard"] } }], goto: "gate" },
      road: { do: [{ duel: { enemies: [{ skill: 7, stamina: 4 }] } }], end: "win" },
    },
    {
      items: { key: { name: "Key" }, pearl: { name, modifiers: { attack: 1 } } },
      flags: ["wise", "gone", name],
      enemies: { guard: { name, skill: 5, stamina: 4 } },
    },
  );
const content = sphinx("echo", "mermaid");

describe("the public content", () => {
  test("is an adventure, and its own public content", () => {
    const open = publicOf(content);
    expect(df16.checkContent(open).problems).toEqual([]);
    expect(publicOf(open)).toEqual(open);
  });

  test("keeps an enemy whom only its prose speaks of", () => {
    const { gate } = content.sections;
    const sections = {
      ...content.sections,
      gate: { text: "{guard.stamina}", choices: gate.choices.slice(0, 1) },
    };
    const open = publicOf({ ...content, markup: "markdown", sections });
    expect(df16.checkContent(open).problems).toEqual([]);
  });

  test("passes the checks for any book, and covers all that a reader meets who fails its riddle", () => {
    const riddle = { text: "", answers: ["echo"], wrong: [{ end: "lose" }] };
    for (const small of fc.sample(smallBooks, { seed: 1, numRuns: process.env.SOAK ? 2000 : 40 })) {
      const b = { ...small.sections.b, do: [{ riddle }, ...(small.sections.b.do ?? [])] };
      const content = { ...small, sections: { ...small.sections, b } };
      if (!df16.checkContent(content).ok) continue;
      const [open, random] = [publicOf(content), randomBot()];
      expect(df16.checkContent(open).problems).toEqual([]);
      const bot = (seen, dice) => {
        expect(df16.imagine(seen, open, dice)).toBeDefined();
        return random(seen, dice);
      };
      playGame(df16, { content }, { bot, seed: 1, maxCommands: 30 });
    }
  });

  test("is the same for books that differ only behind a riddle", () => {
    expect(publicOf(content)).toEqual(publicOf(sphinx("tide", "grotto")));
    expect(JSON.stringify(publicOf(content))).not.toMatch(/echo|mermaid|"den"/);
  });
});

test.each(conformance(df16, { content }).filter(({ name }) => /imagine|score/.test(name)))(
  "$name",
  ({ run }) => expect(run).not.toThrow(),
);

test("nothing is imagined behind a riddle, or with what was found there", () => {
  const asked = reading(content).when(choose("ask"));
  expect(imagined(asked, content).state).toEqual(asked.state);
  const inside = asked.when({ type: "answer", text: "echo" });
  const beyond = [inside, inside.when(choose("fight")), inside.when(choose("back"))];
  expect(beyond.map((scene) => imagined(scene, content))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  const bot = searchBot(df16, publicOf(content), searchGuide(content));
  for (const scene of beyond)
    expect(df16.validate(scene.view(), bot(scene.view(), seededDice(1)))).toEqual([]);
});

test.each([null, 12])("a companion is imagined with its limit of %j days", (dayLimit) => {
  for (const deadline of ["inclusive", "exclusive"]) {
    const { game } = companion({}, { deadline }, { dayLimit });
    expect(df16.imagine(view(game, "captain"), null, seededDice(0)).context.setup).toEqual({
      dayLimit,
    });
  }
});

test("a win scores 1, a loss 0, and a wounded captain less than a whole one", () => {
  const ended = (end) => df16.score(reading(book({ a: { end } })).state, "captain");
  expect([ended("win"), ended("lose")]).toEqual([1, 0]);
  const hurt = companion().after({ type: "score-changed", score: "stamina", by: -9, to: 9 });
  expect([hurt, companion()].map(({ state }) => df16.score(state, "captain"))).toEqual([
    0.375, 0.5,
  ]);
});

test("the search sees that days spent early are missed at the end, where the smart bot does not", () => {
  const leg = (next) => ({ choices: [choice("on", { goto: next })] });
  const voyage = book(
    {
      port: {
        choices: [
          choice("loiter", { do: [{ add: { days: 6, gold: 50 } }], goto: "a" }),
          choice("sail", { goto: "a" }),
        ],
      },
      ...{ a: leg("b"), b: leg("c"), c: leg("reef") },
      reef: {
        choices: [
          choice("dive", { do: [{ add: { days: 6, gold: 100 } }], goto: "end" }),
          choice("pass", { goto: "end" }),
        ],
      },
      end: { end: "wager" },
    },
    { wager: { days: 10, rivalBooty: 100, slaveValue: 1 } },
  );
  const wins = (bot) =>
    simulate(df16, { content: voyage }, { bot, games: 5, seed: 1 }).outcomes.win;
  expect(wins(searchBot(df16, publicOf(voyage), searchGuide(voyage)))).toBe(5);
  expect(wins(smartBot(voyage)) ?? 0).toBeLessThan(5);
});

describe("the search practises the game that is played", () => {
  const gamble = (atMost) => ({
    do: [{ check: { roll: "1d6", atMost, pass: [{ end: "win" }] } }],
    goto: "lost",
  });
  const riddle = { text: "?", answers: ["echo"], right: [{ goto: "vault" }] };
  const city = book(
    {
      road: { choices: [choice("city", { goto: "gate" }), choice("toss", gamble(2))] },
      gate: {
        choices: [
          choice("back", { goto: "lost" }),
          choice("pay", { if: "gold >= 50 or has(pass)", goto: "won" }),
          choice("sneak", gamble(1)),
        ],
      },
      lost: { do: [{ riddle }], end: "lose" },
      vault: { choices: [choice("out", { goto: "won" })] },
      won: { end: "win" },
    },
    { items: { pass: { name: "A pass" } } },
  );

  test.each([
    [{ options: { startingGold: 50 } }],
    [{ setup: { from: { section: "road", items: ["pass"] } } }],
    [{ setup: { from: { section: "vault" } } }],
  ])("and so takes the sure way under %j", (start) => {
    const bot = searchBot(df16, publicOf(city), searchGuide(city, start));
    const how = { bot, games: 10, seed: 1, options: start.options };
    expect(simulate(df16, { content: city, ...start.setup }, how).outcomes).toEqual({ win: 10 });
  });
});

test("a captain who goes round in circles stops searching, until the next game", () => {
  const riddle = { text: "?", answers: ["rum"], right: [{ end: "win" }] };
  const hall = book({
    hall: { choices: [choice("door", { goto: "door" }), choice("look", { goto: "hall" })] },
    door: { do: [{ riddle }], goto: "hall" },
  });
  const guide = searchGuide(hall);
  const playoutsIn = (maxCommands) => {
    const evaluate = vi.fn(guide.evaluate);
    const bot = searchBot(df16, publicOf(hall), {
      ...guide,
      evaluate,
      playouts: 2,
      maxCommands: 5,
    });
    playGame(df16, { content: hall }, { bot, seed: 1, maxCommands });
    return evaluate.mock.calls.length;
  };
  const first = playoutsIn(100);
  expect(first).toBeGreaterThan(0);
  expect(playoutsIn(1000)).toBe(first);
});

test("a fight is imagined though it may return to a section that only a riddle notes", () => {
  const duel = { enemies: [{ skill: 7, stamina: 4 }], onWound: [{ return: true }] };
  const riddle = { text: "?", answers: ["echo"], right: [{ note: "deck" }] };
  const content = book({ deck: { do: [{ duel }, { riddle }], end: "win" } });
  const scene = reading(content);
  expect(imagined(scene, content).state).toEqual(scene.state);
});

test("a fight is imagined though one of its effects has a step that never runs", () => {
  const onHit = [{ end: "lose" }, { add: { gold: 1 } }];
  const duel = { enemies: [{ skill: 7, stamina: 4 }], onHit };
  const content = book({ deck: { do: [{ duel }], end: "win" } });
  const scene = reading(content);
  expect(scene.view().effects.onHit).toEqual([{ end: "lose" }]);
  expect(imagined(scene, content).state).toEqual(scene.state);
});
