import { createGame, dispatch, prepareContent, randomInteger } from "@pirate/core";
import { verifyRecord, writeRecord } from "@pirate/core";
import { botDice, randomBot, simulate } from "@pirate/core/bots";
import { df16 } from "@pirate/df16";
import { seededDice } from "@pirate/dice";
import { Compiler } from "inkjs/full";
import { ok } from "node:assert";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { compare, report } from "../harness.js";

process.env.NODE_ENV = "production";
const { Client } = createRequire(import.meta.url)("boardgame.io/client");

const captain = { skill: 9, stamina: 999, luck: 9, crewStrike: 9, crewStrength: 12 };
const attack = { type: "attack" };
const sum = (dice, count) => dice.roll({ count, sides: 6, purpose: "" }).reduce((a, b) => a + b);
const play = (game, ...commands) => commands.reduce((now, one) => dispatch(now, one).game, game);
const duel = { type: "duel", enemies: [{ skill: 9, stamina: 999 }] };
const opened = play(createGame(df16, { captain }, { seed: 1 }), { type: "start" });

const ROUNDS = 300;
const rounds = new Array(ROUNDS).fill(attack);
const fighting = play(opened, duel);

function boardgame() {
  const dice = seededDice(1);
  const moves = {
    attack({ G }) {
      const [theirs, ours] = [sum(dice, 2) + 9, sum(dice, 2) + 9];
      if (ours !== theirs) G[ours > theirs ? "enemy" : "captain"] -= 2;
    },
  };
  const client = Client({
    game: { setup: () => ({ captain: 999, enemy: 999 }), moves },
    debug: false,
  });
  client.start();
  for (let round = 0; round < ROUNDS; round++) client.moves.attack();
  client.stop();
  return { ...client.getState().G };
}

const duels = await compare(
  `${ROUNDS} rounds of a duel, validated, frozen and logged`,
  {
    pirate() {
      const { sheet, fight } = play(fighting, ...rounds).state;
      return { captain: sheet.scores.stamina, enemy: fight.enemies[0].stamina };
    },
    "boardgame.io": boardgame,
  },
  { units: ROUNDS, unit: "rounds" },
);
report("Times boardgame.io's rate", duels.speedup("pirate", "boardgame.io"), { atLeast: 10 });

/** A game of about that many commands, with a fresh duel in hand. */
function aged(commands) {
  let game = opened;
  while (game.steps < commands) {
    game = play(
      game,
      duel,
      ...rounds,
      { type: "stop-fight" },
      { type: "change", by: { stamina: 999 } },
    );
  }
  return play(game, duel);
}

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const heap = () => (collect(), process.memoryUsage().heapUsed);

/** The bytes that so many games of that age hold, for each of their commands. */
function bytesEach(games, commands) {
  const before = heap();
  const kept = Array.from({ length: games }, () => aged(commands));
  return (heap() - before) / kept.reduce((total, { steps }) => total + steps, 0);
}

const [young, old] = [aged(900), aged(100_000)];
const ages = await compare(
  "The same, late in a long game",
  {
    "1,000 commands in": () => play(young, ...rounds).steps - young.steps,
    "100,000 in": () => play(old, ...rounds).steps - old.steps,
  },
  { units: ROUNDS, unit: "rounds" },
);
report("Times the cost at 100,000", ages.speedup("1,000 commands in", "100,000 in"), {
  atMost: 1.5,
});

const [short, long] = [bytesEach(50, 900), bytesEach(1, 100_000)];
report("Bytes kept for each command", long);
report("Times as many at 100,000 as at 1,000", long / short, { atMost: 1.5 });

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

const ends = ({ steps, state: { sheet } }) => [
  steps.length - 1,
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
report("Times inkjs's rate", books.speedup("pirate", "inkjs"), { atLeast: 40 });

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
report("Times a bare parse", replays.speedup("JSON.parse", "pirate"), { atMost: 3 });
