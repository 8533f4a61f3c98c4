import type { Choices } from "../actions.js";
import { MOST_MEMBERS } from "../content/crew.js";
import { isForSale } from "../content/market.js";
import { COLOURS } from "../content/scenario.js";
import { crewOf } from "../rules/figures.js";
import { placementDue } from "../rules/placements.js";
import type { Player } from "../state.js";
import type { SkirmishView } from "../view.js";

export function musterChoices(
  view: SkirmishView,
  { id, dice, gold, hold }: Player,
  { commands, bounds }: Choices,
): void {
  const { market, crews } = view.scenario;
  const crew = crewOf(view, id);
  commands.push(
    { type: "ready" },
    ...crews.map((one) => ({ type: "choose-crew" as const, crew: one.id })),
  );
  const wares = market.objects.filter(
    (one) => isForSale(one) && "price" in one && one.price <= gold,
  );
  for (const { figure, objects } of [
    { figure: undefined, ...hold },
    ...crew.map((one) => ({ figure: one.id, ...one })),
  ]) {
    const holder = figure === undefined ? {} : { figure };
    if (figure !== undefined) commands.push({ type: "dismiss", figure });
    for (const ware of wares) commands.push({ type: "buy", object: ware.id, ...holder });
    for (const object of new Set(objects)) commands.push({ type: "sell", object, ...holder });
  }
  const mostDice = Math.min(20, dice + Math.floor((2 * gold) / market.diePrice) / 2);
  if (mostDice > 0 && crew.length < MOST_MEMBERS)
    bounds.push({ type: "recruit", dice, gold, mostDice });
}

export function placingChoices(view: SkirmishView, { commands, bounds }: Choices): void {
  const due = placementDue(view);
  if (due === "place-scenery")
    bounds.push(...view.unplaced.scenery.map((piece) => ({ type: due, piece })));
  for (const colour of COLOURS) {
    if (due === "place-extra" && view.unplaced.extra[colour] > 0)
      bounds.push({ type: due, colour });
    if (due === "place-main")
      commands.push(...view.scenario.spots.map((_, spot) => ({ type: due, colour, spot })));
  }
}
