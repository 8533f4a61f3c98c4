import type { Choices } from "../actions.js";
import { attackChoices, magicChoices } from "../actions/attacks.js";
import type { Declaring, SkirmishCommand } from "../commands.js";
import { byId } from "../content/market.js";
import { discAt, mm, toXY, within } from "../geometry/plane.js";
import { isRefusal } from "../messages/refuse.js";
import { armsOf } from "../rules/arms.js";
import { attackOf, type Attack } from "../rules/attacks.js";
import { caughtIn, flightOf } from "../rules/blast.js";
import { declarationOf, soundDeclaration } from "../rules/declarations.js";
import { averageOf, sizeOf } from "../rules/dice.js";
import { canBeHarmed, defenceOf } from "../rules/fights.js";
import {
  bodyOf,
  crewOf,
  figureOf,
  findFigure,
  findPiece,
  findPlaced,
  groundUnder,
  sideOf,
} from "../rules/figures.js";
import type { Placed } from "../rules/figures.js";
import { Groups } from "../rules/groups.js";
import { reachOf } from "../rules/sight.js";
import type { Figure } from "../state.js";
import type { SkirmishView } from "../view.js";
import { errandsOf, type Errands } from "./errands.js";
import { SURE_RANGE } from "./gunners.js";

/**
 * What so many dice are worth against a group. Sleepers are left alone unless they are the errand.
 */
function worthAgainst(
  view: SkirmishView,
  group: readonly string[],
  dice: number,
  errand: string | undefined,
): number {
  const members = group.map((id) => figureOf(view, id));
  const wanted = errand !== undefined && group.includes(errand);
  if (!wanted && members.every(({ awake }) => !awake)) return 0;
  if (!members.some((member) => canBeHarmed(view, member))) return 0;
  const joined = view.declarations.filter(
    ({ target }) => target !== undefined && group.includes(target),
  ).length;
  return ((wanted ? 3 : 1) * (1 + joined) * dice) / (1 + sizeOf(defenceOf(view, members)));
}

function lobWorth(
  view: SkirmishView,
  groups: Groups,
  attack: Attack,
  side: string,
  errand: string | undefined,
): number {
  const { unit } = view.settings;
  const reach = mm(reachOf(SURE_RANGE * averageOf(attack.range), unit, attack.halved));
  const { at, result } = flightOf(groundUnder(view), attack.from, attack.aim ?? attack.from, reach);
  const caught = result === "on-target" ? caughtIn(groups, at, () => false) : [];
  if (caught.some(({ group }) => figureOf(view, group[0] as string).side === side)) return 0;
  return caught.reduce(
    (sum, { group, multiple }) =>
      sum + worthAgainst(view, group, sizeOf(attack.dice) * multiple, errand),
    0,
  );
}

/** Beyond this share of the average range roll, a shot or a lob is worth nothing. */
const LONG_SHOT = 1.31;

/** A quick cut before any line is drawn: whether it is aimed at a token, or from much too far. */
function isFutile(view: SkirmishView, figure: Placed, command: Declaring): boolean {
  const declared = declarationOf(view, figure, command);
  if (isRefusal(declared)) return true;
  const target = findPlaced(view, declared.target);
  const to = declared.at ? discAt(toXY(declared.at), 0) : target && bodyOf(target);
  if (!to) return true;
  if (declared.manner !== "shot" && declared.manner !== "lob") return false;
  const { range } = armsOf(view.scenario.market, figure, declared);
  const most = mm(LONG_SHOT * averageOf(range) * view.settings.unit);
  return !within(bodyOf(findPiece(view, declared.piece) ?? figure), to, most + 1);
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
    const spell = byId(view.scenario.market.spells, declared.spell ?? "");
    const fighting = view.declarations.some(
      (one) => (friend ? one.figure : one.target) === target?.id,
    );
    return spell?.effect === "change" &&
      spell.by > 0 === friend &&
      fighting &&
      target?.effects.length === 0
      ? 0.1
      : 0;
  }
  const attack = attackOf(view, declared);
  if (attack.aim) return lobWorth(view, groups, attack, figure.side, errand);
  if (!target || attack.way.some(({ side }) => side === figure.side)) return 0;
  const far = attack.way.at(-1)?.gap ?? 0;
  const average = mm(reachOf(averageOf(attack.range), view.settings.unit, attack.halved));
  const chance = far === 0 ? 1 : Math.min(1, 0.5 + (1.5 * (average - far)) / average);
  // A scroll or a round is not thrown away on a long shot.
  if (chance < (declared.spends === undefined ? 0.05 : 0.5)) return 0;
  return chance * worthAgainst(view, groups.of(target.id), sizeOf(attack.dice), errand);
}

function bestOf(
  view: SkirmishView,
  figure: Figure,
  errandOf: Errands,
  choose: typeof attackChoices,
): { command: Declaring; worth: number } | undefined {
  const choices: Choices = { commands: [], bounds: [] };
  choose(view, figure, choices);
  const lobs = choices.bounds.flatMap((one) =>
    one.type === "aim"
      ? view.figures.flatMap(({ side, at }) =>
          at && side !== figure.side ? { ...one.command, at } : [],
        )
      : [],
  );
  const commands = ([...choices.commands, ...lobs] as Declaring[]).filter(
    (command) => !isFutile(view, figure as Placed, command),
  );
  if (commands.length === 0) return undefined;
  const [groups, bound] = [new Groups(view), errandOf(figure)];
  const errand = bound?.gunnery?.target ?? bound?.id;
  const [best] = commands
    .map((command) => ({ command, worth: worthOf(view, groups, figure, command, errand) }))
    .sort((a, b) => b.worth - a.worth);
  return best && best.worth > 0 ? best : undefined;
}

/** Attacks and spells are weighed by their dice: exact odds would be too slow. */
export function* attacks(view: SkirmishView): Generator<SkirmishCommand> {
  const errandOf = errandsOf(view);
  let casting = false;
  for (const figure of crewOf(view, sideOf(view))) {
    if (figure.status !== "standing") continue;
    const spell = bestOf(view, figure, errandOf, magicChoices);
    const best = view.phase === "magic" ? spell : bestOf(view, figure, errandOf, attackChoices);
    casting ||= spell !== undefined;
    if (best && best.worth >= (spell?.worth ?? 0)) yield best.command;
  }
  yield { type: casting && view.phase === "attacks" ? "end-phase" : "end-turn" };
}
