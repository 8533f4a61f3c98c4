import { createGame, dispatch, loadRecord, verifyRecord, view, writeRecord } from "@pirate/core";
import { playGame } from "@pirate/core/bots";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { smartBot } from "./bots/index.js";
import { darkside, sheetOf } from "./index.js";
import { brawl, file, table } from "./table.fixture.js";

test("a record that gives the turn to a stranger is refused as damaged", () => {
  const fresh = createGame(darkside, { content: brawl }, { seed: 1 });
  const { game } = dispatch(fresh, { type: "start" }, { actor: "gm" });
  const record = writeRecord(game).replace(/("turn-started","who":\{"id":")[^"]+/, "$1stranger");
  expect(() => loadRecord(darkside, record)).toThrow(
    expect.objectContaining({ code: "damaged-record", line: 2 }),
  );
});

const fought = () =>
  playGame(darkside, { content: brawl }, { bot: smartBot(), seed: 1, maxCommands: 3 }).game();
const imported = () => table({ ann: [file("kai", { weapons: ["pistol"] })] }).game;

test.each([
  ["an attack", fought, /"attack-declared".*"weapon":"/],
  ["a newcomer", imported, /"character-added".*"weapons":\["/],
])("an unverified record is refused as damaged if %s has an unknown weapon", (_, game, before) => {
  const record = writeRecord(game()).replace(before, "$&no-");
  expect(() => loadRecord(darkside, record, { verify: false })).toThrow(
    expect.objectContaining({ code: "damaged-record", message: expect.stringContaining('"no-') }),
  );
});

test("a save of version 1 opens and plays on, with a long name and a player's modifier in it", () => {
  const record = readFileSync(new URL("version-1.fixture.jsonl", import.meta.url), "utf8");
  expect(verifyRecord(darkside, record)).toMatchObject({
    rulesChanged: { recorded: 1, current: 2 },
    failure: { code: "refused" },
  });
  const { game } = loadRecord(darkside, record);
  const { characters, catalogue, options } = view(game, "ann");
  expect([game.steps, options.flawLimit]).toEqual([2, 2]);
  expect(sheetOf(characters[0], catalogue)).toMatchObject({
    name: "K".repeat(201),
    forcePoints: { total: 30, unspent: 30, convertible: 0 },
  });
  const convert = { type: "convert", character: "kai", fp: 30 };
  expect(dispatch(game, convert, { actor: "ann" }).status).toBe("done");
});

test("a save of version 1 opens, though it does not say that its party fled", () => {
  const record = readFileSync(new URL("flight-1.fixture.jsonl", import.meta.url), "utf8");
  const { game } = loadRecord(darkside, record);
  expect([game.steps, view(game, "gm").fight]).toEqual([4, null]);
  const again = { type: "start", opponents: ["npc:thug"] };
  expect(dispatch(game, again, { actor: "gm" }).status).toBe("done");
});
