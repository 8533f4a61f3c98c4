import fc from "fast-check";
import { expect, test } from "vitest";
import { auction, bid } from "../auction.fixture.js";
import { advance, createHost, linesSince, loadRecord, writeRecord } from "../index.js";
import { dealt, done, play } from "../play.fixture.js";

const reloaded = (text) => writeRecord(loadRecord(auction, text).game);

test("a record torn at any byte, and again, goes on being appended to", () => {
  const whole = writeRecord(play(dealt(), bid(1), bid(1)));
  for (let end = whole.indexOf("\n"); end <= whole.length; end += process.env.SOAK ? 1 : 3) {
    const loaded = loadRecord(auction, whole.slice(0, end)).game;
    const first = play(done(advance(loaded)), loaded.steps ? bid(0) : { type: "deal" });
    const second = play(first, bid(0));
    const [lines, more] = [linesSince(loaded, first), linesSince(first, second)];
    const torn = whole.slice(0, end) + lines.slice(0, end % 20);
    expect(reloaded(torn)).toBe(writeRecord(loaded));
    expect(reloaded(torn + lines + more)).toBe(writeRecord(second));
  }
});

test("lines appended twice count once", () => {
  const [earlier, later] = [dealt(), play(dealt(), bid(1), bid(1), bid(2))];
  const lines = linesSince(earlier, later);
  expect(reloaded(writeRecord(earlier) + lines + lines)).toBe(writeRecord(later));
});

test("two games saved to one record are refused, and neither is chosen", () => {
  const [one, other] = [1, 2].map((coins) => linesSince(dealt(), play(dealt(), bid(coins))));
  expect(() => reloaded(writeRecord(dealt()) + one + other)).toThrow(
    /^Line 4 is damaged. Its n is 2, like that of line 3, but they differ: two games/,
  );
});

test("text that is no line is damage, even where no line is missing", () => {
  const record = writeRecord(play(dealt(), bid(1)));
  expect(() => reloaded(record.replace('{"n":2', '=======\n{"n":2'))).toThrow(
    'Line 3 is damaged. It is not JSON: "======="',
  );
});

test("whatever a failing save writes, the record holds the host's game", async () => {
  const attempt = fc.record({ coins: fc.nat(1), written: fc.option(fc.nat(600), { freq: 2 }) });
  const property = fc.asyncProperty(fc.array(attempt, { size: "medium" }), async (attempts) => {
    // Dice that differ at each try.
    const first = dealt({});
    let [file, written] = [writeRecord(first), null];
    const save = (lines) => {
      file += lines.slice(0, written ?? undefined);
      if (written !== null) throw new Error("disk full");
    };
    const host = createHost(first, { save });
    for (const one of attempts) {
      written = one.written;
      const [seat = "ann"] = auction.waitingOn(host.game.state);
      const request = host.connect(seat).request({ type: "command", command: bid(one.coins) });
      if (await request.catch(() => false)) expect(reloaded(file)).toBe(writeRecord(host.game));
      else expect(loadRecord(auction, file).game.steps).toBeGreaterThanOrEqual(host.game.steps);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: process.env.SOAK ? 2000 : 15 });
});

test("a write that plainly failed gives way to the next, though the dice fell otherwise", () => {
  const earlier = play(dealt({}), bid(1));
  const [lost, kept] = [bid(1), bid(2)].map((command) => play(earlier, command));
  const lines = linesSince(earlier, lost);
  for (const written of [lines.slice(0, -1), lines.slice(0, -20)]) {
    const file = writeRecord(earlier) + written + linesSince(earlier, kept);
    expect(reloaded(file)).toBe(writeRecord(kept));
  }
});

test("several damaged lines at the end are not taken for one that was cut off", () => {
  const record = writeRecord(play(dealt(), bid(1), bid(2)));
  expect(() => reloaded(record.replace(/(?<="n":[234],.*)\n/g, ",\n"))).toThrow(
    /^Line 3 is damaged/,
  );
});
