import { createGame, dispatch, loadRecord, writeRecord } from "@pirate/core";
import { expect, test } from "vitest";
import { df16 } from "./index.js";

test("a record that leaves a stranger's blow waiting is refused as damaged", () => {
  const { game } = [
    { type: "start" },
    { type: "duel", enemies: [{ skill: 30, stamina: 10 }], luck: true },
    { type: "attack" },
  ].reduce(({ game }, command) => dispatch(game, command), {
    game: createGame(df16, {}, { seed: 1 }),
  });
  const record = writeRecord(game).replace(/("blows":\[\{"enemy":")[^"]+/, "$1stranger");
  expect(() => loadRecord(df16, record)).toThrow(
    expect.objectContaining({ code: "damaged-record", line: 4 }),
  );
});
