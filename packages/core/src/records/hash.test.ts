import { describe, expect, test } from "vitest";
import { auction, bid, deal } from "../auction.fixture.js";
import { exactHash } from "../content.js";
import { contentHash, createGame, loadRecord, rebaseRecord } from "../index.js";
import { verifyRecord, writeRecord } from "../index.js";
import { play } from "../play.fixture.js";

const content = { name: "Trésor", lots: [1, 2, 4, 8] };
const game = (seed) => play(createGame(auction, { content }, { seed }), deal, bid(1), bid(1));
const fresh = writeRecord(game("été"));
const early = fresh.replace(contentHash(content), exactHash(content));

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const reordered = (text) => text.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line), sorted));
const decomposed = (text) => text.normalize("NFD");
const edited = (text) => text.replace("sor", "sors");

test("the hash ignores the order of keys and the encoding of accents, and nothing else", () => {
  expect(contentHash({ lots: content.lots, name: decomposed("Trésor") })).toBe(
    contentHash(content),
  );
  expect(contentHash({ ...content, lots: [2, 1, 4, 8] })).not.toBe(contentHash(content));
});

describe.each([
  ["a record", fresh],
  ["a record with the early hash", early],
])("%s", (_, record) => {
  test.each([reordered, decomposed, (text) => decomposed(reordered(text))])(
    "opens the same when respelt (%#)",
    (respelt) => {
      const text = respelt(record);
      expect(text).not.toBe(record);
      expect(verifyRecord(auction, text)).toMatchObject({ ok: true, commands: 4 });
      expect(writeRecord(rebaseRecord(auction, text).game)).toBe(fresh);
      expect(loadRecord(auction, text)).toMatchObject({
        verified: true,
        game: { state: game("été").state },
      });
    },
  );

  test("is refused if its content was edited, even beside other content", () => {
    for (const options of [{}, { content }]) {
      expect(verifyRecord(auction, edited(record), options).failure.message).toContain("edited");
    }
    expect(rebaseRecord(auction, edited(record), { content }).dropped).toBe(0);
  });
});

test("a seed that was decomposed from the start stays so", () => {
  const played = game(decomposed("été"));
  expect(writeRecord(loadRecord(auction, writeRecord(played)).game)).toBe(writeRecord(played));
});

test("reordering does not hide an edit, but leaves an early hash in doubt", () => {
  expect(verifyRecord(auction, reordered(edited(fresh))).failure.code).toBe("damaged-record");
  const text = reordered(edited(early));
  expect(verifyRecord(auction, text).ownContent).toBe("unchecked");
  expect(loadRecord(auction, text).verified).toBe(false);
  expect(verifyRecord(auction, text, { content }).failure.code).toBe("damaged-record");
});
