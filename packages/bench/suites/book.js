import { prepareContent, randomInteger, verifyRecord, writeRecord } from "@pirate/core";
import { botDice, randomBot, simulate } from "@pirate/core/bots";
import { df16 } from "@pirate/df16";
import { seededDice } from "@pirate/dice";
import { ok } from "node:assert";
import { captain, sum } from "../duels.js";
import { compare, report } from "../harness.js";
import { loadPeer } from "../peers/load.js";

const { Compiler } = await loadPeer("inkjs/full");

// One book in both formats: gold in most sections, a duel in every fifth, and two ways on.
const SECTIONS = 400;
const numbers = Array.from({ length: SECTIONS - 1 }, (_, at) => at + 1);
const ways = (n) =>
  [n + 1 + (n % 23), n + 2 + ((n * 7) % 47)].map((to) => `s${Math.min(to, SECTIONS)}`);
const section = (n) => ({
  text: `Section ${n}.`,
  rest: false,
  do: [n % 5 ? { add: { gold: "1d6" } } : { duel: { enemies: [{ skill: 8, stamina: 10 }] } }],
  choices: ways(n).map((goto, way) => ({ id: `way${way}`, text: "Go on", goto })),
});
const content = prepareContent(df16, {
  ...{ kind: "adventure", format: 1, id: "book", title: "Book", start: "s1", captain },
  sections: {
    ...Object.fromEntries(numbers.map((n) => [`s${n}`, section(n)])),
    [`s${SECTIONS}`]: { end: "win" },
  },
});
const story = new Compiler(`
EXTERNAL dice(count)
VAR gold = 20
VAR stamina = 999
-> s1
=== duel(foe)
+ [Attack]
- ~ temp theirs = dice(2) + 8
~ temp ours = dice(2) + 9
{ ours > theirs:
  ~ foe -= 2
}
{ ours < theirs:
  ~ stamina -= 2
}
{ foe > 0: -> duel(foe) }
->->
${numbers
  .map((n) => {
    const choices = ways(n).map((to) => `+ [Go on] -> ${to}`);
    return [
      `=== s${n}`,
      `Section ${n}.`,
      n % 5 ? "~ gold += dice(1)" : "-> duel(10) ->",
      ...choices,
    ].join("\n");
  })
  .join("\n")}
=== s${SECTIONS}
-> END
`).Compile();

const GAMES = 10;
let inkDice;
story.BindExternalFunction("dice", (count) => sum(inkDice, count), false);

function inkjs() {
  return Array.from({ length: GAMES }, (_, index) => {
    const chooser = botDice(`1/${index}`);
    inkDice = seededDice(`1/${index}`);
    story.ResetState();
    let choices = 0;
    for (story.ContinueMaximally(); story.currentChoices.length > 0; story.ContinueMaximally()) {
      story.ChooseChoiceIndex(randomInteger(chooser, 0, story.currentChoices.length - 1));
      choices++;
    }
    return [choices, story.variablesState.gold, story.variablesState.stamina];
  });
}

const bot = randomBot(df16);

function played(games, take) {
  const all = [];
  simulate(df16, { content }, { bot, games, seed: 1, onGame: (game) => all.push(take(game)) });
  return all;
}

const ends = ({ commands, state: { sheet } }) => [
  commands - 1,
  sheet.counters.gold,
  sheet.scores.stamina,
];
const books = await compare(
  `Random playthroughs of a ${SECTIONS}-section book`,
  { pirate: () => played(GAMES, ends), inkjs },
  {
    units: inkjs().reduce((total, [choices]) => total + choices, 0),
    unit: "choices",
    sampleMs: 100,
  },
);
report("Times inkjs's rate", books.speedup("pirate", "inkjs"), { atLeast: 30 });

const records = played(100, ({ game }) => writeRecord(game(), { shareContent: true }));
const lines = (text) => text.trimEnd().split("\n");
const commands = records.reduce((total, text) => total + lines(text).length - 1, 0);
const shared = { sharedContent: () => content };
const replays = await compare(
  `Verifying ${records.length} records of ${Math.round(commands / records.length)} commands that share that book`,
  {
    "JSON.parse": () =>
      records.map((text) => lines(text).map((line) => JSON.parse(line)).length - 1),
    pirate: () =>
      records.map((text) => {
        const verdict = verifyRecord(df16, text, shared);
        ok(verdict.finished);
        return verdict.commands;
      }),
  },
  { units: commands, unit: "commands", sampleMs: 100 },
);
report("Times a bare parse", replays.speedup("JSON.parse", "pirate"), { atMost: 2 });
