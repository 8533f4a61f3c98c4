import { describe, expect, test } from "vitest";
import { auction, bid, content, deal } from "./auction.fixture.js";
import {
  actions,
  createGame,
  createNarrator,
  dispatch,
  dispatchAsync,
  dispatchOrThrow,
  eventsFor,
} from "./index.js";
import { publicContent, RULES, SPECTATOR, stepsOf, view, whyNot, writeRecord } from "./index.js";
import { advance, loadRecord, resumePending } from "./index.js";
import { playGame, randomBot } from "./bots/index.js";
import { codes, dealt, done, IN_ORDER, play } from "./play.fixture.js";

const scripted = (...faces) => ({ dice: { source: "scripted", faces } });

describe("createGame", () => {
  test("rolls nothing, and freezes its own copy of what it is given", () => {
    const own = structuredClone(content);
    const game = createGame(auction, { content: own }, scripted());
    own.lots.push(16);
    expect(game.steps).toBe(0);
    expect(writeRecord(game)).toContain('"lots":[1,2,4,8]');
    expect(() => (game.state.coins.ann = 99)).toThrow(TypeError);
  });

  test.each([
    [
      "bad-content",
      { content: { name: "x", lost: [] } },
      {},
      'Unknown key "lost". Did you mean "lots"?',
    ],
    ["bad-setup", { content, players: 3 }, {}, 'Unknown key "players"'],
    ["bad-options", { content }, { coins: "ten" }, 'At coins: Expected a number, found "ten".'],
    ["bad-options", { content }, { seed: 1, dice: { source: "crypto" } }, "not both"],
    ["bad-options", { content }, { dice: { source: "tabel" } }, 'Did you mean "table"?'],
  ])("throws %s, naming the cause", (code, setup, options, text) => {
    expect(() => createGame(auction, setup, options)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(text) }),
    );
  });
});

describe("dispatch", () => {
  test("plays the automatic commands that follow, each as its own step", () => {
    const result = dispatch(play(dealt(scripted(...IN_ORDER)), bid(3)), bid(2));
    expect(result.events).toEqual([
      { type: "bid", seat: "bob", coins: 2 },
      { type: "sold", seat: "ann", lot: 1, coins: 3 },
    ]);
    expect(stepsOf(result.game).map(({ actor }) => actor)).toEqual(["ann", "ann", "bob", RULES]);
  });

  test("refuses with a code, a message and the rule, in any language", () => {
    const { reasons } = dispatch(dealt({ seed: 1, coins: 1 }), bid(2));
    expect(reasons).toMatchObject([
      { code: "too-dear", message: "You have 1 coin.", rule: "AU-2" },
    ]);
    expect(createNarrator(auction, "fr-CA").explain(reasons[0])).toBe("Vous avez 1 pièce.");
    const german = createNarrator(auction, "de", {
      "refusal.too-dear": ({ coins }) => `Nur ${coins}.`,
    });
    expect(german.explain(reasons[0])).toBe("Nur 1.");
    expect(german.say({ key: "happened", params: { type: "{type}" } })).toBe(
      "Something happened: {type}.",
    );
    expect(german.text({ en: "Coin", de: "Münze" })).toBe("Münze");
    expect(german.text({ key: "refusal.too-dear", params: { coins: 2 } })).toBe("Nur 2.");
  });

  test.each([
    [{ type: "bdi" }, 'Did you mean "bid"?'],
    [{ type: "bid" }, '"coins" is missing'],
    [{ type: "bid", coins: NaN }, "At coins: Expected a number, found NaN."],
    [{ type: "bid", coins: 1n }, "not JSON"],
    [null, "found null"],
  ])("says what is wrong with a malformed command (%#)", (command, text) => {
    expect(dispatch(dealt(), command).reasons).toMatchObject([
      { code: "malformed-command", message: expect.stringContaining(text) },
    ]);
  });

  test.each(["eve", RULES, SPECTATOR])("%s cannot act", (actor) => {
    expect(codes(dispatch(dealt(), bid(1), { actor }))).toEqual(["unknown-actor"]);
  });

  test("a fault in the content refuses the whole move", () => {
    const cursed = play(createGame(auction, { content: { name: "", lots: [-1] } }), deal, bid(1));
    expect(dispatch(cursed, bid(2)).reasons).toMatchObject([{ code: "cursed", fault: true }]);
    expect(cursed.state.bids).toEqual({ ann: 1 });
  });

  test("automatic commands that never stop are a fault, not a hang", () => {
    const automatic = ({ deck }) => (deck ? { type: "sell" } : undefined);
    const resolve = (turn, command) => command.type === "deal" && auction.resolve(turn, command);
    const restless = { ...auction, automatic, resolve };
    expect(codes(dispatch(createGame(restless, { content }), deal))).toEqual([
      "endless-automation",
    ]);
    const { fault } = playGame(restless, { content }, { bot: randomBot(restless), seed: 1 });
    expect(fault.code).toBe("endless-automation");
  });

  test("no player moves ahead of an automatic command that a cut record left due", () => {
    const lenient = { ...auction, validate: () => [] };
    const lines = writeRecord(play(dealt(), bid(1), bid(2)))
      .trimEnd()
      .split("\n");
    const { game } = loadRecord(lenient, lines.slice(0, -1).join("\n"));
    expect(codes(dispatch(game, bid(3)))).toEqual(["rules-first"]);
    expect(dispatch(advance(game).game, bid(3)).status).toBe("done");
  });

  test("a game refuses to pass for JSON", () => {
    expect(() => JSON.stringify({ game: dealt() })).toThrow(/writeRecord/);
  });

  test("dispatchOrThrow gives the game, or throws the reasons", () => {
    const { game } = dispatchOrThrow(dealt(), bid(3));
    expect(game.state.bids).toEqual({ ann: 3 });
    expect(() => dispatchOrThrow(game, bid(11))).toThrow(/is refused. You have 10 coins/);
  });

  test("a narrator tells a viewer only what they may see", () => {
    const { game, events } = dispatchOrThrow(dealt(), { type: "peek" });
    const { tell } = createNarrator(auction, "fr");
    expect(tell(game, "ann", events)).toEqual(["Il se passe quelque chose : peeked."]);
    expect(tell(game, "bob")).toEqual(["Il se passe quelque chose : dealt."]);
  });

  test("a roller is asked again after a slip, and keeps the faces that it gave before", async () => {
    const { game } = dispatchOrThrow(dealt({ dice: { source: "table", seed: 1 } }), bid(1));
    const [answers, mistakes] = [[[1, 2], [7], [3]], []];
    const roll = (_, mistake) => (mistakes.push(mistake?.message), answers.shift());
    const { events } = await dispatchAsync(game, bid(1), { roll });
    expect(events).toContainEqual({ type: "tie-broken", faces: [1, 2, 3] });
    expect(mistakes.filter(Boolean)).toEqual([expect.stringContaining("1 from 1 to 6, not [7]")]);
    expect(codes(await dispatchAsync(game, bid(1), { roll: () => [] }))).toEqual(["bad-faces"]);
  });

  test("a shuffle gives every order once over all faces", () => {
    const orders = new Set();
    for (const a of [1, 2, 3, 4])
      for (const b of [1, 2, 3])
        for (const c of [1, 2]) orders.add(dealt(scripted(a, b, c)).state.deck.join());
    expect(orders.size).toBe(24);
  });
});

describe("the table's dice", () => {
  const table = { dice: { source: "table", seed: "secret" } };

  test("are asked for one request at a time, but never for a shuffle", () => {
    const first = dispatch(play(dealt(table), bid(1)), bid(1));
    expect(first).toMatchObject({
      status: "needs-dice",
      request: { count: 2, sides: 6, purpose: "tie", visibility: "public" },
    });
    expect(codes(first.pending.supply([7, 1]))).toEqual(["bad-faces"]);
    const second = first.pending.supply([3, 4]);
    expect(second.request).toMatchObject({ count: 1, visibility: "private" });
    const { events } = second.pending.supply([5]);
    expect(events.map(({ type }) => type)).toEqual(["bid", "tie-broken", "sold"]);
    expect(events[1].faces).toEqual([3, 4, 5]);
  });

  test("a pending command keeps its secret rolls, so asking again cannot reroll them", () => {
    const { pending } = dispatch(play(dealt({ dice: { source: "table" } }), bid(1)), bid(1));
    const winners = Array.from(
      { length: 30 },
      () => pending.supply([1, 1]).pending.supply([1]).events[2].seat,
    );
    expect(new Set(winners).size).toBe(1);
  });

  test.each([table, { dice: { source: "table" } }])(
    "a pending command is saved, and taken up in a game loaded elsewhere (%#)",
    (options) => {
      const before = play(dealt(options), bid(1));
      const { pending } = dispatch(before, bid(1)).pending.supply([3, 4]);
      const saved = JSON.parse(JSON.stringify(pending));
      const again = resumePending(loadRecord(auction, writeRecord(before)).game, saved);
      expect(again.request).toMatchObject({ count: 1, visibility: "private" });
      const [here, there] = [pending, again.pending].map((one) => done(one.supply([5])));
      expect(writeRecord(there)).toBe(writeRecord(here));
      expect(loadRecord(auction, writeRecord(there)).verified).toBe(true);

      const coded = (code) => expect.objectContaining({ code });
      expect(() => resumePending(here, saved)).toThrow(coded("other-game"));
      const forged = { ...saved, body: saved.body.replace("[3,4]", "[6,6]") };
      expect(() => resumePending(before, forged)).toThrow(coded("damaged-checkpoint"));
    },
  );

  test("dispatchAsync awaits the faces", async () => {
    const roll = async ({ count }) => new Array(count).fill(6);
    const result = await dispatchAsync(play(dealt(table), bid(1)), bid(1), { roll });
    expect(result.events[1]).toEqual({ type: "tie-broken", faces: [6, 6, 6] });
  });
});

describe("views", () => {
  test("each viewer gets their own view and events", () => {
    const game = play(dealt(scripted(...IN_ORDER)), { type: "peek" }, bid(3));
    expect(eventsFor(game, "ann")).toEqual([
      { type: "dealt" },
      { type: "peeked", seat: "ann", lot: 1 },
      { type: "bid", seat: "ann", coins: 3 },
    ]);
    expect(eventsFor(game, "bob")).toEqual([{ type: "dealt" }, { type: "bid", seat: "ann" }]);
    expect([view(game, "ann").bid, view(game, "bob").bid, view(game, "ann", 2).bid]).toEqual([
      3,
      null,
      null,
    ]);
    expect(publicContent(game)).toEqual({ name: "Prizes" });
  });

  test("a client can ask what it may do from a view that came as JSON", () => {
    const game = done(dispatch(dealt(), bid(1), { actor: "bob" }));
    const [ann, bob] = ["ann", "bob"].map((seat) => JSON.parse(JSON.stringify(view(game, seat))));
    expect(whyNot(auction, ann, bid(1))).toEqual([]);
    expect(whyNot(auction, bob, bid(1))).toMatchObject([{ code: "not-now" }]);
    expect(actions(game, "ann").bounds).toEqual([{ type: "bid", most: 10 }]);
  });
});
