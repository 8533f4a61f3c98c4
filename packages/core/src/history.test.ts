import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auction, bid, content } from "./auction.fixture.js";
import { createGame, dispatch, loadRecord, redo, stateAt, stepsOf, undo } from "./index.js";
import { view, verifyRecord, writeRecord } from "./index.js";
import { codes, dealt, done, play } from "./play.fixture.js";

test("a command that rolled and revealed nothing can be undone and redone by its author", () => {
  const before = dealt();
  const after = play(before, bid(3));
  expect(codes(undo(after, { actor: "bob" }))).toEqual(["not-your-command"]);
  const undone = done(undo(after, { actor: "ann" }));
  expect(undone.state).toEqual(before.state);
  expect(codes(redo(undone, { actor: "bob" }))).toEqual(["not-your-command"]);
  expect(redo(undone)).toMatchObject({
    game: { state: after.state },
    events: [{ type: "bid", coins: 3 }],
  });
  expect(codes(redo(play(undone, bid(1))))).toEqual(["nothing-to-redo"]);
});

test("undo is refused after a roll or a reveal, even one made by an automatic command", () => {
  expect(codes(undo(createGame(auction, { content })))).toEqual(["nothing-to-undo"]);
  expect(codes(undo(dealt()))).toEqual(["dice-rolled"]);
  expect(codes(undo(play(dealt(), { type: "peek" })))).toEqual(["secret-revealed"]);
  expect(codes(undo(play(dealt(), bid(1), bid(2))))).toEqual(["secret-revealed"]);
});

test("a forced undo takes back the automatic commands too, and does not rewind the dice", () => {
  let game = play(dealt(), bid(1));
  const rolls = new Set();
  for (let tries = 0; tries < 10; tries++) {
    const result = dispatch(game, bid(1));
    rolls.add(result.events[1].faces.join());
    game = done(undo(result.game, { force: true }));
    expect(game.state.bids).toEqual({ ann: 1 });
  }
  expect(rolls.size).toBeGreaterThan(5);
  expect(verifyRecord(auction, writeRecord(game)).ok).toBe(true);
});

test.each([-1, 2, 0.5])("there is no step %d", (step) => {
  expect(() => stateAt(dealt(), step)).toThrow("use 0 to 1");
});

test("long runs of commands, undos and redos agree with a plain stack of states", () => {
  const long = { name: "", lots: new Array(150).fill(1) };
  const moves = fc.array(fc.constantFrom("bid", "bid", "bid", "bid", "undo", "undo", "redo"), {
    minLength: 250,
    maxLength: 280,
  });
  fc.assert(
    fc.property(moves, (list) => {
      let game = play(createGame(auction, { content: long }, { seed: 1 }), { type: "deal" });
      const [past, future] = [[game], []];
      for (const move of list) {
        if (move === "bid") {
          past.push((game = play(game, bid(0))));
          future.length = 0;
        } else if (move === "undo" && past.length > 1) {
          game = done(undo(game, { force: true }));
          future.push(past.pop());
        } else if (move === "redo" && future.length) {
          game = done(redo(game));
          past.push(future.pop());
        }
        expect(game.state).toEqual(past.at(-1).state);
      }
      for (const { steps, state } of past) expect(stateAt(game, steps)).toEqual(state);
      expect(stepsOf(game)).toEqual(stepsOf(past.at(-1)));
      expect(loadRecord(auction, writeRecord(game)).game.state).toEqual(game.state);
      expect(verifyRecord(auction, writeRecord(game)).failure).toBeUndefined();
    }),
    { seed: 1, numRuns: 5 },
  );
});

test("only the host brings back what it took by force", () => {
  const rolled = play(dealt(), bid(1), bid(1));
  const forced = done(undo(rolled, { force: true }));
  expect(codes(redo(forced, { actor: "bob" }))).toEqual(["undone-by-host"]);
  expect(done(redo(forced)).state).toEqual(rolled.state);
});

describe("another's hidden command", () => {
  const as = (actor, game, command) => done(dispatch(game, command, { actor }));
  const peeks = (game) => as("bob", as("bob", game, { type: "peek" }), { type: "peek" });
  const ann = { actor: "ann" };
  const bidden = play(dealt(), bid(3));

  test("does not stand in the way of an undo or a redo, and stays", () => {
    const undone = done(undo(peeks(bidden), ann));
    expect(stepsOf(undone).map(({ command }) => command.type)).toEqual(["deal", "peek", "peek"]);
    expect(view(undone, "ann").bid).toBeNull();
    const redone = done(redo(peeks(undone), ann));
    expect([redone.steps, view(redone, "ann").bid]).toEqual([6, 3]);
    const loaded = loadRecord(auction, writeRecord(redone));
    expect([stepsOf(loaded.game), loaded.verified]).toEqual([stepsOf(redone), true]);
  });

  test("changes no refusal, even once it has been undone", () => {
    const undone = done(undo(bidden, ann));
    const forgotten = (game) => done(undo(peeks(game), { force: true }));
    for (const game of [dealt(), bidden, undone, play(dealt(), bid(1), bid(2))]) {
      for (const travel of [undo, redo]) {
        expect(codes(travel(peeks(game), ann))).toEqual(codes(travel(game, ann)));
        expect(codes(travel(forgotten(game), ann))).toEqual(codes(travel(game, ann)));
      }
    }
    expect(verifyRecord(auction, writeRecord(done(redo(forgotten(undone), ann)))).ok).toBe(true);
  });

  test("that the undone command bore on stands in the way only if it changed the state", () => {
    const resolve = (turn, command) =>
      command.type === "peek"
        ? turn.emit({ type: "peeked", seat: turn.actor, lot: turn.state.bids.ann ?? 0 })
        : auction.resolve(turn, command);
    const evolve = (draft, event) =>
      event.type === "peeked" ? (draft.won.bob += event.lot + 1) : auction.evolve(draft, event);
    const tried = (parts) =>
      undo(
        peeks(play(createGame({ ...auction, ...parts }, { content }), { type: "deal" }, bid(3))),
        ann,
      );
    expect(codes(tried({ resolve, evolve }))).toEqual(["not-your-command"]);
    const { game } = tried({ resolve });
    expect(loadRecord(game.ruleset, writeRecord(game)).game.state.bids).toEqual({});
  });

  test("a record cannot pass over a command that the table saw", () => {
    const record = writeRecord(as("bob", as("ann", dealt(), bid(1)), bid(2)));
    const { failure } = verifyRecord(auction, `${record}{"n":5,"undo":true,"past":2}\n`);
    expect(failure).toMatchObject({ line: 6, code: "refused" });
  });
});
