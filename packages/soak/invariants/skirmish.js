import { CHARACTERISTICS, diceOf, scenariosOf } from "@pirate/skirmish";
import { distinct, fail, wholeWithin } from "./bounds.js";

/** Half-millimetres, in which every point and radius is whole. */
const fine = (centimetres) => Math.round(centimetres * 20);

function checkPlaces({ figures, piles, pieces }, { width, depth }) {
  const placed = [];
  for (const { id, at, base = 0 } of [...figures, ...piles, ...pieces]) {
    if (!at) continue;
    const [x, y, r] = [fine(at[0]), fine(at[1]), fine(base / 2)];
    if (!(x >= r && y >= r && x + r <= fine(width) && y + r <= fine(depth))) {
      fail(`${id} is off the table, at ${at}.`);
    }
    if (r === 0) continue;
    for (const other of placed) {
      const [dx, dy, reach] = [x - other.x, y - other.y, r + other.r];
      if (dx * dx + dy * dy < reach * reach) fail(`${id} overlaps ${other.id}, at ${at}.`);
    }
    placed.push({ id, x, y, r });
  }
}

/** A count of gold, and of each object. */
class Stock {
  gold = 0;
  objects = new Map();

  add({ objects = [], gold = 0 }, sign = 1) {
    this.gold += sign * gold;
    for (const id of objects) this.objects.set(id, (this.objects.get(id) ?? 0) + sign);
  }
}

function stockOf({ players, figures, piles = [], pieces = [] }) {
  const stock = new Stock();
  for (const holder of [...players, ...players.map(({ hold }) => hold), ...figures, ...piles]) {
    wholeWithin(holder.gold, 0, Infinity, holder.id ?? "A hold", "gold");
    stock.add(holder);
  }
  stock.add({ objects: pieces.map(({ object }) => object) });
  return stock;
}

/**
 * The stock that there ought to be. Things enter and leave play only in the ways below, at the
 * content's figures rather than the event's. Whatever else happens can only move them.
 */
function account(due, event, state, { market, npcs, budget, figures, objects }) {
  const ware = (id) => market.objects.find((object) => object.id === id);
  const meet = (npc) => {
    const { loot, gold } = npcs.npcs.find(({ id }) => id === npc);
    due.add({ objects: loot, gold });
  };
  const find = (object) => {
    const { type, coins, price } = ware(object);
    if (type !== "trap") due.add(coins ? { gold: price } : { objects: [object] });
  };
  switch (event.type) {
    case "scenario-opened":
      // SK-52, SK-53: all that the crews have goes on to the next scenario, sold or kept.
      return stockOf({
        ...state,
        figures: state.figures.filter(({ npc }) => !npc),
        piles: [],
        pieces: [],
      });
    case "funded":
      due.gold += budget.gold;
      break;
    case "recruited":
      due.gold -= event.figure.paid.gold;
      break;
    case "dismissed":
      due.gold += state.figures.find(({ id }) => id === event.figure).paid?.gold ?? 0;
      break;
    case "bought":
      due.add({ objects: [event.object], gold: -ware(event.object).price });
      break;
    case "sold":
      for (const id of event.objects) due.add({ objects: [id], gold: -ware(id).price }, -1);
      break;
    case "adopted":
    case "spent":
      due.add({ objects: [event.object] }, -1);
      break;
    case "tokens-dealt":
      // SK-12: what the scenario lays out face up.
      for (const { npc } of figures) meet(npc);
      for (const { object } of objects) find(object);
      break;
    // SK-55: a referee's word is the only measure of what it brings in or takes out.
    case "figure-added":
      if (event.figure.npc) meet(event.figure.npc);
      else due.add(event.figure);
      break;
    case "goods-added":
    case "goods-removed":
      due.add(event, event.type === "goods-added" ? 1 : -1);
      break;
    case "piece-added":
    case "piece-removed":
      due.add({ objects: [event.object] }, event.type === "piece-added" ? 1 : -1);
      break;
    case "token-turned":
      (event.colour === "red" ? meet : find)(event.identity);
      break;
  }
  return due;
}

/** SK-38, SK-40: only a friend or an ally hands anything over, and nothing weakens its bearer. */
function checkHanding({ from, to, objects, how }, { figures, relations, phase }, { market }) {
  if (phase === "adopting") fail(`${from} parts with goods once the fighting is over.`);
  const [giver, taker] = [from, to].map((id) => figures.find((one) => one.id === id));
  if (!taker) return;
  const allied = ({ between, stance }) =>
    stance === "allied" && [giver, taker].every(({ side }) => between.includes(side));
  if (how === "given" && giver.side !== taker.side && !relations.some(allied))
    fail(`${from} gives to ${to}, who is no ally.`);
  const laden = { ...taker, objects: [...taker.objects, ...objects] };
  for (const key of CHARACTERISTICS) {
    if (diceOf(market, laden, key) < diceOf(market, taker, key))
      fail(`Carrying ${objects} lowers the ${key} of ${to}.`);
  }
}

/** SK-39: nothing is taken up beyond the limit. An earlier scenario may have had a higher one. */
function checkLoad({ to, objects, gold }, { figures, settings: { carry, goldPerPlace } }) {
  const taker = figures.find(({ id }) => id === to);
  if (!taker) return;
  const places = Math.ceil((taker.gold + gold) / goldPerPlace);
  const load = taker.objects.length + objects.length + places;
  if (load > carry) fail(`${to} would carry ${load} objects, and may carry ${carry}.`);
}

/** What must not happen too soon: a death (SK-35), or a second move of one object (SK-40). */
function timing(state) {
  const [spared, bearers] = [new Set(), new Map()];
  return (event) => {
    const { type, figure: id } = event;
    if (type === "scenario-opened") spared.clear();
    if (type === "wounded") spared.add(id);
    if (type === "died" && spared.has(id)) fail(`${id} dies of a wound before its player's turn.`);
    if (type === "cured" || (type === "figure-set" && event.status)) spared.delete(id);
    // SK-34: the boat cures.
    if (type === "boarded" || (type === "figure-placed" && !event.at)) spared.delete(id);
    if (type === "figure-set" || type.endsWith("-added") || type.endsWith("-removed"))
      bearers.clear();
    if (type === "turn-began") {
      bearers.clear();
      for (const one of spared) if (one.startsWith(`${event.side}.`)) spared.delete(one);
    }
    if (!(event.path?.length && type === "moved") && !(event.to && type !== "goods-moved" && id))
      return;
    const all = stockOf(state).objects;
    for (const object of state.figures.find((one) => one.id === id).objects) {
      if (all.get(object) === 1 && (bearers.get(object) ?? id) !== id)
        fail(`${object} is carried a second move, by ${id}.`);
      if (all.get(object) === 1) bearers.set(object, id);
    }
  };
}

/** SK-55: whatever a referee does, nothing that waits names what is gone. */
function checkWaiting({ figures, piles, pieces, move, declarations, tokens }) {
  const standing = (id) => figures.some((one) => one.id === id && one.status === "standing");
  const there = (id) => [...figures, ...piles, ...pieces].some((one) => one.id === id && one.at);
  for (const { figure, piece } of declarations) {
    if (!standing(figure) || !there(figure) || !there(piece ?? figure))
      fail(`${figure} has declared what it cannot do.`);
  }
  const party = [move?.escorting, move?.piece, move?.pushers].flat().filter(Boolean);
  if (move?.open && !(standing(move.figure) && party.every(there)))
    fail(`The move of ${move.figure} waits for someone who is gone.`);
  for (const { id, red, blue } of piles) {
    if (tokens.filter(({ pile }) => pile === id).length !== red + blue)
      fail(`${id} has lost count of its tokens.`);
  }
}

export function skirmishInvariants(state, { content }) {
  const scenario = () => scenariosOf(content)[state.stage];
  const checkTiming = timing(state);
  let due = stockOf(state);
  return {
    before(event) {
      checkTiming(event);
      if (event.type === "goods-moved") checkHanding(event, state, scenario());
      if (event.type === "goods-moved") checkLoad(event, state);
      due = account(due, event, state, scenario());
    },
    after() {
      checkPlaces(state, scenario().table);
      checkWaiting(state);
      distinct(
        [...state.figures, ...state.piles, ...state.pieces].map(({ id }) => id),
        "ids on the table",
      );
      const found = stockOf(state);
      if (found.gold !== due.gold) fail(`There is ${found.gold} gold in play, not ${due.gold}.`);
      for (const id of [...found.objects.keys(), ...due.objects.keys()]) {
        const [count, expected] = [found, due].map(({ objects }) => objects.get(id) ?? 0);
        if (count !== expected) fail(`There are ${count} of ${id} in play, not ${expected}.`);
      }
    },
  };
}
