import { symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { workspace } from "../../cli.fixture.js";

/** A project that has installed the packages. */
export function project(files = {}) {
  const made = workspace(files);
  const installed = fileURLToPath(new URL("../../../../../node_modules", import.meta.url));
  symlinkSync(installed, made.path("node_modules"), "junction");
  return made;
}

/** One of our games, in which a seat may sing once, and `refused` says what is forbidden. */
export function shanties(game, { refused = "false", base = game, version = 1, sing = "" } = {}) {
  return `import { extendRuleset, message, refusalsFrom } from "@pirate/core";
import { ${game} } from "@pirate/${game}";
import * as z from "zod/mini";
const en = { sung: "A shanty rings out.", "command.sing": "Sing a shanty", "refusal.banned": "Not at this table." };
const refuse = refusalsFrom(en);
export default extendRuleset(${base}, {
  id: "shanties",
  version: ${version},
  schemas: {
    command: z.strictObject({ type: z.literal("sing") }),
    event: z.strictObject({ type: z.literal("sung") }),
  },
  catalogues: { en },
  initialState: () => ({ sung: false }),
  view: ({ sung }) => ({ sung }),
  actions: () => ({ commands: [{ type: "sing" }] }),
  validate: (view, command) =>
    (command.type === "sing" ? view.sung : ${refused}) ? [refuse("banned", "H-1")] : [],
  resolve(turn) { ${sing}; turn.emit({ type: "sung" }); },
  evolve: (draft) => void (draft.sung = true),
  viewEvent: (event) => event,
  reveals: () => false,
  describe: () => message("sung"),
});
`;
}

/**
 * In CommonJS, which has its own copy of core. Each seat is dealt a secret die, then bids up to the
 * limit or passes. The higher bid wins. `changes` overrides any part.
 */
export function auction(changes = "") {
  return `const { checked, checkShape, message, randomInteger } = require("@pirate/core");
const z = require("zod/mini");
const SEATS = ["anne", "jack"];
const waitingOn = ({ bids }) => SEATS.filter((seat) => !(seat in bids)).slice(0, 1);
const lot = z.strictObject({ id: z.string(), price: z.int() });
module.exports = {
  id: "auction",
  version: 1,
  schemas: {
    setup: z.strictObject({}),
    options: z.strictObject({ limit: z._default(z.int().check(z.gte(1), z.lte(9)), 5), open: z._default(z.boolean(), false) }),
    command: z.discriminatedUnion("type", [
      z.strictObject({ type: z.enum(["deal", "pass"]) }),
      z.strictObject({ type: z.literal("bid"), coins: z.int() }),
    ]),
    event: z.strictObject({ type: z.enum(["dealt", "bid"]), seat: z.string(), n: z.int() }),
  },
  catalogues: { en: { dealt: "{seat} holds a {n}.", bid: "{seat} bids {n}." } },
  checkContent: () => checked(null, []),
  publicContent: () => null,
  initialState: () => ({ dealt: false, bids: {} }),
  validate: () => [],
  resolve(turn, { type, coins = 0 }) {
    if (type !== "deal") return turn.emit({ type: "bid", seat: turn.actor, n: coins + (turn.content?.price ?? 0) });
    for (const seat of SEATS) turn.emit({ type: "dealt", seat, n: turn.roll(1, "deal", { visibility: "secret" }).total });
  },
  evolve: (draft, { type, seat, n }) => void (type === "dealt" ? (draft.dealt = true) : (draft.bids[seat] = n)),
  seats: () => SEATS,
  waitingOn,
  outcome: ({ bids }) => ("jack" in bids ? (bids.anne >= bids.jack ? "anne" : "jack") : undefined),
  view: (state, viewer, { options }) => ({ mine: waitingOn(state).includes(viewer), dealt: state.dealt, max: options.limit }),
  viewEvent: (event, viewer) => (event.type === "dealt" && event.seat !== viewer ? undefined : event),
  reveals: ({ type }) => type === "dealt",
  actions: ({ mine, dealt, max }) => ({
    commands: mine ? [{ type: dealt ? "pass" : "deal" }] : [],
    bounds: mine && dealt ? [{ type: "bid", max }] : [],
  }),
  sample: (_, { max }, dice) => ({ type: "bid", coins: randomInteger(dice, 1, max) }),
  describe: ({ type, ...params }) => message(type, params),
  ${changes}
};
`;
}
