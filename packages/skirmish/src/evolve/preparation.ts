import { copyJson } from "@pirate/core";
import { add, find, goodsOf, plain, remove, without } from "./holders.js";
import type { SkirmishEvent } from "../events.js";
import { crewId } from "../state/ids.js";
import { emptyTable, type Player, type SkirmishState } from "../state.js";

/** The events of mustering, trading and setting the table. Any other is passed over. */
export function evolvePreparation(draft: SkirmishState, event: SkirmishEvent): void {
  const player = (id: string): Player => find(draft.players, id);
  switch (event.type) {
    case "scenario-opened":
      Object.assign(draft, emptyTable(), {
        phase: "mustering",
        stage: event.stage,
        serial: event.spots,
      });
      draft.settings = { ...event.settings };
      for (const one of draft.players) {
        Object.assign(one, {
          cove: null,
          ready: false,
          autoPlace: false,
          out: false,
          held: 0,
          dice: 0,
        });
      }
      return;
    case "funded":
    case "dismissed":
      player(event.player).dice += event.dice;
      player(event.player).gold += event.gold;
      if (event.type === "funded") return;
      draft.figures = copyJson(without(draft.figures, event.figure));
      draft.figures
        .filter(({ side }) => side === event.player)
        .forEach((one, index) =>
          Object.assign(one, { id: crewId(one.side, index + 1), number: index + 1 }),
        );
      return;
    case "crew-returned":
      draft.figures.push(...copyJson(event.figures));
      return;
    case "crew-chosen":
      player(event.player).crew = event.crew;
      return;
    case "recruited":
      draft.figures.push(copyJson(event.figure));
      player(event.figure.side).dice -= event.figure.paid?.dice ?? 0;
      player(event.figure.side).gold -= event.figure.paid?.gold ?? 0;
      return;
    case "bought":
      add(goodsOf(draft, event.holder), [event.object]);
      player(event.player).gold -= event.price;
      return;
    case "sold":
      remove(goodsOf(draft, event.holder), event.objects, event.gold);
      player(event.player).gold += event.price;
      return;
    case "adopted": {
      remove(goodsOf(draft, event.holder), [event.object]);
      const figure = find(draft.figures, event.figure);
      figure.adopted = [...figure.adopted.filter((one) => one !== event.discarded), event.object];
      return;
    }
    case "readied":
      player(event.player).ready = true;
      return;
    case "tokens-dealt":
      draft.decks = copyJson(event.decks);
      draft.undrawn = copyJson(event.undrawn);
      return;
    case "placing-began": {
      const scenery = Array.from({ length: event.scenery }, (_, index) => index);
      draft.phase = "placing";
      draft.unplaced = { main: { ...event.main }, scenery, extra: { ...event.extra } };
      return;
    }
    case "placer-called":
    case "cove-offered":
      draft.active = event.player;
      return;
    case "placing-delegated":
      player(event.player).autoPlace = true;
      return;
    case "token-placed": {
      const { colour, pile, marked } = event;
      const token = draft.decks[colour].shift();
      if (token)
        draft.tokens.push({ number: token.number, identity: token.identity, pile, colour });
      draft.unplaced[event.main ? "main" : "extra"][colour]--;
      const onto = find(draft.piles, pile);
      onto[colour]++;
      if (marked !== undefined) onto.marked[colour].push(marked);
      return;
    }
    case "scenery-placed":
      // A new list, since the measured ground is kept for as long as the list is.
      draft.scenery = [...plain(draft.scenery), copyJson(event.terrain)];
      draft.unplaced.scenery = draft.unplaced.scenery.filter((piece) => piece !== event.piece);
      return;
    case "left-out":
      if (event.colour) draft.unplaced.extra[event.colour]--;
      else draft.unplaced.scenery = draft.unplaced.scenery.filter((piece) => piece !== event.piece);
      return;
    case "order-rolled":
      draft.phase = "landing";
      draft.players = event.rolls.map((roll) => find(plain(draft.players), roll.player));
      return;
    case "cove-chosen":
      player(event.player).cove = event.cove;
      return;
    default:
  }
}
