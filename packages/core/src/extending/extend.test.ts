import { describe, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { auction, bid, content, deal } from "../auction.fixture.js";
import { botDice, lawfulBot } from "../bots/index.js";
import { actions, createGame, createNarrator, dispatch, extendRuleset } from "../index.js";
import { hasReactions, loadRecord, message, randomInteger, readHeader } from "../index.js";
import { refusalsFrom, SPECTATOR, verifyRecord, view, whyNot, writeRecord } from "../index.js";
import { codes, play } from "../play.fixture.js";
import { conformance, given } from "../testing/index.js";

const en = {
  "refusal.in-debt": "You already owe {debt}.",
  "refusal.odd": "Bid an even sum.",
  borrowed: "{seat} borrows.",
};
const refuse = refusalsFrom(en);
const loan = z.int().check(z.gte(1), z.lte(3));

/** Secret loans, only even bids, and a coin lent to whoever bids nothing. */
const banking = {
  id: "banking",
  version: 1,
  schemas: {
    command: z.strictObject({ type: z.literal("borrow"), coins: loan }),
    event: z.strictObject({ type: z.literal("borrowed"), seat: z.string(), coins: loan }),
  },
  catalogues: { en },
  initialState: () => ({ debts: { ann: 0, bob: 0 } }),
  view: ({ debts }, viewer) => ({ debt: debts[viewer] ?? 0 }),
  actions: () => ({ bounds: [{ type: "borrow" }] }),
  sample: (_, __, dice) => ({ type: "borrow", coins: randomInteger(dice, 1, 3) }),
  validate({ debt }, { type, coins }) {
    if (type === "borrow" && debt > 0) return [refuse("in-debt", "BK-1", { debt })];
    return type === "bid" && coins % 2 ? [refuse("odd", "BK-2")] : [];
  },
  resolve: (turn, { coins }) => turn.emit({ type: "borrowed", seat: turn.actor, coins }),
  reactions: {
    bid(turn, { seat }) {
      if (turn.state.bids[seat] === 0) turn.emit({ type: "borrowed", seat, coins: 1 });
    },
  },
  evolve(draft, { seat, coins }) {
    draft.debts[seat] += coins;
    draft.coins[seat] += coins;
  },
  viewEvent: (event, viewer) => (event.seat === viewer ? event : undefined),
  reveals: () => false,
  describe: ({ seat }) => message("borrowed", { seat }),
};
const banked = extendRuleset(auction, banking);
const borrow = (coins) => ({ type: "borrow", coins });
const opened = (ruleset = banked) => play(createGame(ruleset, { content }, { seed: 1 }), deal);

describe("conformance", () => {
  const state = (draft, viewer) => {
    for (const seat in draft.debts) if (seat !== viewer) draft.debts[seat]++;
  };
  for (const { name, run } of conformance(banked, { content }, { games: 3, secrets: { state } })) {
    test(name, () => expect(run).not.toThrow());
  }
});

test("an added command is played, offered, refused and told like any other", () => {
  const game = play(opened(), borrow(2));
  expect(view(game, "ann")).toMatchObject({ coins: 12, debt: 2 });
  expect(actions(game, "ann").bounds).toEqual([{ type: "bid", most: 12 }]);
  expect(actions(game, "bob").bounds).toContainEqual({ type: "borrow" });
  expect(codes(dispatch(game, borrow(1)))).toEqual(["in-debt"]);
  expect(whyNot(banked, view(game, SPECTATOR), borrow(1))).toMatchObject([{ code: "not-playing" }]);
  const { tell } = createNarrator(banked, "fr");
  expect(tell(game, "ann")).toEqual(["Il se passe quelque chose : dealt.", "ann borrows."]);
  expect(tell(game, "bob")).toHaveLength(1);
});

test("the base's refusals come first, then the added ones", () => {
  expect([11, 3].map((coins) => codes(dispatch(opened(), bid(coins))))).toEqual([
    ["too-dear"],
    ["odd"],
  ]);
});

test.each([
  [{ type: "borow" }, 'Did you mean "borrow"?'],
  [{ type: "bdi" }, 'Did you mean "bid"?'],
  [borrow(4), "At coins: Expected at most 3, found 4."],
  [{ type: "bid" }, '"coins" is missing'],
])("a malformed command is explained (%#)", (command, text) => {
  expect(dispatch(opened(), command).reasons[0].message).toContain(text);
});

test("a reaction comes at its moment, before what follows, and sets off no other", () => {
  const again = vi.fn((turn, moment) => turn.react(moment));
  const stacked = extendRuleset(banked, { id: "again", version: 1, reactions: { bid: again } });
  given(stacked, { content })
    .after({ type: "dealt", deck: [4] }, { type: "bid", seat: "ann", coins: 2 })
    .when(bid(0))
    .thenEvents({ type: "bid" }, { type: "borrowed", seat: "bob" }, { type: "sold" });
  expect(new Set(again.mock.calls.map(([turn]) => turn)).size).toBe(again.mock.calls.length);
  expect([banked, auction].map((one) => hasReactions(view(opened(one), "ann")))).toEqual([
    true,
    false,
  ]);
});

test("the base looks for an ending after an added command", () => {
  const settle = (turn) => turn.emit({ type: "dealt", deck: [] });
  const game = play(opened(extendRuleset({ ...auction, settle }, banking)), borrow(1));
  expect(codes(dispatch(game, borrow(1), { actor: "bob" }))).toEqual(["not-playing"]);
});

test("a record names the extension beside its base, and notices a change in either", () => {
  const record = writeRecord(play(opened(), borrow(1)));
  expect(readHeader(record)).toMatchObject({ ruleset: "banking", extends: { auction: 1 } });
  expect(verifyRecord(auction, record).failure.code).toBe("wrong-ruleset");
  expect(loadRecord(banked, record).verified).toBe(true);
  const newer = extendRuleset({ ...auction, version: 2 }, banking);
  expect(verifyRecord(newer, record).rulesChanged).toEqual({
    recorded: 1,
    current: 2,
    base: "auction",
  });
  expect(writeRecord(loadRecord(newer, record).game)).toBe(record);
});

test("a turn may be spread", () => {
  const resolve = (turn, command) => auction.resolve({ ...turn }, command);
  expect(opened({ ...auction, resolve }).state).toEqual(opened(auction).state);
});

test.each([
  [{ id: "auction" }, 'an "id" of its own'],
  [{ version: undefined }, '"version"'],
  [{ reaction: {} }, 'Did you mean "reactions"?'],
  [{ reactions: { bids() {} } }, 'no moment called "bids". Did you mean "bid"?'],
  [{ viewEvent: undefined }, 'It adds events, so it needs "viewEvent".'],
  [{ actions: undefined }, 'It adds commands, so it needs "actions".'],
  [{ sample: undefined }, 'it needs "sample"'],
  [{ schemas: { command: z.object({ type: z.literal("bid") }) } }, 'already has the command "bid"'],
  [{ schemas: { command: z.object({ type: z.string() }) } }, 'a literal "type"'],
  [{ initialState: () => ({ deck: [] }) }, 'The state of auction already has "deck".'],
])("a wrong extension is refused by name (%#)", (flaw, text) => {
  expect(() => actions(opened(extendRuleset(auction, { ...banking, ...flaw })), "ann")).toThrow(
    expect.objectContaining({ code: "bad-extension", message: expect.stringContaining(text) }),
  );
});

test("a base's bot is kept to an extension's refusals, and left alone otherwise", () => {
  const seen = view(opened(), "ann");
  const moveOf = (command) =>
    lawfulBot(
      banked,
      () => command,
      () => bid(0),
    )(seen, botDice(1));
  expect([bid(2), bid(1), undefined].map(moveOf)).toEqual([bid(2), bid(0), undefined]);
});
