import { quote } from "@pirate/core";
import * as z from "zod/mini";
import { refuse, type BareRefusal, type Verdict } from "../../messages/refuse.js";
import { stanceOf, type Board, type SkirmishView } from "../../model/board.js";
import { NPCS } from "../../model/ids.js";
import { findPlayer, seatsIn } from "../../model/lookups.js";
import { action, id } from "../shared/action.js";
import { crewRefusal, during, TURN_PHASES } from "../shared/gates.js";
import type { SkirmishTurn } from "../shared/turn.js";

/** SK-19: an attack on another player is war, whatever had been agreed. */
export function goToWar(turn: SkirmishTurn, by: string, other: string): void {
  if (by === other || by === NPCS || other === NPCS || stanceOf(turn.state, by, other) === "war")
    return;
  turn.emit({ type: "stance-changed", by, with: other, stance: "war" });
}

/** No rule sets these limits; they keep a game's state in bounds. */
const LONGEST_MESSAGE = 1000;
const MOST_MESSAGES = 500;

function strangerRefusal(view: SkirmishView, other: string, known: boolean): Verdict {
  return known && other !== view.viewer
    ? undefined
    : refuse("unknown-player", "SK-19", { id: quote(other) });
}

function truceRefusal(
  view: SkirmishView,
  other: string,
  futile: BareRefusal["code"] | false,
): Verdict {
  const player = findPlayer(view, other);
  if (player?.out) return refuse("player-out", "SK-51", { player: other });
  return strangerRefusal(view, other, !!player) ?? (futile ? refuse(futile, "SK-19") : undefined);
}

function isOffered({ offers }: Board, from: string, to: string): boolean {
  return offers.some((offer) => offer.from === from && offer.to === to);
}

function isAlly(view: SkirmishView, other: string): boolean {
  return stanceOf(view, view.viewer, other) === "allied";
}

const timely = during("SK-19", "landing", "mustering", ...TURN_PHASES);
const gate = (view: SkirmishView): Verdict => crewRefusal(view) ?? timely(view);

/** SK-19. */
export const PARLEYS = [
  action("offer-truce", {
    fields: { to: id },
    gate,
    refusal: (view, { to }) =>
      truceRefusal(
        view,
        to,
        (isAlly(view, to) || isOffered(view, view.viewer, to)) && "truce-stands",
      ),
    list: ({ players }) => players.map(({ id }) => ({ type: "offer-truce", to: id })),
    resolve: (turn, { to }) => turn.emit({ type: "truce-offered", from: turn.actor, to }),
  }),
  action("accept-truce", {
    fields: { from: id },
    gate,
    refusal: (view, { from }) =>
      truceRefusal(view, from, !isOffered(view, from, view.viewer) && "no-offer"),
    list: ({ players }) => players.map(({ id }) => ({ type: "accept-truce", from: id })),
    resolve: (turn, { from }) =>
      turn.emit({ type: "stance-changed", by: turn.actor, with: from, stance: "allied" }),
  }),
  action("break-truce", {
    fields: { with: id },
    gate,
    refusal: (view, { with: other }) =>
      truceRefusal(view, other, !isAlly(view, other) && "no-truce"),
    list: ({ players }) => players.map(({ id }) => ({ type: "break-truce", with: id })),
    resolve: (turn, { with: other }) =>
      turn.emit({ type: "stance-changed", by: turn.actor, with: other, stance: "peace" }),
  }),
  action("whisper", {
    fields: { to: id, text: z.string().check(z.minLength(1), z.maxLength(LONGEST_MESSAGE)) },
    gate({ letters, viewer }) {
      const sent = letters.filter(({ from }) => from === viewer).length;
      return sent < MOST_MESSAGES
        ? undefined
        : refuse("too-many-messages", "SK-19", { most: MOST_MESSAGES });
    },
    refusal: (view, { to }) => strangerRefusal(view, to, seatsIn(view).includes(to)),
    bounds: (view) =>
      seatsIn(view).flatMap((to) =>
        to === view.viewer ? [] : { type: "whisper", to, most: LONGEST_MESSAGE },
      ),
    sample: (_, { to }) => ({ type: "whisper", to, text: "Parley?" }),
    resolve: (turn, { to, text }) => turn.emit({ type: "whispered", from: turn.actor, to, text }),
  }),
];
