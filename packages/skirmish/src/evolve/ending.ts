import type { EventOf, SkirmishEvent } from "../events.js";
import type { SkirmishState } from "../state.js";
import { find } from "./holders.js";
import { evolvePreparation } from "./preparation.js";

function setStance(state: SkirmishState, event: EventOf<"stance-changed">): void {
  const pair = [event.by, event.with];
  state.relations = state.relations.filter(
    ({ between }) => !pair.every((id) => between.includes(id)),
  );
  state.offers = state.offers.filter(({ from, to }) => !(pair.includes(from) && pair.includes(to)));
  if (event.stance !== "peace") {
    state.relations.push({ between: [event.by, event.with], stance: event.stance });
  }
}

/** The events of parleys, and of the end of a scenario. Any other is handed on. */
export function evolveEnding(state: SkirmishState, event: SkirmishEvent): void {
  switch (event.type) {
    case "whispered":
      state.letters.push({ from: event.from, to: event.to, text: event.text });
      return;
    case "truce-offered":
      state.offers.push({ from: event.from, to: event.to });
      return;
    case "stance-changed":
      return setStance(state, event);
    case "place-held":
      find(state.players, event.player).held = event.rounds;
      return;
    case "player-out":
      if (event.player === state.keeper) state.keeperOut = true;
      else Object.assign(find(state.players, event.player), { out: true, ready: true });
      return;
    case "fighting-ended": {
      const { scenario, ending, winners } = event;
      Object.assign(state, { phase: "adopting", active: null, move: null, declarations: [] });
      state.results.push({ scenario, ending, rounds: state.round, winners: [...winners] });
      for (const player of state.players) player.ready = false;
      return;
    }
    case "scenario-won":
      Object.assign(state.results.at(-1) ?? {}, { winners: [...event.winners] });
      return;
    case "game-ended":
      state.phase = "over";
      state.winners = [...event.winners];
      return;
    default:
      evolvePreparation(state, event);
  }
}
