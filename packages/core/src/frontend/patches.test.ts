import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { bid } from "../auction.fixture.js";
import { connectStore, createHost, createStore } from "../index.js";
import { dealt } from "../play.fixture.js";
import { patchBetween } from "./patches.js";
import { updated } from "./snapshots.js";

const wire = (value) => JSON.parse(JSON.stringify(value));
const peek = { type: "peek" };

/** A socket: the server listens once, and `pass` says how often each update gets through. */
function socket(connection, pass = () => 1) {
  const listeners = new Set();
  connection.listen((update) => {
    for (let left = pass(update); left > 0; left--) {
      queueMicrotask(() => listeners.forEach((listener) => listener(wire(update))));
    }
  });
  return {
    listen: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    request: async (request) => wire(await connection.request(wire(request))),
  };
}

test("a patch, through JSON, turns any view and actions into any other", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, "a", true),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("a", "b", "0", "length"), tie("value"), {
        noNullPrototype: true,
      }),
    ),
  }));
  const rest = { events: [], messages: [], kept: 0 };
  const list = fc.array(fc.record({ type: fc.constantFrom("a", "b", "c") }), { size: "medium" });
  const sight = fc.record({ view: value, actions: fc.record({ commands: list, bounds: list }) });
  const property = fc.property(sight, sight, (old, next) => {
    const patch = wire(patchBetween(old, next));
    const { view, actions } = updated({ ...rest, ...wire(old) }, { ...rest, patch });
    expect({ view, actions }).toEqual(next);
  });
  fc.assert(property, { seed: 1, numRuns: process.env.SOAK ? 20_000 : 200 });
});

test("a connection sends the view once, and then only what has changed", async () => {
  const [connection, updates] = [createHost(dealt()).connect("ann"), []];
  connection.listen((update) => updates.push(update));
  await connection.request({ type: "command", command: bid(3) });
  await connection.request({ type: "undo" });
  expect(updates.map((update) => "view" in update)).toEqual([true, false, false]);
  expect(updates[1].patch).toContainEqual({ path: ["view", "bid"], value: 3 });
  expect(updates[2]).toMatchObject({ after: updates[1].id, kept: 1, events: [] });
});

test("createStore says what to use on a connection that answers later", async () => {
  const line = () => socket(createHost(dealt()).connect("ann"));
  expect(() => createStore(line())).toThrow("use connectStore");
  expect((await connectStore(line())).getSnapshot()).toEqual(createStore(dealt()).getSnapshot());
});

test.each([0, 1, 2, 3])("a client that misses update %d recovers by itself", async (lost) => {
  const host = createHost(dealt());
  let sent = 0;
  const connecting = connectStore(socket(host.connect("bob"), () => (sent++ === lost ? 0 : 2)));
  const ann = createStore(host.connect("ann"));
  for (const act of [() => ann.send(bid(1)), ann.undo, () => ann.send(bid(2)), ann.undo])
    await act();
  const bob = await connecting;
  const truth = createStore(host.connect("bob")).getSnapshot();
  await vi.waitFor(() => expect(bob.getSnapshot()).toEqual(truth));
});

test("a client that misses the update for its own request is not left stale", async () => {
  const host = createHost(dealt());
  const ann = await connectStore(socket(host.connect("ann"), ({ patch }) => (patch ? 0 : 1)));
  for (const command of [peek, peek, bid(1)]) await ann.send(command);
  expect([host.game.steps, ann.getSnapshot().view.bid]).toEqual([4, 1]);
});

test("games that differ only in another's secrets send the very same updates", async () => {
  async function heardByBob(...secret) {
    const [host, heard] = [createHost(dealt()), []];
    const bob = host.connect("bob");
    bob.listen((update) => heard.push(update));
    for (const command of secret) await host.connect("ann").request({ type: "command", command });
    await bob.request({ type: "refresh" });
    host.connect("bob").listen((update) => heard.push(update));
    return JSON.stringify(heard);
  }
  expect(await heardByBob(peek, peek, bid(7))).toBe(await heardByBob(bid(1)));
});
