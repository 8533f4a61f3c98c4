import { randomItem } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import type { SkirmishCommand } from "../commands.js";
import { byId } from "../content/market.js";
import { discAt, distance, toXY } from "../geometry/plane.js";
import type { SkirmishView } from "../model/board.js";
import { figureOf, playerOf, standingOf } from "../model/lookups.js";
import { rollOf } from "../queries/dice.js";
import { adoptionsOf } from "../rules/goods/sale.js";
import { diceOf } from "../rules/shared/arms.js";
import { crewErrand } from "./objectives.js";

const FULL_CREW = 6;
const HAND = 10;

/** A fighter of so many dice, shared among melee, defence and move. */
function hand(dice: number, mostDice: number): SkirmishCommand {
  const halves = Math.floor(Math.min(dice, 3 * mostDice) * 2);
  const melee = Math.min(2 * mostDice, Math.ceil(halves * 0.4));
  const defence = Math.min(2 * mostDice, Math.ceil((halves - melee) / 2));
  return {
    type: "recruit",
    member: { melee: melee / 2, defence: defence / 2, move: (halves - melee - defence) / 2 },
  };
}

/** Bots take different crews while they can: a crew against itself tells a simulation nothing. */
export function isTaken({ players }: SkirmishView, crew: string): boolean {
  return players.some((player) => player.crew === crew);
}

export function* purchases(view: SkirmishView, dice: DiceSource): Generator<SkirmishCommand> {
  const { market, crews } = view.scenario;
  const { leastMembers, mostDice } = view.settings;
  const player = playerOf(view, view.viewer);
  const crew = standingOf(view, player.id);
  if (crew.length === 0 && crews.length > 0) {
    const free = crews.filter(({ id }) => !isTaken(view, id));
    for (const { id } of [randomItem(dice, free.length > 0 ? free : crews), ...crews])
      yield { type: "choose-crew", crew: id };
  }
  // A ready-made crew first plays as its author wrote it, since its wins are counted in its name.
  if (player.crew && view.stage === 0) yield { type: "ready" };
  if (crew.length < leastMembers) yield hand(player.dice / (leastMembers - crew.length), mostDice);
  if (crew.length < FULL_CREW) yield hand(HAND, mostDice);
  const armours = market.objects
    .flatMap((object) => (object.type === "protection" && object.worn === "armour" ? object : []))
    .sort((a, b) => b.defence - a.defence);
  for (const figure of crew.length < leastMembers ? [] : crew) {
    if (figure.objects.length > 1 || diceOf(market, figure, "defence") > figure.dice.defence)
      continue;
    for (const { id } of armours) yield { type: "buy", object: id, figure: figure.id };
  }
  yield { type: "ready" };
  // A crew that someone else began may have spent its budget on too few.
  for (const { id } of crew) yield { type: "dismiss", figure: id };
  for (const { id: figure, objects } of crew)
    for (const object of objects) yield { type: "sell", object, figure };
  for (const object of player.hold.objects) yield { type: "sell", object };
}

export function landings(view: SkirmishView): SkirmishCommand[] {
  return view.scenario.table.coves
    .map(({ id, at }) => {
      const cove = discAt(toXY(at), 0);
      const errand = crewErrand(view, cove);
      return { id, far: errand ? distance(cove, toXY(errand.at)) : 0 };
    })
    .sort((a, b) => a.far - b.far)
    .map(({ id }) => ({ type: "choose-cove", cove: id }));
}

export function adoptions(view: SkirmishView): SkirmishCommand[] {
  const { market } = view.scenario;
  const better = adoptionsOf(view, playerOf(view, view.viewer)).filter(({ figure, object }) => {
    const key = byId(market.objects, object)?.type === "melee" ? "melee" : "shot";
    const member = figureOf(view, figure);
    return rollOf(view, member, key, object).dice > rollOf(view, member, key).dice;
  });
  return [...better, { type: "ready" }];
}
