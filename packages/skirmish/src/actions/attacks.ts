import type { Aimed, Choices } from "../actions.js";
import type { Declaring } from "../commands.js";
import { byId, objectOfType } from "../content/market.js";
import { isRefusal } from "../messages/refuse.js";
import { bestOf } from "../rules/dice.js";
import { armsOf, diceOf } from "../rules/arms.js";
import { figuresTouching, touching } from "../rules/contact.js";
import { soundDeclaration } from "../rules/declarations.js";
import { bodyOf, canCure, isPlaced, type Placed } from "../rules/figures.js";
import type { Figure } from "../state.js";
import type { SkirmishView } from "../view.js";

function targetsOf(view: SkirmishView, { side }: Figure): string[] {
  const things = [
    ...view.figures.filter((one) => one.side !== side && isPlaced(one)),
    ...view.piles.filter(({ red }) => red > 0),
  ];
  return things.map(({ id }) => id);
}

function aimed(view: SkirmishView, own: Placed, command: Aimed, { bounds }: Choices): void {
  const declared = soundDeclaration(view, own, { ...command, at: own.at } as Declaring);
  if (isRefusal(declared)) return;
  const reach = bestOf(armsOf(view.scenario.market, own, declared).range) * view.settings.unit;
  bounds.push({ type: "aim", command, reach });
}

export function attackChoices(view: SkirmishView, own: Figure, choices: Choices): void {
  const figure = own.id;
  if (!isPlaced(own) || view.declarations.some((one) => one.figure === figure)) return;
  const { market } = view.scenario;
  const { commands } = choices;
  const carried = (type: "melee" | "ranged" | "lobbed"): string[] =>
    [...new Set(own.objects)].filter((id) => objectOfType(market, id, type));
  const arms = (type: "melee" | "ranged"): { weapon?: string }[] => [
    {},
    ...carried(type).map((weapon) => ({ weapon })),
  ];
  const tokens = view.piles.filter((pile) => pile.red > 0 && touching(view, own, pile));
  for (const { id: target } of [...figuresTouching(view, bodyOf(own)), ...tokens]) {
    commands.push(
      ...arms("melee").map((weapon) => ({ type: "strike" as const, figure, target, ...weapon })),
    );
    if (canCure(own)) commands.push({ type: "cure", figure, target });
  }
  if (own.dice.shot === 0 && diceOf(market, own, "shot") === 0) return;
  const targets = targetsOf(view, own);
  for (const weapon of arms("ranged"))
    commands.push(
      ...targets.map((target) => ({ type: "shoot" as const, figure, target, ...weapon })),
    );
  for (const bomb of carried("lobbed")) {
    aimed(view, own, { type: "lob", figure, bomb }, choices);
    aimed(view, own, { type: "lob", figure, bomb, ownDice: true }, choices);
  }
  for (const { id: piece, object } of view.pieces.filter((one) => touching(view, own, one))) {
    if (objectOfType(market, object, "heavy")?.fires === "lob")
      aimed(view, own, { type: "fire", figure, piece }, choices);
    else
      commands.push(...targets.map((target) => ({ type: "fire" as const, figure, piece, target })));
  }
}

export function magicChoices(view: SkirmishView, own: Figure, choices: Choices): void {
  if (!isPlaced(own)) return;
  const { market } = view.scenario;
  const scrolls = own.objects.flatMap((id) => objectOfType(market, id, "scroll")?.spell ?? []);
  for (const spell of new Set([...own.spells, ...scrolls])) {
    const command = { type: "cast", figure: own.id, spell } as const;
    const effect = byId(market.spells, spell)?.effect;
    if (effect === "blast") aimed(view, own, command, choices);
    else {
      const targets =
        effect === "shot"
          ? targetsOf(view, own)
          : view.figures.filter(isPlaced).map(({ id }) => id);
      choices.commands.push(...targets.map((target) => ({ ...command, target })));
    }
  }
}
