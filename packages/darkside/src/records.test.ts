import { createGame, dispatch, loadRecord, writeRecord } from "@pirate/core";
import { expect, test } from "vitest";
import { darkside } from "./index.js";
import { brawl } from "./table.fixture.js";

test("a record that gives the turn to a stranger is refused as damaged", () => {
  const fresh = createGame(darkside, { content: brawl }, { seed: 1 });
  const { game } = dispatch(fresh, { type: "start" }, { actor: "gm" });
  const record = writeRecord(game).replace(/("turn-started","who":\{"id":")[^"]+/, "$1stranger");
  expect(() => loadRecord(darkside, record)).toThrow(
    expect.objectContaining({ code: "damaged-record", line: 2 }),
  );
});
