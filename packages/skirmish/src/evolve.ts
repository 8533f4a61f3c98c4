import { copyJson } from "@pirate/core";
import { add, find, goodsOf, plain, remove, without } from "./evolve/holders.js";
import type { SkirmishEvent, EventOf } from "./events.js";
import { evolvePreparation } from "./evolve/preparation.js";
import type { Point } from "./geometry/plane.js";
import { serialOf } from "./state/ids.js";
import type { Figure, SkirmishState } from "./state.js";

function put(figure: Figure, at: Point | undefined): void {
  if (!at) return;
  figure.at = [...at];
  figure.moved = true;
}

function beginTurn(draft: SkirmishState, { side, round }: EventOf<"turn-began">): void {
  Object.assign(draft, { phase: "movement", active: side, round, activated: 0, move: null });
  draft.turn++;
  if (draft.declarations.length > 0) draft.declarations = [];
  for (const [index, { side: own, done, moved, exposed }] of plain(draft.figures).entries()) {
    if (own !== side || !(done || moved || exposed.length > 0)) continue;
    Object.assign(draft.figures[index] as Figure, { done: false, moved: false, exposed: [] });
  }
  for (const piece of draft.pieces) piece.moved = false;
}

function turnToken(
  draft: SkirmishState,
  { pile, colour, number, identity, face }: EventOf<"token-turned">,
): void {
  const turned = plain(draft.tokens).find((one) => one.colour === colour && one.number === number);
  draft.tokens = plain(draft.tokens).filter((token) => token !== turned);
  const from = find(draft.piles, pile);
  from[colour]--;
  const list = face === undefined ? from.marked[colour] : draft.undrawn[colour];
  const index = face === undefined ? list.indexOf(identity) : (face - 1) % list.length;
  if (index >= 0) list.splice(index, 1);
}

function cross(draft: SkirmishState, event: EventOf<"climbed" | "descended">): void {
  const figure = find(draft.figures, event.figure);
  put(figure, event.to);
  if (event.result !== "down") {
    figure.done = true;
    if (event.escorting !== undefined) find(draft.figures, event.escorting).done = true;
  }
  if (event.result === "down" && draft.move?.figure === event.figure) draft.move.open = true;
  else draft.move = null;
}

function setStance(draft: SkirmishState, event: EventOf<"stance-changed">): void {
  const pair = [event.by, event.with];
  draft.relations = plain(draft.relations).filter(
    ({ between }) => !pair.every((id) => between.includes(id)),
  );
  draft.offers = plain(draft.offers).filter(
    ({ from, to }) => !(pair.includes(from) && pair.includes(to)),
  );
  if (event.stance !== "peace") {
    draft.relations.push({ between: [event.by, event.with], stance: event.stance });
  }
}

/** Parleys, and the end of a scenario. */
function conclude(draft: SkirmishState, event: SkirmishEvent): void {
  switch (event.type) {
    case "whispered":
      draft.letters.push({ from: event.from, to: event.to, text: event.text });
      return;
    case "truce-offered":
      draft.offers.push({ from: event.from, to: event.to });
      return;
    case "stance-changed":
      return setStance(draft, event);
    case "place-held":
      find(draft.players, event.player).held = event.rounds;
      return;
    case "player-out":
      find(draft.players, event.player).out = true;
      return;
    case "fighting-ended": {
      const { scenario, ending, winners } = event;
      Object.assign(draft, { phase: "adopting", active: null, move: null, declarations: [] });
      draft.results.push({ scenario, ending, rounds: draft.round, winners: [...winners] });
      for (const player of draft.players) player.ready = false;
      return;
    }
    case "scenario-won":
      Object.assign(draft.results.at(-1) ?? {}, { winners: [...event.winners] });
      return;
    case "game-ended":
      draft.phase = "over";
      draft.winners = [...event.winners];
      return;
    default:
      evolvePreparation(draft, event);
  }
}

/** Writes an event down. Rolls and fights change nothing by themselves. */
export function evolve(draft: SkirmishState, event: SkirmishEvent): void {
  const figure = (id: string): Figure => find(draft.figures, id);
  switch (event.type) {
    case "pile-made": {
      const empty = { red: 0, blue: 0, marked: { red: [], blue: [] }, objects: [], gold: 0 };
      draft.piles.push({ id: event.pile, at: [...event.at], ...empty });
      draft.serial = Math.max(draft.serial, serialOf(event.pile));
      return;
    }
    case "pile-cleared":
      draft.piles = without(draft.piles, event.pile);
      return;
    case "token-turned":
      return turnToken(draft, event);
    case "npc-appeared":
      draft.figures.push(copyJson(event.figure));
      return;
    case "goods-appeared":
      return add(find(draft.piles, event.pile), event.objects, event.gold);
    case "piece-appeared":
      draft.pieces.push({ id: event.piece, object: event.object, at: [...event.at], moved: true });
      draft.serial = serialOf(event.piece);
      return;
    case "woke":
      figure(event.figure).awake = true;
      return;
    case "turn-began":
      return beginTurn(draft, event);
    case "phase-began":
      draft.phase = event.phase;
      draft.move = null;
      return;
    case "move-rolled": {
      const { allowance, escorting, piece, pushers } = event;
      draft.move = { figure: event.figure, allowance, open: true };
      if (escorting !== undefined) draft.move.escorting = escorting;
      if (pushers) Object.assign(draft.move, { piece, pushers: [...pushers] });
      for (const id of pushers ?? [event.figure]) figure(id).done = true;
      if (escorting !== undefined) figure(escorting).done = true;
      return;
    }
    case "moved":
      if (event.path.length > 0) put(figure(event.figure), event.path.at(-1));
      if (draft.move) Object.assign(draft.move, { allowance: event.left, open: false });
      return;
    case "piece-pushed": {
      const piece = find(draft.pieces, event.piece);
      piece.at = [...(event.path.at(-1) ?? piece.at)];
      piece.moved = true;
      draft.move = null;
      return;
    }
    case "followed":
      return put(figure(event.figure), event.to);
    case "climbed":
    case "descended":
      return cross(draft, event);
    case "boarded":
    case "evacuated": {
      const status = event.type === "evacuated" && event.out ? "out" : "standing";
      Object.assign(figure(event.figure), { at: null, status, done: true });
      if (draft.move?.figure === event.figure) draft.move = null;
      return;
    }
    case "piece-stowed":
      draft.pieces = without(draft.pieces, event.piece);
      return add(find(draft.players, event.player).hold, [event.object]);
    case "stopped":
      figure(event.figure).done = true;
      draft.move = null;
      return;
    case "goods-moved":
      remove(goodsOf(draft, event.from), event.objects, event.gold);
      return add(goodsOf(draft, event.to), event.objects, event.gold);
    case "declared": {
      const declaration: Partial<typeof event> = copyJson(event);
      delete declaration.type;
      draft.declarations.push(declaration as typeof event);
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
      Object.assign(figure(event.figure), { status: "wounded", woundedOn: draft.turn });
      return;
    case "died": {
      const { npc, side } = find(plain(draft.figures), event.figure);
      draft.figures = without(draft.figures, event.figure);
      if (npc === undefined) find(draft.players, side).dead++;
      else draft.slain.push({ npc, by: event.by });
      return;
    }
    case "npc-decided":
      draft.activated = serialOf(event.figure);
      draft.move = null;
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
      conclude(draft, event);
  }
}
