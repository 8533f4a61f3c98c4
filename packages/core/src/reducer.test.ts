import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { auction, bid, content, deal } from "./auction.fixture.js";
import { applyEvents, createGame, dispatchOrThrow, linesSince, loadRecord } from "./index.js";
import { stateAt, undo, writeRecord } from "./index.js";
import { codes, dealt, done, play } from "./play.fixture.js";
import { given } from "./testing/index.js";

test("applyEvents gives the game's next state, frozen, and keeps what has not changed", () => {
  const before = dealt();
  const { game, events } = dispatchOrThrow(before, bid(3));
  for (const state of [applyEvents(auction, before.state, events), game.state]) {
    expect(state).toEqual({ ...before.state, bids: { ann: 3 } });
    expect(state.deck).toBe(before.state.deck);
    expect(() => (state.bids.ann = 0)).toThrow(TypeError);
  }
  expect(done(undo(game)).state.deck).toBe(before.state.deck);
});

test("applyEvents serves a store that is built on immer itself", () => {
  const { game, events } = dispatchOrThrow(dealt(), bid(3));
  const recipe = (store) => void (store.game = applyEvents(auction, store.game, events));
  expect(produce({ game: dealt().state }, recipe)).toEqual({ game: game.state });
});

test("what a rule writes without an event is in neither the live game nor the reloaded one", () => {
  const resolve = (turn, command) => {
    if (command.type === "peek") turn.state.deck[0] += 100;
    auction.resolve(turn, command);
  };
  const sloppy = { ...auction, resolve };
  const fresh = createGame(sloppy, { content: { name: "", lots: [1] } });
  const game = play(fresh, deal, { type: "peek" }, bid(2), bid(1));
  expect(game.state.won).toEqual({ ann: 1, bob: 0 });
  expect(loadRecord(sloppy, writeRecord(game)).game.state).toEqual(game.state);
});

describe("a game whose state did not come from its log", () => {
  const NOT_RECORDED = expect.objectContaining({ code: "state-not-recorded" });
  const state = { ...dealt().state, coins: { ann: 99, bob: 10 } };
  const edited = { ...dealt(), state };

  test("is played from that state, and undone as far as it", () => {
    const undone = done(undo(play(edited, bid(50))));
    expect(undone.state).toEqual(state);
    expect(codes(undo(undone, { force: true }))).toEqual(["nothing-to-undo"]);
    expect(() => stateAt(undone, 0)).toThrow(NOT_RECORDED);
    expect(Object.isFrozen(state)).toBe(false);
  });

  test("has no record", () => {
    const scene = given(auction, { content }).after({ type: "dealt", deck: [1] });
    for (const game of [edited, play(edited, bid(50)), scene.game, scene.when(bid(1)).game]) {
      expect(() => writeRecord(game)).toThrow(NOT_RECORDED);
      expect(() => linesSince(dealt(), game)).toThrow(NOT_RECORDED);
    }
  });

  test("is not a mere copy", () => {
    const copy = { ...dealt(), state: structuredClone(dealt().state) };
    expect(writeRecord(play(copy, bid(1)))).toBe(writeRecord(play(dealt(), bid(1))));
  });
});
