import { expect, test, vi } from "vitest";
import { auction, bid, content, deal } from "../auction.fixture.js";
import { createGame, createHost, createStore, writeRecord } from "../index.js";
import { codes, dealt, play } from "../play.fixture.js";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

function remote(connection) {
  return {
    listen: (listener) => connection.listen((update) => listener(overTheWire(update))),
    request: async (request) => overTheWire(await connection.request(overTheWire(request))),
  };
}

test("the snapshot is stable until something changes", async () => {
  const { getSnapshot, subscribe, send } = createStore(dealt());
  const listener = vi.fn();
  const unsubscribe = subscribe(listener);
  const first = getSnapshot();
  expect(listener.mock.calls.splice(0)).toEqual([[first]]);
  expect(codes(await send(bid(99)))).toEqual(["too-dear"]);
  expect(getSnapshot()).toBe(first);
  await send({ type: "peek" });
  expect(listener.mock.calls).toEqual([[getSnapshot()]]);
  unsubscribe();
  await send(bid(1));
  expect(listener).toHaveBeenCalledTimes(1);
});

test("a frontend cannot tell a local game from a remote one", async () => {
  const stores = [createStore(dealt()), createStore(remote(createHost(dealt()).connect("ann")))];
  const steps = [
    (store) => store.send(bid(99)),
    (store) => store.send(bid(2)),
    (store) => store.undo(),
    (store) => store.redo(),
  ];
  const lengths = [];
  for (const step of steps) {
    const [here, there] = await Promise.all(stores.map(step));
    expect(there).toEqual(here);
    expect(stores[1].getSnapshot()).toEqual(stores[0].getSnapshot());
    const { events, messages, canUndo, canRedo } = stores[1].getSnapshot();
    lengths.push([events.length, messages.length, canUndo, canRedo]);
  }
  expect(lengths).toEqual([
    [1, 1, false, false],
    [2, 2, true, false],
    [1, 1, false, true],
    [2, 2, true, false],
  ]);
});

test("a viewer is not even woken by what it cannot see", async () => {
  const host = createHost(dealt());
  const [bob, listener] = [createStore(host.connect("bob")), vi.fn()];
  await bob.send(bid(1));
  bob.subscribe(listener);
  listener.mockClear();
  await createStore(host.connect("ann")).send({ type: "peek" });
  expect(listener).not.toHaveBeenCalled();
});

test("the connection says who acts, and a request cannot force an undo", async () => {
  const bob = createHost(dealt()).connect("bob");
  expect(codes(await bob.request({ type: "undo", force: true, actor: "ann" }))).toEqual([
    "not-your-command",
  ]);
  expect(codes(await bob.request(null))).toEqual(["malformed-command"]);
});

test("requests are played in order while the table's dice are awaited, and saved first", async () => {
  const game = createGame(auction, { content }, { dice: { source: "table" } });
  let saved = writeRecord(game);
  const roll = ({ count }) =>
    new Promise((resolve) => setTimeout(resolve, 1, new Array(count).fill(2)));
  const host = createHost(game, { roll, save: async (lines) => void (saved += lines) });
  const [ann, bob] = ["ann", "bob"].map((seat) => createStore(host.connect(seat)));
  ann.subscribe(() => expect(saved).toBe(writeRecord(host.game)));
  const ask = (command, serial) =>
    host.connect("ann").request({ type: "command", command, serial });
  const replies = await Promise.all([
    ann.send(deal),
    ask(bid(1), 1),
    bob.send(bid(1)),
    ask(bid(0), 2),
  ]);
  expect(replies).toEqual(new Array(4).fill({ status: "done" }));
  expect(host.game.steps).toBe(5);
  await host.forceUndo();
  expect(host.game.steps).toBe(4);
});

test("a save that fails leaves the game as it was, and able to go on", async () => {
  const save = vi.fn().mockRejectedValueOnce(new Error("disk full"));
  const store = createStore(dealt(), { save });
  await expect(store.send(bid(1))).rejects.toThrow("disk full");
  expect(store.getSnapshot().view.bid).toBeNull();
  await store.send(bid(2));
  expect(store.getSnapshot().view.bid).toBe(2);
});

test("a snapshot is frozen, and keeps each part that has not changed, near or far", async () => {
  const view = (state, seat) => ({
    ...auction.view(state, seat),
    purses: ["ann", "bob"]
      .filter((id) => !(id in state.bids))
      .map((id) => ({ id, coins: state.coins[id] })),
    won: { ...state.won },
  });
  for (const line of [(same) => same, remote]) {
    const game = play(createGame({ ...auction, view }, { content }), deal);
    const store = createStore(line(createHost(game).connect("ann")));
    const before = store.getSnapshot();
    await store.send(bid(1));
    const after = store.getSnapshot();
    expect(after.view.purses).toEqual([{ id: "bob", coins: 10 }]);
    expect(after.view.purses[0]).toBe(before.view.purses[1]);
    expect(after.view.won).toBe(before.view.won);
    await store.undo();
    expect(store.getSnapshot().messages[0]).toBe(before.messages[0]);
    expect(() => after.view.purses.pop()).toThrow(TypeError);
  }
});

test("a subscriber that throws is reported, and starves no other", async () => {
  const [onError, later] = [vi.fn(), vi.fn()];
  const store = createStore(dealt(), { onError });
  store.subscribe(({ view }) => view.bid && JSON.parse("{"));
  store.subscribe(({ view }) => view.bid && Promise.reject(new Error("late")));
  store.subscribe(({ view }) => view.bid && later());
  expect(await store.send(bid(1))).toEqual({ status: "done" });
  expect(later).toHaveBeenCalledOnce();
  expect(onError.mock.calls.map(([{ name }]) => name)).toEqual(["SyntaxError", "Error"]);
});
