import { readFileSync } from "node:fs";
import { join } from "node:path";
import { verifyRecord } from "@pirate/core";
import { skirmish } from "@pirate/skirmish";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openGame, takeSeat } from "./client.js";
import * as set from "./server.fixture.js";

const { expectInStep, nextUp, play, seatTwo, sit, startServer, until, TWO_CREWS } = set;
afterAll(set.cleanUp);

describe("two processes with Redis", () => {
  let redis, first, second;
  beforeAll(async () => {
    redis = await set.startRedis();
    const env = { REDIS_URL: redis.url, GAMES_DIR: set.newFolder() };
    [first, second] = await Promise.all([startServer(env), startServer(env)]);
  });

  const fileOf = (game, name) => readFileSync(join(first.folder, game, name), "utf8");
  const leaving = (...players) =>
    onTestFinished(() => players.forEach(({ connection }) => connection.close()));

  test("open one room for a game that both are asked for at once", async () => {
    const game = await openGame(first.url, TWO_CREWS);
    const tickets = [await takeSeat(first.url, game), await takeSeat(second.url, game)];
    const players = await Promise.all([sit(first.url, tickets[0]), sit(second.url, tickets[1])]);
    leaving(...players);
    await play(players, 5);
    expectInStep(first.record(game), players);
  });

  test("keep a game's one owner when Redis restarts empty", async () => {
    const { game, anne, bart } = await seatTwo(first.url);
    await play([anne, bart], 10);
    const room = fileOf(game, "writer");
    await redis.kill();
    const watcher = await sit(first.url, { game });
    leaving(watcher);
    await play([anne, bart, watcher], 3);
    redis = await redis.restart();
    // Until both are back, each takes the other for dead.
    await until(async () => {
      const { connection } = await sit(second.url, { game: await openGame(second.url, TWO_CREWS) });
      connection.close();
      expect(connection.servers()).toContain(first.url);
    });

    const mover = await nextUp([anne, bart]);
    mover.connection.close();
    const players = [await sit(second.url, mover.ticket), mover === anne ? bart : anne];
    leaving(...players);
    await play(players, 10);
    expectInStep(first.record(game), players);
    expect([fileOf(game, "writer"), players[1].drops]).toEqual([room, 0]);
  });

  test("move a game from one that is frozen, which gives it up as it wakes", async () => {
    const { game, anne, bart } = await seatTwo(first.url, first.url, { heartbeat: 600_000 });
    bart.connection.close();
    first.child.kill("SIGSTOP");
    const moved = await sit(second.url, bart.ticket).finally(() => first.child.kill("SIGCONT"));
    leaving(anne, moved);
    await moved.send({ type: "start" });
    // Anne only waits, in a room where nothing more will happen.
    await until(() => expect(anne).toMatchObject({ drops: 1, online: true }));
    await play([anne, moved], 5);
    expectInStep(first.record(game), [anne, moved]);
    expect(`http://${fileOf(game, "owner")}`).toBe(second.url);
  });

  test("finish a game when its owner is killed: every client fails over at its first try", async () => {
    const { game, anne, bart } = await seatTwo(first.url, second.url);
    await play([anne, bart], 30);
    const [seen, saved] = [bart.getSnapshot(), first.record(game)];

    await first.kill();
    const watcher = await sit([first.url, second.url], { game });
    // Anne was given only the address of the first.
    for (const player of [anne, bart]) {
      await until(() => expect(player).toMatchObject({ drops: 1, online: true }));
    }
    expect(bart.getSnapshot()).toEqual(seen);
    expect(first.record(game)).toBe(saved);
    await play([anne, bart, watcher]);
    expectInStep(first.record(game), [anne, bart, watcher]);
    expect(verifyRecord(skirmish, first.record(game))).toMatchObject({ ok: true, finished: true });
  });
});

test("a room whose record another process has taken over acknowledges nothing more", async () => {
  const GAMES_DIR = set.newFolder();
  const [first, second] = await Promise.all([1, 2].map(() => startServer({ GAMES_DIR })));
  const { game, anne } = await seatTwo(first.url, second.url);
  const before = first.record(game);
  const start = anne.connection.request({ type: "command", command: { type: "start" } });
  await expect(start).rejects.toThrow(/dropped|is down/);
  expect(first.record(game)).toBe(before);
});
