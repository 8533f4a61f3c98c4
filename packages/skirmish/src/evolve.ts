import { copyJson } from "@pirate/core";
import type { EventOf, SkirmishEvent } from "./events.js";
import { evolveEnding } from "./evolve/ending.js";
import { add, find, goodsOf, remove, without } from "./evolve/holders.js";
import type { Point } from "./geometry/plane.js";
import type { Figure, SkirmishState } from "./state.js";
import { serialOf } from "./state/ids.js";

function put(figure: Figure, at: Point | undefined): void {
  if (!at) return;
  figure.at = [...at];
  figure.moved = true;
}

function beginTurn(state: SkirmishState, { side, round }: EventOf<"turn-began">): void {
  Object.assign(state, { phase: "movement", active: side, round, activated: 0, move: null });
  state.turn++;
  state.declarations = [];
  for (const figure of state.figures) {
    if (figure.side !== side) continue;
    figure.done = figure.moved = false;
    figure.exposed = [];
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
  const figure = find(state.figures, event.figure);
  put(figure, event.to);
  if (event.result !== "down") {
    figure.done = true;
    if (event.escorting !== undefined) find(state.figures, event.escorting).done = true;
  }
  if (event.result === "down" && state.move?.figure === event.figure) state.move.open = true;
  else state.move = null;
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
      state.pieces.push({ id: event.piece, object: event.object, at: [...event.at], moved: true });
      state.serial = serialOf(event.piece);
      return;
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
      for (const id of pushers ?? [event.figure]) figure(id).done = true;
      if (escorting !== undefined) figure(escorting).done = true;
      return;
    }
    case "moved":
      if (event.path.length > 0) put(figure(event.figure), event.path.at(-1));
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
      return put(figure(event.figure), event.to);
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
    case "piece-stowed":
      state.pieces = without(state.pieces, event.piece);
      return add(find(state.players, event.player).hold, [event.object]);
    case "stopped":
      figure(event.figure).done = true;
      state.move = null;
      return;
    case "goods-moved":
      remove(goodsOf(state, event.from), event.objects, event.gold);
      return add(goodsOf(state, event.to), event.objects, event.gold);
    case "declared": {
      // In a damaged record, a stranger's attack would otherwise trip the rules as the turn ended.
      if (!state.figures.some(({ id }) => id === event.figure)) {
        throw new Error(`There is no figure "${event.figure}" here.`);
      }
      const declaration: Partial<typeof event> = copyJson(event);
      delete declaration.type;
      state.declarations.push(declaration as typeof event);
      return;
    }
    case "spent":
      return remove(figure(event.figure), [event.object]);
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
