import { expect, test } from "vitest";
import { auction, bid, content, deal } from "../auction.fixture.js";
import { createGame, extendRuleset, linesSince, loadRecord } from "../index.js";
import { verifyRecord, writeRecord } from "../index.js";
import { dealt, play } from "../play.fixture.js";

/** In version 1 a bid was an `offer` of a `sum`; in version 2, a `bid` of a `sum`. */
const asVersion1 = (record) =>
  record.replace(/"type":"bid"((?:,"seat":"\w+")?),"coins"/g, '"type":"offer"$1,"sum"');
const renamed = (old) => ({ ...old, type: "bid" });
const recounted = ({ sum, ...rest }) => ({ ...rest, coins: sum });
const third = {
  ...auction,
  version: 3,
  migrations: {
    1: { event: renamed, command: renamed },
    2: { event: recounted, command: recounted },
  },
};
const game = play(dealt(), bid(2));
const old = asVersion1(writeRecord(game));

test("an old record goes through each later version's migration", () => {
  expect(() => loadRecord({ ...auction, version: 3 }, old)).toThrow(/^Line 3 is damaged/);
  expect(loadRecord(third, old).game.state).toEqual(game.state);
  expect(verifyRecord(third, old)).toMatchObject({ ok: true, rulesChanged: { recorded: 1 } });
});

test("lines that were added or written again under the new rules are not migrated twice", () => {
  const loaded = loadRecord(third, old).game;
  const later = play(loaded, bid(3));
  for (const text of [old + linesSince(loaded, later), writeRecord(later)]) {
    expect(loadRecord(third, text).game.state).toEqual(later.state);
  }
});

test("an extended rule set gets its base's", () => {
  const house = (base) => extendRuleset(base, { id: "house", version: 1 });
  const played = play(createGame(house(auction), { content }, { seed: 1 }), deal, bid(2));
  const { game: loaded } = loadRecord(house(third), asVersion1(writeRecord(played)));
  expect(loaded.state).toEqual(played.state);
});

test("a migration that throws is named, with its line", () => {
  const broken = { ...third, migrations: { 1: { command: (one) => one.sum.to.nothing } } };
  expect(verifyRecord(broken, old).failure).toMatchObject({
    line: 3,
    message: expect.stringContaining("Migrating one of its commands threw"),
  });
});
