import { copyJson } from "@pirate/core";
import type { EventOf, SkirmishEvent } from "./events.js";
import { evolveEnding } from "./evolve/ending.js";
import { add, find, goodsOf, remove, without } from "./evolve/holders.js";
import type { Point } from "./geometry/plane.js";
import { noteBrought, noteCarried, noteTransfer } from "./evolve/ledgers.js";
import { wieldedIn } from "./rules/arms.js";
import type { Figure, Goods, SkirmishState } from "./state.js";
import { holdId, serialOf } from "./state/ids.js";

function put(state: SkirmishState, figure: Figure, at: Point | undefined): void {
  if (!at) return;
  figure.at = [...at];
  figure.moved = true;
  if (figure.guarding !== undefined) delete figure.guarding;
  if (figure.done) noteCarried(state, figure);
}

/** Ends a figure's movement for this turn. */
function halt(state: SkirmishState, id: string): void {
  const figure = find(state.figures, id);
  if (figure.moved && !figure.done) noteCarried(state, figure);
  figure.done = true;
}

function beginTurn(state: SkirmishState, { side, round }: EventOf<"turn-began">): void {
  Object.assign(state, { phase: "movement", active: side, round, activated: 0, move: null });
  if (state.turn++ === 0) noteBrought(state);
  state.declarations = [];
  state.carried = {};
  for (const player of state.players) if (player.id === side) player.lastTurn = state.turn;
  for (const figure of state.figures) {
    if (figure.side !== side) continue;
    figure.done = figure.moved = false;
    figure.exposed = [];
    if (figure.wielded) delete figure.wielded;
  }
  for (const piece of state.pieces) piece.moved = false;
}

function turnToken(
  state: SkirmishState,
  { pile, colour, number, identity, face }: EventOf<"token-turned">,
): void {
  const turned = state.tokens.find((one) => one.colour === colour && one.number === number);
  state.tokens = state.tokens.filter((token) => token !== turned);
  const from = find(state.piles, pile);
  from[colour]--;
  const list = face === undefined ? from.marked[colour] : state.undrawn[colour];
  const index = face === undefined ? list.indexOf(identity) : (face - 1) % list.length;
  if (index >= 0) list.splice(index, 1);
}

function cross(state: SkirmishState, event: EventOf<"climbed" | "descended">): void {
  put(state, find(state.figures, event.figure), event.to);
  if (event.result !== "down") {
    halt(state, event.figure);
    if (event.escorting !== undefined) halt(state, event.escorting);
  }
  if (event.result === "down" && state.move?.figure === event.figure) state.move.open = true;
  else state.move = null;
}

function addPiece(state: SkirmishState, event: EventOf<"piece-appeared" | "piece-landed">): void {
  state.pieces.push({ id: event.piece, object: event.object, at: [...event.at], moved: true });
  state.serial = serialOf(event.piece);
}

function takeFrom(state: SkirmishState, from: string, goods: Goods, to?: string): void {
  const had = goodsOf(state, from);
  noteTransfer(state, { from, had, goods, to });
  remove(had, goods.objects, goods.gold);
}

/** Writes an event down. Rolls and fights change nothing by themselves. */
export function evolve(state: SkirmishState, event: SkirmishEvent): void {
  const figure = (id: string): Figure => find(state.figures, id);
  switch (event.type) {
    case "pile-made": {
      const empty = { red: 0, blue: 0, marked: { red: [], blue: [] }, objects: [], gold: 0 };
      state.piles.push({ id: event.pile, at: [...event.at], ...empty });
      state.serial = Math.max(state.serial, serialOf(event.pile));
      return;
    }
    case "pile-cleared":
      state.piles = without(state.piles, event.pile);
      return;
    case "token-turned":
      return turnToken(state, event);
    case "npc-appeared":
      state.figures.push(copyJson(event.figure));
      return;
    case "goods-appeared":
      return add(find(state.piles, event.pile), event.objects, event.gold);
    case "piece-appeared":
      return addPiece(state, event);
    case "woke":
      figure(event.figure).awake = true;
      return;
    case "turn-began":
      return beginTurn(state, event);
    case "phase-began":
      state.phase = event.phase;
      state.move = null;
      return;
    case "move-rolled": {
      const { allowance, escorting, piece, pushers } = event;
      state.move = { figure: event.figure, allowance, open: true };
      if (escorting !== undefined) state.move.escorting = escorting;
      if (pushers) Object.assign(state.move, { piece, pushers: [...pushers] });
      for (const id of pushers ?? [event.figure]) halt(state, id);
      if (escorting !== undefined) halt(state, escorting);
      return;
    }
    case "moved":
      if (event.path.length > 0) put(state, figure(event.figure), event.path.at(-1));
      if (state.move) Object.assign(state.move, { allowance: event.left, open: false });
      return;
    case "piece-pushed": {
      const piece = find(state.pieces, event.piece);
      piece.at = [...(event.path.at(-1) ?? piece.at)];
      piece.moved = true;
      state.move = null;
      return;
    }
    case "followed":
      return put(state, figure(event.figure), event.to);
    case "climbed":
    case "descended":
      return cross(state, event);
    case "boarded":
    case "evacuated": {
      const status = event.type === "evacuated" && event.out ? "out" : "standing";
      Object.assign(figure(event.figure), { at: null, status, done: true });
      if (state.move?.figure === event.figure) state.move = null;
      return;
    }
    case "piece-stowed": {
      const goods = { objects: [event.object], gold: 0 };
      noteTransfer(state, { from: event.piece, had: goods, goods, to: holdId(event.player) });
      state.pieces = without(state.pieces, event.piece);
      return add(find(state.players, event.player).hold, goods.objects);
    }
    case "piece-landed":
      takeFrom(state, holdId(event.player), { objects: [event.object], gold: 0 }, event.piece);
      for (const id of event.pushers) halt(state, id);
      state.move = null;
      return addPiece(state, event);
    case "stopped":
      halt(state, event.figure);
      state.move = null;
      return;
    case "goods-moved":
      takeFrom(state, event.from, event, event.to);
      return add(goodsOf(state, event.to), event.objects, event.gold);
    case "declared": {
      // In a damaged record, a stranger's attack would otherwise trip the rules as the turn ended.
      if (!state.figures.some(({ id }) => id === event.figure)) {
        throw new Error(`There is no figure "${event.figure}" here.`);
      }
      const declaration: Partial<typeof event> = copyJson(event);
      delete declaration.type;
      delete declaration.names;
      const wielded = wieldedIn(event);
      if (wielded) figure(event.figure).wielded = wielded;
      state.declarations.push(declaration as typeof event);
      return;
    }
    case "spent":
      return takeFrom(state, event.figure, { objects: [event.object], gold: 0 });
    case "cured":
      figure(event.figure).status = "standing";
      return;
    case "enchanted":
      figure(event.figure).effects.push({ ...event.effect });
      return;
    case "spell-ended":
      figure(event.figure).effects.splice(event.index, 1);
      return;
    case "shot":
      if (event.across.length > 0) figure(event.figure).exposed = [...event.across];
      return;
    case "provoked": {
      const npc = Object.assign(figure(event.figure), { attacker: event.attacker });
      if (event.shooter !== undefined) npc.shooter = event.shooter;
      return;
    }
    case "wounded":
      Object.assign(figure(event.figure), { status: "wounded", woundedOn: state.turn });
      return;
    case "died": {
      const { npc, side } = find(state.figures, event.figure);
      state.figures = without(state.figures, event.figure);
      if (npc === undefined) find(state.players, side).dead++;
      else state.slain.push({ npc, by: event.by });
      return;
    }
    case "npc-decided":
      state.activated = serialOf(event.figure);
      state.move = null;
      return;
    case "guard-mounted":
      figure(event.figure).guarding = event.pile;
      return;
    case "waypoint-reached": {
      const route = figure(event.figure).route ?? [];
      route.push(...route.splice(0, 1));
      return;
    }
    default:
      evolveEnding(state, event);
  }
}
