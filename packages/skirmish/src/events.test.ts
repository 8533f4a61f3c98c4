import { loadRecord, writeRecord } from "@pirate/core";
import { playGame } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { smartBot } from "./bots/index.js";
import { skirmish } from "./index.js";
import { CROWDED } from "./table.fixture.js";

test("a record that leaves a stranger's attack waiting is refused as damaged", () => {
  const setup = { content: CROWDED, players: [{ id: "a" }, { id: "b" }] };
  const played = playGame(skirmish, setup, { bot: smartBot(), seed: 1 });
  const record = writeRecord(played.game()).replace(/("declared","figure":")[^"]+/, "$1stranger");
  const line = record.split("\n").findIndex((text) => text.includes('"stranger"')) + 1;
  expect(() => loadRecord(skirmish, record)).toThrow(
    expect.objectContaining({ code: "damaged-record", line }),
  );
});
