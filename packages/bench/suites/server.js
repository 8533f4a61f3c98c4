// 200 skirmishes at once on two processes of the multiplayer example, with Redis and real sockets.
// GAMES and COMMANDS (in each game) make it smaller.
import { ok } from "node:assert";
import { spawnSync } from "node:child_process";
import { createStore, verifyRecord } from "@pirate/core";
import { botDice } from "@pirate/core/bots";
import { skirmish, whoseTurn } from "@pirate/skirmish";
import { smartBot } from "@pirate/skirmish/bots";
import { register } from "tsx/esm/api";
import { median, report } from "../harness.js";

if (spawnSync("redis-server", ["--version"]).error) {
  console.error("This suite needs redis-server.");
  process.exit(1);
}

register();
const set = await import("../../../examples/multiplayer/src/processes.fixture.ts");
const { connect, openGame, takeSeat } = await import("@pirate/example-multiplayer/client");

const [GAMES, COMMANDS] = [Number(process.env.GAMES || 200), Number(process.env.COMMANDS || 40)];
const connections = [];
let drops = 0;

/** One player comes in by each process, and the first decides which hosts the game. */
async function seated(servers) {
  const game = await openGame(servers[0].url, { content: "buried-chest" });
  const stores = [];
  for (const { url } of servers) {
    const onLine = (online) => (drops += Number(!online));
    connections.push(await connect(url, await takeSeat(url, game), { onLine }));
    stores.push(createStore(connections.at(-1)));
  }
  return { game, stores };
}

/** Both have heard of a command once they have as many events, since no bot whispers. */
function inStep(stores, events) {
  return Promise.all(
    stores.map(async (store) => {
      let stop;
      await new Promise((resolve) => {
        stop = store.subscribe((snapshot) => snapshot.events.length >= events && resolve());
      });
      stop();
    }),
  );
}

/** Gives the milliseconds from each command to its answer. `pause` comes before each. */
async function play({ stores }, dice, commands, pause) {
  const [bot, waits] = [smartBot(), []];
  while (waits.length < commands && stores[0].getSnapshot().outcome === null) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, 2 * pause * Math.random()));
    const [seat] = whoseTurn(stores[0].getSnapshot().view);
    const store = stores.find((one) => one.getSnapshot().view.viewer === seat);
    const command = bot(store.getSnapshot().view, dice);
    const sent = performance.now();
    const reply = await store.send(command);
    waits.push(performance.now() - sent);
    ok(reply.status === "done", reply.reasons?.[0].message);
    await inStep(stores, store.getSnapshot().events.length);
  }
  return waits;
}

try {
  const env = { REDIS_URL: (await set.startRedis()).url, GAMES_DIR: set.newFolder() };
  const servers = await Promise.all([set.startServer(env), set.startServer(env)]);
  const games = [];
  while (games.length < GAMES) games.push(await seated(servers.reverse()));

  for (const [title, pause] of [
    ["a command a second in each", 1000],
    ["as fast as they are answered", 0],
  ]) {
    const [dice, start] = [botDice(pause), performance.now()];
    const played = await Promise.all(games.map((game) => play(game, dice, COMMANDS / 2, pause)));
    const waits = played.flat().sort((a, b) => a - b);
    console.log(`\n${GAMES} games on two processes, ${title} (${waits.length} commands)`);
    report("  Commands a second", (1000 * waits.length) / (performance.now() - start));
    report("  Median ms to an answer", median(waits));
    report("  99th percentile, in ms", waits[Math.ceil(0.99 * waits.length) - 1]);
  }
  report("\nLines dropped", drops, { atMost: 0 });
  for (const { game } of games) ok(verifyRecord(skirmish, servers[0].record(game)).ok);
} finally {
  for (const connection of connections) connection.close();
  await set.cleanUp();
}
