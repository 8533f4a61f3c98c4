import { byId, objectOfType } from "../content/market.js";
import type { Npc } from "../content/npcs.js";
import { MOST_TOKENS, type Scenario } from "../content/scenario.js";
import { same, toXY } from "../geometry/plane.js";
import { npcFigure } from "../rules/tokens.js";
import type { Piece } from "../state.js";
import { pieceId, pileId } from "../state/ids.js";
import { briefingOf, type Board } from "../view.js";

/** As much of a board as is drawn. */
export interface Picture extends Pick<
  Board,
  "scenario" | "scenery" | "players" | "figures" | "pieces"
> {
  readonly piles: readonly Omit<Board["piles"][number], "marked">[];
}

/** A scenario before anyone has sat down: its spots are drawn as they will be once filled. */
export function pictureOf(scenario: Scenario): Picture {
  const cards = scenario.npcs.npcs;
  const piles = scenario.spots.map(({ at, characters: red, objects: blue }, index) => {
    return { id: pileId(index + 1), at, red, blue, objects: [] as string[], gold: 0 };
  });
  const pieces: Piece[] = [];
  for (const { object, at } of scenario.objects) {
    // Numbered as a game will number them.
    const serial = piles.length + pieces.length + 1;
    const heap = piles.find((pile) => same(toXY(pile.at), toXY(at)));
    if (objectOfType(scenario.market, object, "heavy"))
      pieces.push({ id: pieceId(serial), object, at, moved: false });
    else if (heap) heap.objects.push(object);
    else piles.push({ id: pileId(serial), at, red: 0, blue: 0, objects: [object], gold: 0 });
  }
  const figures = scenario.figures.map(({ npc, at, awake, orders, route }, index) => ({
    ...npcFigure(byId(cards, npc) as Npc, MOST_TOKENS + index + 1, at, awake),
    ...(orders && { orders, route }),
  }));
  return {
    scenario: briefingOf(scenario),
    scenery: [],
    players: [],
    piles,
    pieces,
    figures,
  };
}
