import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createStore, loadRecord, SPECTATOR, stepsOf, verifyRecord } from "@pirate/core";
import { botDice, nextMove } from "@pirate/core/bots";
import { darkside } from "@pirate/darkside";
import { smartBot as darksideBot } from "@pirate/darkside/bots";
import { df16 } from "@pirate/df16";
import { smartBot as df16Bot } from "@pirate/df16/bots";
import { skirmish } from "@pirate/skirmish";
import { smartBot as skirmishBot } from "@pirate/skirmish/bots";
import { afterAll, beforeAll, expect, test } from "vitest";
import { blocksOf, runBlock } from "../../../packages/e2e/manual.fixture.js";
import { openDatabase, startApi } from "./api.fixture.js";

const RULESETS = { df16, skirmish, darkside };
const ISLAND = { ruleset: "skirmish", content: "buried-chest" };
const COMPANION = { ruleset: "df16" };

const folder = mkdtempSync(join(tmpdir(), "pirate-api-"));
const file = join(folder, "games.db");
let db, first, second;
beforeAll(async () => {
  db = await openDatabase(file);
  first = await startApi(file);
  second = await startApi(file);
});
afterAll(async () => {
  await Promise.all([first?.kill(), second?.kill()]);
  db?.close();
  rmSync(folder, { recursive: true });
});

const codeOf = (answer) => answer.reasons?.[0].code;
const gold = (amount) => ({ type: "change", by: { gold: amount } });
const whisper = (to, text = "ahoy") => ({ type: "whisper", to, text });

/** A new game with every seat taken. Its calls go to each process in turn, unless one is named. */
async function open(asked) {
  const { game: id, seats, table } = await first.call("", null, asked);
  const tokens = {};
  for (const seat of seats)
    tokens[seat] = (await second.call(`/${id}/seats/${seat}`, null, {})).token;
  let calls = 0;
  const next = () => (calls++ % 2 ? first : second);
  const lines = db.prepare("SELECT line FROM lines WHERE game = ? ORDER BY n").pluck();
  const record = () => `${lines.all(id).join("\n")}\n`;
  const read = (seat, after = 0) => next().call(`/${id}?after=${after}`, tokens[seat]);
  const post = (seat, request, api = next()) => api.call(`/${id}/requests`, tokens[seat], request);
  const ask = async (seat, request) =>
    post(seat, { ...request, serial: (await read(seat)).serial });
  return {
    ...{ id, seats, tokens, record, read, post, ask },
    send: (seat, command) => ask(seat, { type: "command", command }),
    dice: (body?) => next().call(`/${id}/dice`, table, body),
    whole: () => loadRecord(RULESETS[asked.ruleset], record()).game,
  };
}

/** A client that asks only for what it has not seen. */
function follower(game, viewer) {
  let had = { events: [], messages: [], cursor: 0 };
  return async function expectInStep(whole = game.whole()) {
    const { kept, events, messages, ...rest } = await game.read(viewer, had.cursor);
    had = {
      ...rest,
      events: [...had.events.slice(0, kept), ...events],
      messages: [...had.messages.slice(0, kept), ...messages],
    };
    const { cursor } = had;
    expect(had).toEqual({ http: 200, cursor, ...createStore(whole, { viewer }).getSnapshot() });
    return events;
  };
}

test.each(blocksOf("examples/stateless-api/README.md"))("runs README.md:$line", async (block) => {
  expect(new URL(first.url).hostname).toBe("127.0.0.1");
  const code = block.code.replace("http://127.0.0.1:2580", first.url);
  expect(code).toContain(first.url);
  await runBlock({ ...block, code });
});

test.each([
  [{ ruleset: "df16", content: "short-crossing" }, df16Bot],
  [ISLAND, skirmishBot],
  [{ ruleset: "darkside", content: "dockside-ambush" }, darksideBot],
])("plays $content across two processes, and tells each viewer its own", async (asked, bot) => {
  const game = await open(asked);
  const followers = [...game.seats, SPECTATOR].map((viewer) => follower(game, viewer));
  const dice = botDice(1);
  for (let left = 12; left > 0; left--) {
    const whole = game.whole();
    for (const expectInStep of followers) await expectInStep(whole);
    const move = nextMove(whole, bot(), dice);
    if (!move) break;
    expect(await game.send(move.actor, move.command)).toEqual({ http: 200, status: "done" });
  }
  expect(game.whole().steps).toBeGreaterThan(2);
  expect(verifyRecord(RULESETS[asked.ruleset], game.record()).ok).toBe(true);
});

test("undoes and redoes past the checkpoint, and takes the events back", async () => {
  const game = await open(COMPANION);
  const expectInStep = follower(game, "captain");
  for (const command of [{ type: "start" }, gold(1), gold(2)]) await game.send("captain", command);
  await expectInStep();
  expect(await expectInStep()).toEqual([]);
  for (const types of [["undo"], ["undo", "redo"], ["undo"]]) {
    for (const type of types) expect((await game.ask("captain", { type })).status).toBe("done");
    await expectInStep();
  }
  expect(codeOf(await game.ask("captain", { type: "undo" }))).toBe("dice-rolled");
  await game.send("captain", gold(5));
  expect(await expectInStep()).toMatchObject([{ type: "counter-changed" }]);
});

test("reads no record while its checkpoint is good, and needs no checkpoint", async () => {
  const game = await open(COMPANION);
  await game.send("captain", { type: "start" });
  const swap = db.prepare("UPDATE lines SET line = replace(line, ?, ?) WHERE game = ? AND n = 1");
  swap.run("captain-made", "captain-lost", game.id);
  expect((await game.send("captain", gold(1))).status).toBe("done");
  const failed = await game.ask("captain", { type: "undo" });
  expect(failed).toEqual({ http: 500, error: expect.not.stringContaining("captain") });
  swap.run("captain-lost", "captain-made", game.id);

  for (const spoilt of ["NULL", "'{'", "replace(checkpoint, 'gold', 'lead')"]) {
    db.prepare(`UPDATE games SET checkpoint = ${spoilt} WHERE id = ?`).run(game.id);
    expect((await game.send("captain", gold(1))).status).toBe("done");
  }
  expect(game.whole().steps).toBe(5);
  await follower(game, "captain")();
});

test("nothing that a spectator is sent, its cursor included, betrays a whisper", async () => {
  const game = await open(ISLAND);
  await game.send("p1", { type: "start" });
  const before = await game.read(SPECTATOR);
  await game.send("p1", whisper("p2"));
  expect(await game.read(SPECTATOR)).toEqual(before);
  expect((await game.read("p2")).view.letters).toHaveLength(1);
});

test("plays a request once, however it races or is repeated", async () => {
  const game = await open(ISLAND);
  await game.send("p1", { type: "start" });
  const say = (seat, text, serial) =>
    game.post(seat, {
      type: "command",
      command: whisper(seat === "p1" ? "p2" : "p1", text),
      serial,
    });
  for (let serial = 1; serial <= 5; serial++) {
    const [a, b, again, other] = await Promise.all([
      ...["a", "b", "a"].map((text) => say("p1", text, serial)),
      say("p2", "c", serial - 1),
    ]);
    expect([codeOf(a), codeOf(b)].sort()).toEqual(["stale", undefined]);
    expect([again, other.status]).toEqual([a, "done"]);
  }
  expect((await say("p2", "c", 0)).status).toBe("done");
  expect(codeOf(await say("p2", "d", 0))).toBe("stale");
  expect(game.whole().steps).toBe(11);
});

test("takes the table's dice one roll at a time, in any process", async () => {
  const game = await open({ ...COMPANION, dice: "table" });
  const start = { type: "command", command: { type: "start" }, serial: 0 };
  expect(await game.post("captain", start)).toEqual({ http: 202, status: "needs-dice" });
  expect((await first.call(`/${game.id}/dice`, game.tokens.captain)).http).toBe(403);
  for (let due; (due = await game.dice()).roll;) {
    const { roll, count } = due;
    expect((await game.post("captain", start)).status).toBe("needs-dice");
    expect(codeOf(await game.dice({ roll, faces: [7] }))).toBe("bad-faces");
    const sixes = { roll, faces: new Array(count).fill(6) };
    const answers = await Promise.all([game.dice(sixes), game.dice(sixes)]);
    expect(answers.map(codeOf).sort()).toEqual(["other-roll", undefined]);
  }
  expect((await game.post("captain", start)).status).toBe("done");
  // DF-2: one die and 6, two dice and 12, one die and 6.
  const { scores } = (await game.read("captain")).view.sheet;
  expect(scores).toMatchObject({ skill: 12, stamina: 24, luck: 12 });

  expect((await game.send("captain", { type: "test-luck" })).status).toBe("needs-dice");
  expect(codeOf(await game.send("captain", gold(1)))).toBe("dice-first");
  const { roll } = await game.dice();
  db.prepare("UPDATE games SET pending = replace(pending, 'luck', 'lack') WHERE id = ?").run(
    game.id,
  );
  expect(codeOf(await game.dice({ roll, faces: [1, 1] }))).toBe("dropped");
  expect((await game.send("captain", gold(1))).status).toBe("done");
  expect(verifyRecord(df16, game.record()).ok).toBe(true);
});

test("gives each seat once, and explains bad input", async () => {
  const [game, other] = [await open(ISLAND), await open(ISLAND)];
  const [at, { p1 }] = [`/${game.id}`, game.tokens];
  const start = { type: "command", command: { type: "start" } };
  for (const [http, words, ...call] of [
    [409, "taken", `${at}/seats/p1`, null, {}],
    [404, "no such seat", `${at}/seats/${SPECTATOR}`, null, {}],
    [404, "no such game", "/nowhere"],
    [403, "for no seat", at, other.tokens.p1],
    [403, "table's token", `${at}/dice`],
    [400, "cursor", `${at}?after=soon`],
    [400, "serial", `${at}/requests`, p1, start],
    [400, "not JSON", `${at}/requests`, p1, "{"],
    [400, "ruleset", "", null, { ruleset: "chess" }],
    [400, "No shipped content", "", null, { ...ISLAND, content: "atlantis" }],
    [400, "Invalid content", "", null, { ...ISLAND, ruleset: "df16" }],
    [400, "seed", "", null, { ...ISLAND, options: { seed: 1 } }],
    [413, "at most", `${at}/requests`, p1, "x".repeat(70_000)],
  ]) {
    expect(await first.call(...call)).toEqual({ http, error: expect.stringContaining(words) });
  }
  expect(codeOf(await game.post(SPECTATOR, { ...start, serial: 0 }, second))).toBe("unknown-actor");
  expect(codeOf(await game.post("p1", { type: "fly", serial: 0 }, second))).toBe(
    "malformed-command",
  );
  expect(game.whole().steps).toBe(0);
  expect(db.serialize().includes(p1)).toBe(false);
});

test("through SIGKILL, every acknowledged command is in its record exactly once", async () => {
  const games = await Promise.all([1, 2, 3, 4].map(() => open(COMPANION)));
  for (const game of games) await game.send("captain", { type: "start" });
  const played = (game) => stepsOf(game.whole()).map(({ command }) => command.by?.gold ?? 0);
  const acknowledged = games.map(() => [0]);
  const next = (at) => {
    const serial = acknowledged[at].length;
    return { type: "command", command: gold(serial), serial };
  };

  for (const killAt of [25, 10, 17]) {
    let answers = 0;
    await Promise.all(
      games.map(async (game, at) => {
        // The kill falls while the other games' requests are in flight.
        for (let answer; (answer = await game.post("captain", next(at), first).catch(() => {}));) {
          expect(answer.status).toBe("done");
          acknowledged[at].push(acknowledged[at].length);
          if (++answers === killAt) void first.kill();
        }
        expect(played(game).slice(0, acknowledged[at].length)).toEqual(acknowledged[at]);
        expect((await game.post("captain", next(at), second)).status).toBe("done");
        acknowledged[at].push(acknowledged[at].length);
      }),
    );
    first = await startApi(file);
  }

  expect(games.map(played)).toEqual(acknowledged);
  for (const game of games) {
    expect(verifyRecord(df16, game.record()).ok).toBe(true);
    await follower(game, "captain")();
  }
});
