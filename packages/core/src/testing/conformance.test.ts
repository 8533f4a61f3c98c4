import { describe, expect, test } from "vitest";
import { auction, content } from "../auction.fixture.js";
import { conformance } from "./index.js";

const secrets = {
  state: (draft) => void draft.deck?.reverse(),
  event(draft, viewer) {
    if (draft.type === "bid" && draft.seat !== viewer) draft.coins++;
  },
};

describe("a sound rule set", () => {
  test.each(conformance(auction, { content }, { secrets }))("$name", ({ run }) =>
    expect(run).not.toThrow(),
  );
});

describe("catches a rule set that", () => {
  let calls = 0;
  const NOBODY = [];
  const evolving = (more) => ({
    evolve(draft, event) {
      auction.evolve(draft, event);
      more(draft, event);
    },
  });

  test.each([
    [
      "keeps an event's list in its state",
      /bots can play/,
      evolving((draft, event) => event.type === "dealt" && (draft.dealt = event.deck)),
    ],
    [
      "shows the deck in a view",
      /a secret/,
      { view: (state, viewer) => ({ ...auction.view(state, viewer), deck: state.deck }) },
    ],
    ["shows another's bid in an event", /a secret/, { viewEvent: (event) => event }],
    [
      "lets a seat play out of turn",
      /no actions/,
      { validate: (view, command) => auction.validate({ ...view, mine: true }, command) },
    ],
    [
      "puts an object of its state in an event",
      /bots can play/,
      {
        resolve(turn, command) {
          turn.emit({ type: "peeked", seat: "ann", lot: 1, coins: turn.state.coins });
          auction.resolve(turn, command);
        },
      },
    ],
    [
      "writes to its state in a rule",
      /only events/,
      {
        resolve(turn, command) {
          auction.resolve(turn, command);
          turn.state.coins.ann++;
        },
      },
    ],
    ["puts NaN in its state", /survive JSON/, evolving((draft) => (draft.odd = NaN))],
    [
      "depends on more than its dice",
      /same seed/,
      {
        resolve(turn, command) {
          auction.resolve(turn, command);
          turn.emit({ type: "peeked", seat: "ann", lot: calls++ });
        },
      },
    ],
    [
      "lists an action that it refuses",
      /listed or sampled/,
      {
        actions: (view) =>
          view.mine ? auction.actions(view) : { commands: [{ type: "peek" }], bounds: [] },
      },
    ],
    [
      "accepts a command that it never lists",
      /among the actions/,
      { actions: (view) => ({ ...auction.actions(view), ...(view.lots && { commands: [] }) }) },
    ],
    [
      "hands out its own list of who is waited on",
      /handed out/,
      { waitingOn: (state) => (state.deck?.length === 0 ? NOBODY : auction.waitingOn(state)) },
    ],
    [
      "puts its own object in a view",
      /handed out/,
      { view: (state, viewer) => ({ ...auction.view(state, viewer), names: { all: NOBODY } }) },
    ],
    ["never ends", /reaches its end/, { outcome: () => undefined }],
    ["lacks a translation", /words/, { catalogues: { en: auction.catalogues.en, fr: {} } }],
  ])("%s", (_, name, flaw) => {
    const check = conformance({ ...auction, ...flaw }, { content }, { secrets }).find((c) =>
      name.test(c.name),
    );
    expect(check.run).toThrow(/^With seed "conformance\/0\/\d"/);
  });
});

describe("a rule set of several seats", () => {
  const open = { ...auction, view: (state, seat) => ({ ...auction.view(state, seat), state }) };
  const check = (ruleset, how) =>
    conformance(ruleset, { content }, how).find(({ name }) => /a secret/.test(name)).run;

  test("must say what is secret, or that nothing is", () => {
    expect(check(open, {})).toThrow("must say what is secret");
    expect(check(open, { secrets: "none" })).not.toThrow();
  });

  test.each([{}, { state() {} }, { event: secrets.event }])(
    "does not pass on secrets that change no state (%#)",
    (idle) => expect(check(open, { secrets: idle })).toThrow("none was checked"),
  );
});
