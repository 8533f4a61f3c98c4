import { choicesOf } from "../actions.js";
import type { SkirmishCommand } from "../commands.js";
import { mm } from "../geometry/plane.js";
import { isRefusal } from "../messages/refuse.js";
import { sideOf, type SkirmishView } from "../model/board.js";
import { averageOf, sizeOf } from "../model/dice.js";
import type { Figure } from "../model/figures.js";
import { figureOf, findFigure, standingOf } from "../model/lookups.js";
import { attackOf, type Attack } from "../rules/combat/attacks.js";
import { caughtIn, flightOf } from "../rules/combat/blast.js";
import { attackDice, defenceDice } from "../rules/combat/blows.js";
import { canBeHarmed } from "../rules/combat/casualties.js";
import { DECLARING, soundDeclaration, type Declaring } from "../rules/combat/declaring.js";
import { Groups } from "../rules/combat/groups.js";
import { cast, changeIn } from "../rules/combat/magic.js";
import { reachOf } from "../rules/combat/sight.js";
import { errandsOf, type Errands } from "./errands.js";
import { SURE_RANGE } from "./gunners.js";

/**
 * What an attack is worth against a group. Sleepers are left alone unless they are the errand.
 */
function worthAgainst(
  view: SkirmishView,
  group: readonly string[],
  attack: Attack,
  errand: string | undefined,
  multiple?: number,
): number {
  const members = group.map((id) => figureOf(view, id));
  const wanted = errand !== undefined && group.includes(errand);
  if (!wanted && members.every(({ awake }) => !awake)) return 0;
  if (!members.some((member) => canBeHarmed(view, member))) return 0;
  const joined = view.declarations.filter(
    ({ target }) => target !== undefined && group.includes(target),
  ).length;
  const dice = sizeOf(attackDice(view, [attack], members, multiple).pool);
  const defence = sizeOf(defenceDice(view, [attack], members).pool);
  return ((wanted ? 3 : 1) * (1 + joined) * dice) / (1 + defence);
}

function lobWorth(
  view: SkirmishView,
  groups: Groups,
  attack: Attack,
  side: string,
  errand: string | undefined,
): number {
  const { unit } = view.settings;
  const reach = mm(reachOf(SURE_RANGE * averageOf(attack.range.pool), unit, attack.halved));
  const { at, result } = flightOf(view, attack.from, attack.aim ?? attack.from, reach);
  const caught =
    result === "on-target" ? caughtIn(groups, { at, from: attack.from }, () => false) : [];
  if (caught.some(({ group }) => figureOf(view, group[0] as string).side === side)) return 0;
  return caught.reduce(
    (sum, { group, multiple }) => sum + worthAgainst(view, group, attack, errand, multiple),
    0,
  );
}

function worthOf(
  view: SkirmishView,
  groups: Groups,
  figure: Figure,
  command: Declaring,
  errand: string | undefined,
): number {
  const declared = soundDeclaration(view, figure, command);
  if (isRefusal(declared)) return 0;
  const target = findFigure(view, declared.target);
  const friend = target?.side === figure.side;
  if (declared.manner === "cure") return friend ? 100 : 0;
  if (declared.manner === "change") {
    const spell = changeIn(view, declared);
    const fighting = view.declarations.some(
      (one) => (friend ? one.figure : one.target) === target?.id,
    );
    return spell && spell.by > 0 === friend && fighting && target?.effects.length === 0 ? 0.1 : 0;
  }
  const attack = attackOf(view, declared);
  if (attack.aim) return lobWorth(view, groups, attack, figure.side, errand);
  if (!target || attack.way.some(({ side }) => side === figure.side)) return 0;
  const far = attack.way.at(-1)?.gap ?? 0;
  const average = mm(reachOf(averageOf(attack.range.pool), view.settings.unit, attack.halved));
  const chance = far === 0 ? 1 : Math.min(1, 0.5 + (1.5 * (average - far)) / average);
  // A scroll or a round is not thrown away on a long shot.
  if (chance < (declared.spends === undefined ? 0.05 : 0.5)) return 0;
  return chance * worthAgainst(view, groups.of(target.id), attack, errand);
}

function bestFor(
  view: SkirmishView,
  figure: Figure,
  errandOf: Errands,
  among: readonly { type: string }[],
): { command: Declaring; worth: number } | undefined {
  const choices = choicesOf(view, [figure], among);
  const lobs = choices.bounds.flatMap((one) =>
    one.type === "aim"
      ? view.figures.flatMap(({ side, at }) =>
          at && side !== figure.side ? { ...one.command, at } : [],
        )
      : [],
  );
  const commands = [...choices.commands, ...lobs] as Declaring[];
  if (commands.length === 0) return undefined;
  const [groups, bound] = [new Groups(view), errandOf(figure)];
  const errand = bound?.gunnery?.target ?? bound?.id;
  const [best] = commands
    .map((command) => ({ command, worth: worthOf(view, groups, figure, command, errand) }))
    .sort((a, b) => b.worth - a.worth);
  return best && best.worth > 0 ? best : undefined;
}

const ATTACKS = DECLARING.filter((one) => one !== cast);

/** Attacks and spells are weighed by their dice, traits included: exact odds would be too slow. */
export function* attacks(view: SkirmishView): Generator<SkirmishCommand> {
  const errandOf = errandsOf(view);
  let casting = false;
  for (const figure of standingOf(view, sideOf(view))) {
    const spell = bestFor(view, figure, errandOf, [cast]);

    const best = view.phase === "magic" ? spell : bestFor(view, figure, errandOf, ATTACKS);
    casting ||= spell !== undefined;
    if (best && best.worth >= (spell?.worth ?? 0)) yield best.command;
  }
  yield { type: casting && view.phase === "attacks" ? "end-phase" : "end-turn" };
}
