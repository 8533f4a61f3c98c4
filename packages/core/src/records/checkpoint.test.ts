import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auction, bid, content, deal } from "../auction.fixture.js";
import { checkpoint, createGame, createHost, createStore, dispatch } from "../index.js";
import { eventsFor, linesSince, loadRecord, redo, resume, stateAt } from "../index.js";
import { undo, writeRecord } from "../index.js";
import { codes, dealt, done, play } from "../play.fixture.js";

const coded = (code) => expect.objectContaining({ code });
const stored = (game) => JSON.parse(JSON.stringify(checkpoint(game)));
const resumed = (game, how = {}) => resume(auction, stored(game), { content, ...how });
const standing = (host, seat) => {
  const { view, actions, canUndo, canRedo, serial } = createStore(host.connect(seat)).getSnapshot();
  return { view, actions, canUndo, canRedo, serial };
};

test("a game checkpointed at random places writes the same record as one that never was", async () => {
  const long = { name: "", lots: new Array(30).fill(1) };
  const commands = [bid(0), bid(0), bid(0), { type: "peek" }];
  const step = fc.record({
    seat: fc.constantFrom("ann", "bob"),
    request: fc.constantFrom(
      ...commands.map((command) => ({ type: "command", command })),
      ...["undo", "redo", "force"].map((type) => ({ type })),
    ),
    behind: fc.constantFrom(0, 0, 0, 1, 2),
    keep: fc.boolean(),
  });
  const faces = Array.from({ length: 400 }, (_, at) => (at < 29 ? 1 : 1 + (((at * at) % 3) % 2)));
  const dice = fc.constantFrom({ source: "seeded", seed: 1 }, { source: "scripted", faces });
  const steps = fc.array(step, { minLength: 20, maxLength: 60 });
  const property = fc.asyncProperty(dice, steps, async (dice, steps) => {
    const first = play(createGame(auction, { content: long }, { dice }), deal);
    const steady = createHost(first);
    let [record, saved, tail] = [writeRecord(first), stored(first), ""];
    const load = () => loadRecord(auction, record).game;
    const save = (lines) => void ([record, tail] = [record + lines, tail + lines]);
    const fresh = () => {
      try {
        return resume(auction, saved, { content: long, tail });
      } catch (error) {
        expect(error.code).toBe("needs-record");
        return load();
      }
    };
    for (const { seat, request, behind, keep } of steps) {
      const host = createHost(fresh(), { save, load });
      expect(standing(host, seat)).toEqual(standing(steady, seat));
      const serial = standing(steady, seat).serial - behind;
      const ask = (one) =>
        request.type === "force"
          ? one.forceUndo()
          : one.connect(seat).request({ ...request, serial });
      expect(await ask(host)).toEqual(await ask(steady));
      if (keep) [saved, tail] = [stored(host.game), ""];
    }
    expect(record).toBe(writeRecord(steady.game));
  });
  await fc.assert(property, { seed: 1, numRuns: process.env.SOAK ? 500 : 15 });
});

describe("a resumed game", () => {
  const bidden = play(dealt(), bid(1));

  test("holds no content, and plays on to the same lines", () => {
    expect(JSON.stringify(checkpoint(bidden))).not.toContain("Prizes");
    const game = resumed(bidden);
    expect(linesSince(game, play(game, bid(1)))).toBe(linesSince(bidden, play(bidden, bid(1))));
  });

  test("undoes what it played itself, and needs the record for anything earlier", () => {
    const game = resumed(bidden);
    expect(done(undo(play(game, bid(2)), { force: true })).state).toEqual(bidden.state);
    expect([undo(game), undo(game, { force: true }), redo(game)].flatMap(codes)).toEqual(
      new Array(3).fill("needs-record"),
    );
    for (const ask of [writeRecord, (one) => stateAt(one, 1), (one) => eventsFor(one, "ann")]) {
      expect(() => ask(game)).toThrow(coded("needs-record"));
    }
    expect(() => linesSince(dealt(), game)).toThrow(coded("needs-record"));
  });

  test("knows a repeat of each seat's last request without the record", async () => {
    const { request } = createHost(resumed(bidden)).connect("ann");
    const ask = (command, serial) => request({ type: "command", command, serial });
    expect(await ask(bid(1), 1)).toEqual({ status: "done" });
    expect([await ask(bid(2), 1), await ask(deal, 0)].flatMap(codes)).toEqual([
      "stale",
      "needs-record",
    ]);
  });

  test("takes a tail that overlaps it, and refuses one with a gap or an edit", () => {
    const later = play(bidden, bid(2));
    expect(resumed(bidden, { tail: linesSince(dealt(), later) }).state).toEqual(later.state);
    expect(() => resumed(dealt(), { tail: linesSince(bidden, later) })).toThrow(
      coded("damaged-record"),
    );
    const tail = linesSince(dealt(), bidden).replace('"ann","coins":1', '"ann","coins":0');
    expect(() => resumed(dealt(), { tail })).toThrow(coded("not-verified"));
  });

  test("of an old record stays that record's, under the rules of today", () => {
    const newer = { ...auction, version: 2 };
    const { game } = loadRecord(newer, writeRecord(bidden));
    expect(dispatch(resume(newer, stored(game), { content }), bid(1)).status).toBe("done");
  });
});

describe("a checkpoint is refused by name", () => {
  const saved = stored(dealt());
  const laidAnew = (context) => ({ ...auction.initialState(context), debts: {} });

  test.each([
    ["damaged-checkpoint", auction, null, content],
    ["damaged-checkpoint", auction, JSON.stringify(saved), content],
    [
      "damaged-checkpoint",
      auction,
      { ...saved, body: saved.body.replace('"ann":10', '"ann":99') },
      content,
    ],
    ["damaged-checkpoint", auction, { ...saved, sum: undefined }, content],
    ["other-content", auction, saved, { ...content, name: "Booty" }],
    ["other-content", auction, saved, undefined],
    ["other-rules", { ...auction, version: 2 }, saved, content],
    ["other-rules", { ...auction, initialState: laidAnew }, saved, content],
    ["wrong-ruleset", { ...auction, id: "chess" }, saved, content],
  ])("%s (%#)", (code, ruleset, given, content) => {
    expect(() => resume(ruleset, given, { content })).toThrow(coded(code));
  });

  test("and none is made of a state that was put in by hand", () => {
    const edited = { ...dealt(), state: { ...dealt().state, bids: { ann: 9 } } };
    expect(() => checkpoint(edited)).toThrow(coded("state-not-recorded"));
  });
});
