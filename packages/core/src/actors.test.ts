import { describe, expect, test } from "vitest";
import { auction, bid, content, deal } from "./auction.fixture.js";
import { createGame, createHost, createStore, dispatch, dispatchAsync } from "./index.js";
import { redo, stepsOf, undo } from "./index.js";
import { dealt, done, play } from "./play.fixture.js";

const BAD_ACTOR = expect.objectContaining({ code: "bad-actor" });

describe("with several seats, a slip in naming the actor throws", () => {
  const game = play(dealt(), bid(1));

  test.each([null, "ann", { seat: "ann" }, { actor: undefined }, { actor: null }, { actor: {} }])(
    "%j",
    (options) => {
      expect(() => dispatch(game, bid(1), options)).toThrow(BAD_ACTOR);
      expect(() => undo(game, options)).toThrow(BAD_ACTOR);
      expect(() => redo(game, options)).toThrow(BAD_ACTOR);
    },
  );

  test.each([undefined, null, { seat: "ann" }])("as does the viewer %j", (viewer) => {
    expect(() => createHost(game).connect(viewer)).toThrow(BAD_ACTOR);
    expect(() => createStore(game, { viewer })).toThrow(BAD_ACTOR);
  });
});

describe("the game master", () => {
  const mastered = { ...auction, gameMaster: () => "ann" };
  const fresh = createGame(mastered, { content });
  const opened = done(dispatch(fresh, deal, { actor: "ann" }));

  test("acts only when named", async () => {
    expect(() => dispatch(fresh, deal)).toThrow(BAD_ACTOR);
    await expect(dispatchAsync(fresh, deal, { roll: () => [] })).rejects.toThrow(BAD_ACTOR);
    expect(() => createStore(fresh)).toThrow(BAD_ACTOR);
    expect(stepsOf(play(opened, bid(1))).at(-1).actor).toBe("bob");
  });

  test("undoes and redoes only when named, though the host may force", () => {
    const bidden = done(dispatch(opened, bid(1), { actor: "ann" }));
    expect(() => undo(bidden)).toThrow(BAD_ACTOR);
    expect(() => redo(done(undo(bidden, { actor: "ann" })))).toThrow(BAD_ACTOR);
    expect(done(redo(done(undo(bidden, { force: true })))).state).toEqual(bidden.state);
  });

  test("need not be named when alone", () => {
    const alone = createGame({ ...mastered, seats: () => ["ann"] }, { content });
    expect(dispatch(alone, deal, { actor: undefined }).status).toBe("done");
  });
});
