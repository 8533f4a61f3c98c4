import { expect, test } from "vitest";
import { auction, bid, content, deal } from "../auction.fixture.js";
import { checkpoint, createGame, dispatchRequest, resume } from "../index.js";
import { codes, dealt, done } from "../play.fixture.js";

const ask = (game, command, serial) =>
  dispatchRequest(game, { type: "command", command, serial }, { actor: "ann" });

test("a request is played once with no host, even across a checkpoint", () => {
  const played = done(ask(dealt(), bid(1), 1));
  expect(played.state.bids).toEqual({ ann: 1 });
  const game = resume(auction, checkpoint(played), { content });
  expect(done(ask(game, bid(1), 1))).toBe(game);
  expect(codes(ask(game, bid(2), 1))).toEqual(["stale"]);
  const back = { type: "undo", serial: 2 };
  expect(codes(dispatchRequest(game, back, { actor: "ann" }))).toEqual(["needs-record"]);
  expect(done(dispatchRequest(played, back, { actor: "ann" })).state).toEqual(dealt().state);
});

test("it waits for the table's dice, and never guesses the seat", () => {
  const table = createGame(auction, { content }, { dice: { source: "table" } });
  const first = done(ask(done(ask(table, deal, 0)), bid(1), 1));
  const tie = { type: "command", command: bid(1), serial: 0 };
  expect(dispatchRequest(first, tie, { actor: "bob" }).status).toBe("needs-dice");
  expect(() => dispatchRequest(first, tie)).toThrow(expect.objectContaining({ code: "bad-actor" }));
});
