import { createGame, dispatch } from "@pirate/core";
import { df16 } from "@pirate/df16";
import { seededDice } from "@pirate/dice";
import { captain, sum } from "../duels.js";
import { compare, report } from "../harness.js";
import { loadPeer } from "../peers/load.js";

process.env.NODE_ENV = "production";
const { Client } = await loadPeer("boardgame.io/dist/cjs/client.js");

const attack = { type: "attack" };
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
  { units: ROUNDS, unit: "rounds", sampleMs: 200 },
);
report("Times boardgame.io's rate", duels.speedup("pirate", "boardgame.io"), { atLeast: 5 });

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

const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed);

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
  { units: ROUNDS, unit: "rounds", sampleMs: 200 },
);
report("Times the cost at 100,000", ages.speedup("1,000 commands in", "100,000 in"), {
  atMost: 1.5,
});

const [short, long] = [bytesEach(50, 900), bytesEach(1, 100_000)];
report("Bytes kept for each command", long);
report("Times as many at 100,000 as at 1,000", long / short, { atMost: 1.5 });
