import * as z from "zod/mini";
import { checkShape, message, randomInteger, refusalsFrom, RULES } from "./index.js";

/**
 * A small game for two with a bit of everything: a secret shuffle, sealed bids, a paid peek, public
 * and private dice, an automatic command, bounds, an option and content.
 */
const en = {
  "refusal.not-now": "Not now.",
  "refusal.too-dear": "You have {coins} {coins|coin|coins}.",
  "refusal.cursed": "Lot {lot} is cursed.",
  happened: "Something happened: {type}.",
};
const fr = {
  "refusal.not-now": "Pas maintenant.",
  "refusal.too-dear": "Vous avez {coins} {coins|pièce|pièces}.",
  "refusal.cursed": "Le lot {lot} est maudit.",
  happened: "Il se passe quelque chose : {type}.",
};
const refuse = refusalsFrom(en);
const SEATS = ["ann", "bob"];
const shape = (type, fields = {}) => z.strictObject({ type: z.literal(type), ...fields });
const waitingOn = (state) =>
  state.deck === null ? ["ann"] : state.deck.length ? SEATS.filter((s) => !(s in state.bids)) : [];

export const auction = {
  id: "auction",
  version: 1,
  schemas: {
    setup: z.strictObject({}),
    options: z.strictObject({ coins: z._default(z.int(), 10) }),
    command: z.discriminatedUnion("type", [
      shape("deal"),
      shape("bid", { coins: z.int().check(z.gte(0)) }),
      shape("peek"),
      shape("sell"),
    ]),
    event: z.discriminatedUnion("type", [
      shape("dealt", { deck: z.array(z.int()) }),
      shape("bid", { seat: z.string(), coins: z.int() }),
      shape("peeked", { seat: z.string(), lot: z.int() }),
      shape("tie-broken", { faces: z.array(z.int()) }),
      shape("sold", { seat: z.string(), lot: z.int(), coins: z.int() }),
    ]),
  },
  catalogues: { en, fr },
  checkContent: (raw) =>
    checkShape(z.strictObject({ name: z.string(), lots: z.array(z.int()) }), raw),
  initialState: ({ options }) => ({
    deck: null,
    bids: {},
    coins: { ann: options.coins, bob: options.coins },
    won: { ann: 0, bob: 0 },
  }),
  validate(view, command) {
    const due = view.lots === null ? ["deal"] : ["bid", "peek"];
    if (!view.mine || !due.includes(command.type)) return [refuse("not-now", "AU-1")];
    return command.coins > view.coins ? [refuse("too-dear", "AU-2", { coins: view.coins })] : [];
  },
  resolve(turn, command) {
    const seat = turn.actor;
    if (command.type === "deal") {
      turn.emit({ type: "dealt", deck: turn.shuffle(turn.content.lots, "deck") });
    } else if (command.type === "bid") {
      turn.emit({ type: "bid", seat, coins: command.coins });
      turn.react({ type: "bid", seat });
    } else if (command.type === "peek") {
      turn.emit({ type: "peeked", seat, lot: turn.state.deck[0] });
    } else if (seat === RULES) {
      const { ann, bob } = turn.state.bids;
      const lot = turn.state.deck[0];
      if (lot < 0) turn.fault(refuse("cursed", null, { lot }));
      let first = ann > bob;
      if (ann === bob) {
        const [low] = turn.shuffle([true, false], "who takes the low faces");
        const a = turn.roll(2, "tie");
        const b = turn.roll(1, "tie", { visibility: "private" });
        turn.emit({ type: "tie-broken", faces: [...a.faces, ...b.faces] });
        first = a.total + b.total <= 10 === low;
      }
      turn.emit({ type: "sold", seat: first ? "ann" : "bob", lot, coins: Math.max(ann, bob) });
    }
  },
  evolve(draft, event) {
    if (event.type === "dealt") draft.deck = [...event.deck];
    if (event.type === "bid") draft.bids[event.seat] = event.coins;
    if (event.type === "sold") {
      draft.deck.shift();
      draft.bids = {};
      draft.coins[event.seat] -= event.coins;
      draft.won[event.seat] += event.lot;
    }
  },
  automatic: (state) => (Object.keys(state.bids).length === 2 ? { type: "sell" } : undefined),
  moments: ["bid"],
  seats: () => SEATS,
  waitingOn,
  outcome: ({ deck, won }) =>
    deck?.length === 0 ? (won.ann > won.bob ? "ann" : "bob") : undefined,
  view: (state, viewer) => ({
    mine: waitingOn(state).includes(viewer),
    lots: state.deck?.length ?? null,
    coins: state.coins[viewer] ?? 0,
    bid: state.bids[viewer] ?? null,
  }),
  viewEvent(event, viewer) {
    if (event.type === "dealt") return { type: "dealt" };
    if (event.type === "peeked") return event.seat === viewer ? event : undefined;
    return event.type === "bid" && event.seat !== viewer
      ? { type: "bid", seat: event.seat }
      : event;
  },
  publicContent: ({ name }) => ({ name }),
  reveals: (event) => event.type === "peeked" || event.type === "sold",
  actions(view) {
    if (!view.mine) return { commands: [], bounds: [] };
    if (view.lots === null) return { commands: [{ type: "deal" }], bounds: [] };
    return { commands: [{ type: "peek" }], bounds: [{ type: "bid", most: view.coins }] };
  },
  sample: (_, bounds, dice) => ({ type: "bid", coins: randomInteger(dice, 0, bounds.most) }),
  describe: ({ type }) => message("happened", { type }),
};

export const content = { name: "Prizes", lots: [1, 2, 4, 8] };
export const deal = { type: "deal" };
export const bid = (coins) => ({ type: "bid", coins });
