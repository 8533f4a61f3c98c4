import { copyJson } from "@pirate/core";
import type { SkirmishEvent } from "../events.js";
import { emptyTable, type Player, type SkirmishState } from "../state.js";
import { crewId } from "../state/ids.js";
import { add, find, goodsOf, remove, without } from "./holders.js";

/** The events of mustering, trading and setting the table. Any other is passed over. */
export function evolvePreparation(state: SkirmishState, event: SkirmishEvent): void {
  const player = (id: string): Player => find(state.players, id);
  switch (event.type) {
    case "scenario-opened":
      Object.assign(state, emptyTable(), {
        phase: "placing",
        stage: event.stage,
        serial: event.spots,
      });
      state.settings = { ...event.settings };
      for (const one of state.players) {
        Object.assign(one, {
          cove: null,
          ready: false,
          autoPlace: false,
          out: false,
          held: 0,
          dice: 0,
          lastTurn: 0,
          brought: {},
        });
      }
      return;
    case "funded":
    case "dismissed":
      player(event.player).dice += event.dice;
      player(event.player).gold += event.gold;
      if (event.type === "funded") return;
      state.figures = without(state.figures, event.figure);
      state.figures
        .filter(({ side }) => side === event.player)
        .forEach((one, index) =>
          Object.assign(one, { id: crewId(one.side, index + 1), number: index + 1 }),
        );
      return;
    case "crew-returned":
      state.figures.push(...copyJson(event.figures));
      return;
    case "crew-chosen":
      player(event.player).crew = event.crew;
      return;
    case "recruited":
      state.figures.push(copyJson(event.figure));
      player(event.figure.side).dice -= event.figure.paid?.dice ?? 0;
      player(event.figure.side).gold -= event.figure.paid?.gold ?? 0;
      return;
    case "bought":
      add(goodsOf(state, event.holder), [event.object]);
      player(event.player).gold -= event.price;
      return;
    case "sold":
      remove(goodsOf(state, event.holder), event.objects, event.gold);
      player(event.player).gold += event.price;
      return;
    case "adopted": {
      remove(goodsOf(state, event.holder), [event.object]);
      const figure = find(state.figures, event.figure);
      figure.adopted = [...figure.adopted.filter((one) => one !== event.discarded), event.object];
      return;
    }
    case "readied":
      player(event.player).ready = true;
      return;
    case "tokens-dealt":
      state.decks = copyJson(event.decks);
      state.undrawn = copyJson(event.undrawn);
      return;
    case "placing-began": {
      const scenery = Array.from({ length: event.scenery }, (_, index) => index);
      state.unplaced = { main: { ...event.main }, scenery, extra: { ...event.extra } };
      return;
    }
    case "placer-called":
    case "cove-offered":
      state.active = event.player;
      return;
    case "placing-delegated":
      player(event.player).autoPlace = true;
      return;
    case "token-placed": {
      const { colour, pile, marked } = event;
      const token = state.decks[colour].shift();
      if (token)
        state.tokens.push({ number: token.number, identity: token.identity, pile, colour });
      state.unplaced[event.main ? "main" : "extra"][colour]--;
      const onto = find(state.piles, pile);
      onto[colour]++;
      if (marked !== undefined) onto.marked[colour].push(marked);
      return;
    }
    case "scenery-placed":
      state.scenery.push(copyJson(event.terrain));
      state.unplaced.scenery = state.unplaced.scenery.filter((piece) => piece !== event.piece);
      return;
    case "left-out":
      if (event.colour) state.unplaced.extra[event.colour]--;
      else state.unplaced.scenery = state.unplaced.scenery.filter((piece) => piece !== event.piece);
      return;
    case "order-rolled":
      state.phase = "landing";
      state.players = event.rolls.map((roll) => find(state.players, roll.player));
      return;
    case "cove-chosen":
      player(event.player).cove = event.cove;
      return;
    case "mustering-began":
      state.phase = "mustering";
      state.active = null;
      return;
    default:
  }
}
