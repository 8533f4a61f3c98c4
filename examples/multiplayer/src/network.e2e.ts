import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { connect, openGame, takeSeat } from "./client.js";
import * as set from "./server.fixture.js";

const { expectInStep, seatTwo, sit, startRelay, startServer, until, TWO_CREWS } = set;
afterAll(set.cleanUp);

const whisper = { type: "whisper", to: "bart", text: "ahoy" };
const whispersIn = (record) => record.split('"command":{"type":"whisper"').length - 1;

describe("a bad network", () => {
  let server;
  beforeAll(async () => void (server = await startServer()));

  /** A game under way, with Anne behind a relay. */
  async function relayed(options) {
    const relay = await startRelay(server.url);
    const game = await openGame(server.url, TWO_CREWS);
    const ticket = await takeSeat(server.url, game);
    const bart = await sit(server.url, await takeSeat(server.url, game));
    await bart.send({ type: "start" });
    const anne = await sit(relay.url, ticket, options);
    onTestFinished(() => [anne, bart].forEach(({ connection }) => connection.close()));
    return { relay, game, anne, bart };
  }

  test("by default, a client that only waits notices a silent line within 15 s", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const { relay, anne } = await relayed();
    relay.lose("up", "down");
    vi.advanceTimersByTime(8000);
    expect(anne.online).toBe(true);
    vi.advanceTimersByTime(7000);
    expect(anne.online).toBe(false);
  });

  test("it rejoins, though its first tries are lost too, and hears what it missed", async () => {
    const { relay, game, anne, bart } = await relayed({ heartbeat: 300, timeout: 6000 });
    relay.lose("up", "down");
    await bart.send({ ...whisper, to: "anne" });
    await until(() => expect(anne.online).toBe(false));
    await until(() => expect(relay.lost()).toContain("POST /matchmake"));
    relay.mend();
    await until(() => expect(anne.online).toBe(true));
    expectInStep(server.record(game), [anne, bart]);
    expect(anne.view().letters).toHaveLength(1);
  });

  test.each([
    ["request", "up"],
    ["answer", "down"],
  ])("a command whose %s is lost is sent again, and played once", async (_, way) => {
    const { relay, game, anne } = await relayed({ heartbeat: 300 });
    relay.lose(way);
    const sent = anne.send(whisper);
    await until(() => expect(anne.online).toBe(false));
    relay.mend();
    expect(await sent).toEqual({ status: "done" });
    expect(whispersIn(server.record(game))).toBe(1);
    expect(anne.view().letters).toHaveLength(1);
  });

  test("a request with no serial is never sent twice", async () => {
    const { relay, game, anne } = await relayed({ heartbeat: 300 });
    relay.lose("down");
    const sent = anne.connection.request({ type: "command", command: whisper });
    await expect(sent).rejects.toThrow("dropped");
    relay.mend();
    await until(() => expect(anne.online).toBe(true));
    expect(whispersIn(server.record(game))).toBe(1);
  });

  test("a request times out", async () => {
    const { relay, anne } = await relayed();
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    relay.lose("up");
    const sent = anne.send(whisper);
    vi.advanceTimersByTime(30_000);
    await expect(sent).rejects.toThrow("did not answer in time");
  });

  test.each([
    ["seat-1", 403, "This token is for no seat in this game."],
    ["", 404, "This server has no such game."],
  ])("a ticket that is no longer good stops, with its reason (%#)", async (file, code, message) => {
    const { game, anne } = await seatTwo(server.url);
    rmSync(join(server.folder, game, file), { recursive: true });
    await until(() => expect(anne.reason).toMatchObject({ code, message }));
    expect(anne).toMatchObject({ online: false, drops: 1 });
    await expect(anne.send({ type: "start" })).rejects.toThrow(message);
  });
});

describe("limits", () => {
  let server;
  beforeAll(async () => {
    const limits = { REQUEST_LIMIT: "3/600", GAME_LIMIT: "2/600", JOIN_LIMIT: "5/600" };
    server = await startServer({ ...limits, BEHIND_PROXY: "1" });
  });

  test("refuse one connection's requests and one address's games and joins, and say so", async () => {
    const { game, anne, bart } = await seatTwo(server.url, server.url, { heartbeat: 600_000 });
    await anne.send({ type: "start" });
    const replies = [await anne.send(whisper), await anne.send(whisper), await anne.send(whisper)];
    expect(replies.map(({ status }) => status)).toEqual(["done", "done", "refused"]);
    expect(replies[2].reasons).toMatchObject([
      { code: "too-many-requests", message: expect.stringMatching(/try again in \d+ s\.$/) },
    ]);
    expect(whispersIn(server.record(game))).toBe(2);
    expect(await bart.send({ ...whisper, to: "anne" })).toEqual({ status: "done" });

    await openGame(server.url, TWO_CREWS);
    await expect(openGame(server.url, TWO_CREWS)).rejects.toThrow(/^Too many new games.*in \d+ s/);
    await sit(server.url, { game });
    await expect(connect(server.url, { game })).rejects.toThrow(/^Too many joins/);
  });

  test("count by the address that a proxy saw", async () => {
    const statuses = [];
    for (const forwarded of ["a, anne", "b, anne", "c, anne", "anne, bart"]) {
      const init = { body: JSON.stringify(TWO_CREWS), headers: { "x-forwarded-for": forwarded } };
      statuses.push((await fetch(`${server.url}/games`, { method: "POST", ...init })).status);
    }
    expect(statuses).toEqual([200, 200, 429, 200]);
  });

  test("that cannot be read stop the server", async () => {
    await expect(startServer({ GAME_LIMIT: "many" })).rejects.toThrow(
      'GAME_LIMIT is a count and seconds, such as 30/60, not "many".',
    );
  });
});
