import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auction, bid, content } from "../auction.fixture.js";
import { advance, contentHash, dispatch, linesSince, loadRecord, outcomeOf } from "../index.js";
import {
  PirateError,
  readHeader,
  rebaseRecord,
  undo,
  verifyRecord,
  writeRecord,
} from "../index.js";
import { dealt, done, play, tiedGame } from "../play.fixture.js";
import { openRecord } from "./read.js";

// Line 1 is the header, 2 the deal, then two bids and a sale for each of the four lots.
const record = writeRecord(tiedGame());
const unseeded = writeRecord(tiedGame({}));

function edited(text, line, change) {
  const lines = text
    .trimEnd()
    .split("\n")
    .map((one) => JSON.parse(one));
  change(lines[line - 1]);
  return lines.map((one) => `${JSON.stringify(one)}\n`).join("");
}

const otherFace = (face) => (face % 6) + 1;
const failure = (text, options?) => verifyRecord(auction, text, options).failure;

test("a record is a header and numbered lines, and grows by appending", () => {
  const [earlier, later] = [dealt(), play(dealt(), bid(2))];
  expect(readHeader(writeRecord(later))).toEqual({
    format: "pirate-record",
    version: 1,
    ruleset: "auction",
    rulesVersion: 1,
    options: { coins: 10 },
    setup: {},
    dice: { source: "seeded", seed: "test" },
    contentHash: contentHash(content),
    content,
  });
  expect(linesSince(earlier, later)).toBe(
    '{"n":2,"actor":"ann","command":{"type":"bid","coins":2},"dice":[],"events":[{"type":"bid","seat":"ann","coins":2}]}\n',
  );
  expect(writeRecord(earlier) + linesSince(earlier, later)).toBe(writeRecord(later));
});

describe("verify", () => {
  test("says whether the game was finished", () => {
    const outcome = outcomeOf(tiedGame());
    expect(verifyRecord(auction, record)).toEqual({
      ok: true,
      commands: 13,
      finished: true,
      outcome,
    });
    expect(verifyRecord(auction, writeRecord(dealt()))).toEqual({
      ok: true,
      commands: 1,
      finished: false,
    });
  });

  test("reads a record saved with a byte-order mark, CRLF and blank lines", () => {
    expect(failure(`\uFEFF${record.replaceAll("\n", "\r\n\r\n")}`)).toBeUndefined();
  });

  test.each([record, unseeded])("fails at the line of an edited die (%#)", (text) => {
    const changed = edited(text, 5, ({ dice }) => (dice[1].faces[0] = otherFace(dice[1].faces[0])));
    expect(failure(changed)).toMatchObject({ line: 5, command: { type: "sell" } });
  });

  test("with a seed, catches a die edited along with its event", () => {
    const forged = edited(record, 5, ({ dice, events }) => {
      dice[1].faces.reverse();
      dice[1].faces[0] = events[0].faces[0] = otherFace(dice[1].faces[1]);
      events[0].faces[1] = dice[1].faces[1];
    });
    expect(failure(forged)).toMatchObject({ line: 5, code: "different-dice" });
  });

  test("gives both sides of an edited event", () => {
    expect(failure(edited(record, 3, ({ events }) => (events[0].coins = 9)))).toEqual({
      line: 3,
      code: "different-events",
      message:
        'Command {"type":"bid","coins":1}: "coins" was 9, and is now 1, in {"type":"bid","seat":"ann","coins":1}.',
      command: bid(1),
      expected: 9,
      actual: 1,
    });
  });

  test.each([
    ["a command that is refused", 3, "refused", (line) => (line.command.coins = 99)],
    ["an automatic command out of turn", 3, "refused", (line) => (line.actor = "(rules)")],
    [
      "dice that were not asked for",
      3,
      "different-dice",
      (line) => line.dice.push({ purpose: "x", sides: 6, faces: [1] }),
    ],
    ["a missing roll", 5, "different-dice", (line) => line.dice.pop()],
    ["a face that the die lacks", 5, "different-dice", (line) => (line.dice[1].faces[0] = 7)],
    ["an extra event", 4, "different-events", (line) => line.events.push(line.events[0])],
    ["a line out of place", 6, "damaged-record", (line) => line.n++],
    ["edited content", 1, "damaged-record", (line) => line.content.lots.pop()],
    ["a wrong option", 1, "bad-options", (line) => (line.options.coins = "x")],
    ["another rule set", 1, "wrong-ruleset", (line) => (line.ruleset = "chess")],
    ["a newer format", 1, "newer-format", (line) => (line.version = 2)],
  ])("fails on %s", (_, line, code, change) => {
    expect(failure(edited(unseeded, line, change))).toMatchObject({ line, code });
  });

  test("fails an undo that the rules forbid, unless it was forced", () => {
    const forced = writeRecord(done(undo(dealt(), { force: true })));
    expect(failure(forced)).toBeUndefined();
    expect(failure(edited(forced, 3, (line) => delete line.forced))).toMatchObject({
      line: 3,
      code: "refused",
    });
  });
});

describe("after a rule is fixed", () => {
  const fixed = {
    ...auction,
    version: 2,
    resolve: (turn, command) => auction.resolve(turn, command.type === "bid" ? bid(0) : command),
  };

  test("the record still loads as it was", () => {
    expect(loadRecord(fixed, record).game.state).toEqual(tiedGame().state);
    expect([fixed, auction].map((one) => loadRecord(one, record).verified)).toEqual([false, true]);
  });

  test("verify says that the rules have changed", () => {
    expect(verifyRecord(fixed, record)).toMatchObject({
      rulesChanged: { recorded: 1, current: 2 },
      failure: { line: 3 },
    });
  });

  test("rebase moves it onto the new rules", () => {
    const { game, kept, dropped } = rebaseRecord(fixed, record);
    expect([kept, dropped, game.state.coins]).toEqual([13, 0, { ann: 10, bob: 10 }]);
    expect(verifyRecord(fixed, writeRecord(game))).toEqual(
      expect.not.objectContaining({ failure: expect.anything() }),
    );
    expect(readHeader(writeRecord(game)).rulesVersion).toBe(2);
  });
});

test("an edited record is refused at its line, unless it is not to be verified", () => {
  const rich = edited(unseeded, 5, ({ events }) => (events[1].lot = 99));
  expect(() => loadRecord(auction, rich)).toThrow(
    expect.objectContaining({ code: "not-verified", line: 5 }),
  );
  const { game, verified } = loadRecord(auction, rich, { verify: false });
  expect([Math.max(...Object.values(game.state.won)) >= 99, verified]).toEqual([true, false]);
});

describe("edited content", () => {
  test("passes if no event changes, and fails where one does", () => {
    expect(failure(record, { content: { ...content, name: "Booty" } })).toBeUndefined();
    expect(failure(record, { content: { ...content, lots: [1, 2, 4, 9] } })).toMatchObject({
      line: 2,
      expected: 8,
      actual: 9,
    });
  });

  test("rebase stops at the first command that no longer applies", () => {
    const lots = content.lots.map((lot) => (lot === dealt().state.deck[1] ? -1 : lot));
    const rebased = rebaseRecord(auction, record, { content: { ...content, lots } });
    expect(rebased).toMatchObject({ kept: 6, dropped: 7, stopped: { line: 8, code: "refused" } });
  });
});

describe("a record cut off in its last line", () => {
  const cut = record.slice(0, -20);

  test("fails verification there", () => {
    expect(failure(cut)).toMatchObject({ line: 14, code: "cut-off" });
  });

  test("resumes from the last whole command, with the dice where they left off", () => {
    const { game, cutLine } = loadRecord(auction, cut);
    expect([cutLine, game.steps]).toEqual([14, 12]);
    expect(writeRecord(done(advance(game)))).toBe(record);
  });

  test("is damage anywhere else", () => {
    expect(() => loadRecord(auction, record.replace('"n":3,', '"n":3'))).toThrow(
      /^Line 4 is damaged/,
    );
  });
});

test.each([
  [{ source: "scripted", faces: [1, 1, 1, 2, 3, 4, 5] }],
  [{ source: "seeded", seed: 5 }],
])("%j resumes where it left off", (dice) => {
  const live = play(dealt({ dice }), bid(1));
  const { game } = loadRecord(auction, writeRecord(live));
  expect(dispatch(game, bid(1)).events).toEqual(dispatch(live, bid(1)).events);
});

test("a folder may share one copy of the content, which is checked only once", () => {
  let checks = 0;
  const counting = { ...auction, checkContent: (raw) => (checks++, auction.checkContent(raw)) };
  const shared = writeRecord(tiedGame(), { shareContent: true });
  expect(shared).not.toContain("Prizes");
  expect(failure(shared)).toMatchObject({ code: "missing-content" });
  expect(failure(shared, { sharedContent: () => ({ ...content, name: "" }) })).toMatchObject({
    code: "damaged-record",
  });
  for (const text of [shared, shared, record]) {
    expect(verifyRecord(counting, text, { sharedContent: () => content }).ok).toBe(true);
  }
  expect(checks).toBe(1);
});

test("migrations carry an old record through each later format, in order", () => {
  const old = edited(
    edited(record, 1, (header) => Object.assign(header, { ruleset: undefined, game: "auction" })),
    2,
    (line) => Object.assign(line, { actor: undefined, who: "Ann" }),
  );
  const { header, lines } = openRecord(old, 3, {
    1: {
      header: ({ game, ...rest }) => ({ ...rest, ruleset: game }),
      line: ({ who, ...rest }) => ({ actor: who, ...rest }),
    },
    2: { line: (line) => ({ ...line, actor: line.actor.toLowerCase() }) },
  });
  expect([header.ruleset, [...lines][0].entry.actor]).toEqual(["auction", "ann"]);
});

test("any damage gives a game or a coded error with its line", () => {
  const splice = fc.tuple(
    fc.nat(record.length),
    fc.nat(30),
    fc.constantFrom("", "0", "null", '"', "[]", "{}", "\n", "-1", ',"undo":true'),
  );
  fc.assert(
    fc.property(splice, ([at, length, text]) => {
      const damaged = record.slice(0, at) + text + record.slice(at + length);
      const verdict = verifyRecord(auction, damaged);
      expect(verdict.ok || verdict.failure.line >= 1).toBe(true);
      try {
        loadRecord(auction, damaged);
      } catch (error) {
        expect(error).toBeInstanceOf(PirateError);
        expect([verdict.ok, error.line >= 1]).toEqual([false, true]);
      }
    }),
    { seed: 1, numRuns: process.env.SOAK ? 20_000 : 300 },
  );
});
