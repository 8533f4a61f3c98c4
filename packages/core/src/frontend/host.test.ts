import { describe, expect, test, vi } from "vitest";
import { auction, bid, content, deal } from "../auction.fixture.js";
import { checkpoint, resume } from "../index.js";
import { createGame, createHost, createStore, loadRecord, writeRecord } from "../index.js";
import { codes, dealt, play } from "../play.fixture.js";

const DONE = { status: "done" };
const peek = { type: "peek" };
const snapshotOf = (game, seat) => createStore(createHost(game).connect(seat)).getSnapshot();

describe("serial", () => {
  test("of two requests made from one snapshot, only the first is played", async () => {
    const store = createStore(dealt());
    const [first, twin, other] = await Promise.all([peek, peek, bid(1)].map(store.send));
    expect([first, twin, codes(other)]).toEqual([DONE, DONE, ["stale"]]);
    expect(store.getSnapshot()).toMatchObject({ serial: 2, events: { length: 2 } });
  });

  test("a double click takes back one command", async () => {
    const host = createHost(dealt());
    const store = createStore(host.connect("ann"));
    await store.send(bid(1));
    const [first, twin, other] = await Promise.all([store.undo(), store.undo(), store.redo()]);
    expect([first, twin, codes(other), host.game.steps]).toEqual([DONE, DONE, ["stale"], 1]);
  });

  test("a refusal uses none up, and seats do not get in each other's way", async () => {
    const host = createHost(dealt());
    const [ann, bob] = ["ann", "bob"].map((seat) => createStore(host.connect(seat)));
    const replies = await Promise.all([ann.send(bid(99)), bob.send(bid(1)), ann.send(bid(2))]);
    expect(replies.map(({ status }) => status)).toEqual(["refused", "done", "done"]);
  });

  test("comes back from the record, without the host's own undos", async () => {
    const host = createHost(dealt());
    const ann = createStore(host.connect("ann"));
    for (const act of [() => ann.send(bid(1)), ann.undo, ann.redo, host.forceUndo]) await act();
    const { game } = loadRecord(auction, writeRecord(host.game));
    expect(["ann", "bob"].map((seat) => snapshotOf(game, seat).serial)).toEqual([4, 0]);

    const again = createHost(game);
    const { request } = again.connect("ann");
    expect(await request({ type: "command", command: bid(1), serial: 1 })).toEqual(DONE);
    expect(await request({ type: "redo", serial: 3 })).toEqual(DONE);
    for (const serial of [-1, 2, 5]) {
      expect(codes(await request({ type: "command", command: bid(1), serial }))).toEqual(["stale"]);
    }
    expect(codes(await request({ type: "undo", serial: "4" }))).toEqual(["malformed-command"]);
    expect(again.game).toBe(game);
  });
});

test("a fresh connection shows nothing of another's hidden command", () => {
  const bidden = play(dealt(), bid(1));
  expect(snapshotOf(play(bidden, peek), "ann")).toEqual(snapshotOf(bidden, "ann"));
  expect(snapshotOf(bidden, "ann").canUndo).toBe(true);
});

test("a listener that throws is reported, fails no request, and is told again", async () => {
  const onError = vi.fn();
  const host = createHost(dealt(), { onError });
  const updates = [];
  let broken = false;
  host.connect("bob").listen((update) => {
    if (broken) throw new Error("socket closed");
    updates.push(update);
  });
  const ann = createStore(host.connect("ann"));
  broken = true;
  expect(await ann.send(bid(1))).toEqual(DONE);
  expect(onError).toHaveBeenCalledExactlyOnceWith(new Error("socket closed"));
  broken = false;
  await host.connect("bob").request({ type: "command", command: peek });
  const { kept, events } = updates.at(-1);
  expect([kept, events.map(({ type }) => type)]).toEqual([0, ["dealt", "bid", "peeked"]]);
});

test("a forced undo takes back a command whose dice never come", async () => {
  const game = play(createGame(auction, { content }, { dice: { source: "table" } }), deal, bid(1));
  const answers = [];
  const host = createHost(game, { roll: () => new Promise((answer) => answers.push(answer)) });
  const bob = createStore(host.connect("bob"));
  const stuck = [bob.send(bid(1)), bob.send(bid(1))];
  await vi.waitFor(() => expect(answers).toHaveLength(1));
  expect(await host.forceUndo()).toEqual(DONE);
  expect((await Promise.all(stuck)).map(codes)).toEqual([["cancelled"], ["cancelled"]]);
  expect(host.game).toBe(game);

  answers[0]([1, 1]);
  expect(await bob.send(bid(2))).toEqual(DONE);
  expect([answers.length, host.game.steps]).toEqual([1, 4]);
});

test("a command that fails after some dice does not roll those again", async () => {
  const game = play(createGame(auction, { content }, { dice: { source: "table" } }), deal, bid(1));
  const answers = [[1, 2], [], [], [], [3]];
  const host = createHost(game, { roll: () => answers.shift() });
  const bob = createStore(host.connect("bob"));
  expect(codes(await bob.send(bid(1)))).toEqual(["bad-faces"]);
  expect(await bob.send(bid(1))).toEqual(DONE);
  expect(bob.getSnapshot().events).toContainEqual({ type: "tie-broken", faces: [1, 2, 3] });
});

describe("a host on a resumed game", () => {
  const bidden = play(
    createGame(auction, { content }, { dice: { source: "table" } }),
    deal,
    bid(1),
  );
  const resumed = resume(auction, checkpoint(bidden), { content });

  test("undoes past the checkpoint after a save that wrote, then threw", async () => {
    let [file, full] = [writeRecord(bidden), true];
    const save = (lines) => {
      file += lines;
      if (full) throw new Error("disk full");
    };
    const host = createHost(resumed, { save, load: () => loadRecord(auction, file).game });
    await expect(createStore(host.connect("bob")).send(bid(2))).rejects.toThrow("disk full");
    full = false;
    expect(await createStore(host.connect("ann")).undo()).toEqual(DONE);
    expect([host.game.steps, loadRecord(auction, file).game.steps]).toEqual([1, 1]);
  });

  test("keeps each forced undo apart, while it loads the record", async () => {
    const host = createHost(resumed, { load: () => bidden, roll: () => new Promise(() => {}) });
    const ask = (seat) => host.connect(seat).request({ type: "command", command: bid(1) });
    const replies = await Promise.all([host.forceUndo(), ask("ann"), ask("bob"), host.forceUndo()]);
    expect(replies.map(codes)).toEqual([undefined, undefined, ["cancelled"], undefined]);
  });
});
