import { quote } from "@pirate/core";
import type { CommandOf, Declaring } from "../commands.js";
import { byId, objectOfType, type Market, type Spell } from "../content/market.js";
import { mm, toPoint, toXY, within } from "../geometry/plane.js";
import { isRefusal, refuse, type BareRefusal } from "../messages/refuse.js";
import { NPCS, type Declaration, type Figure } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type Board } from "../view.js";
import { adoptedWeapon, armsOf, canUse } from "./arms.js";
import { sizeOf } from "./dice.js";
import { touching } from "./contact.js";
import {
  bodyOf,
  canCure,
  figureOf,
  findFigure,
  findPiece,
  findPile,
  findPlaced,
  groundUnder,
  isPlaced,
} from "./figures.js";
import type { Placed } from "./figures.js";
import { pointRefusal } from "./points.js";
import { BLOCKS, lineBetween } from "./sight.js";
import { goToWar } from "./truces.js";

const MANNERS = { shot: "shot", blast: "lob", cure: "cure", change: "change" } as const;

function scrollFor(market: Market, figure: Figure, spell: string): string | undefined {
  return figure.objects.find((id) => objectOfType(market, id, "scroll")?.spell === spell);
}

function weaponRefusal(
  market: Market,
  figure: Figure,
  id: string,
  type: "melee" | "ranged" | "lobbed",
): BareRefusal | undefined {
  if (!figure.objects.includes(id))
    return refuse("not-carried", type === "lobbed" ? "SK-27" : "SK-38", { object: id });
  const weapon = objectOfType(market, id, type);
  if (!weapon) return refuse("wrong-weapon", "SK-41", { object: id });
  if (figure.side === NPCS && type !== "lobbed") return refuse("npcs-carry-nothing", "SK-50");
  return canUse(figure, weapon) ? undefined : refuse("no-skill", "SK-38");
}

type Terms = Omit<Declaration, "figure" | "target" | "at">;

function firing(board: Board, figure: Placed, id: string): Terms | BareRefusal {
  const piece = findPiece(board, id);
  const weapon = objectOfType(board.scenario.market, piece?.object, "heavy");
  if (!piece || !weapon) return refuse("unknown-piece", "SK-18", { id: quote(id) });
  if (!touching(board, figure, piece)) return refuse("not-in-contact", "SK-18");
  if (!canUse(figure, weapon)) return refuse("no-skill", "SK-18");
  const spends = weapon.ammunition;
  if (!figure.objects.includes(spends)) return refuse("not-carried", "SK-18", { object: spends });
  if (board.declarations.some((other) => other.piece === id)) return refuse("piece-fired", "SK-18");
  return { manner: weapon.fires === "lob" ? "lob" : "shot", weapon: weapon.id, piece: id, spends };
}

function casting(market: Market, figure: Figure, id: string): Terms | BareRefusal {
  const known = figure.spells.includes(id);
  const spends = known || figure.side === NPCS ? undefined : scrollFor(market, figure, id);
  if (!known && spends === undefined) return refuse("unknown-spell", "SK-30", { spell: id });
  return {
    manner: MANNERS[(byId(market.spells, id) as Spell).effect],
    spell: id,
    ...(spends && { spends }),
  };
}

/** SK-2, SK-37: whether the base ranged weapon is of this sort. */
function baseFires(market: Market, figure: Figure): Figure["fires"] {
  return adoptedWeapon(market, figure, "ranged") ? "direct" : figure.fires;
}

function lobbing(
  market: Market,
  figure: Figure,
  { bomb, ownDice }: CommandOf<"lob">,
): Terms | BareRefusal {
  if (ownDice && baseFires(market, figure) !== "lob") return refuse("fires-direct", "SK-2");
  const terms: Terms = { manner: "lob", spends: bomb, ...(!ownDice && { weapon: bomb }) };
  return weaponRefusal(market, figure, bomb, "lobbed") ?? terms;
}

function termsOf(board: Board, figure: Placed, command: Declaring): Terms | BareRefusal {
  const { market } = board.scenario;
  if (command.type === "fire") return firing(board, figure, command.piece);
  if (command.type === "cast") return casting(market, figure, command.spell);
  if (command.type === "lob") return lobbing(market, figure, command);
  if (command.type === "cure")
    return canCure(figure) ? { manner: "cure" } : refuse("not-a-healer", "SK-34");
  const [manner, type] =
    command.type === "strike" ? (["melee", "melee"] as const) : (["shot", "ranged"] as const);
  const { weapon } = command;
  if (weapon !== undefined)
    return weaponRefusal(market, figure, weapon, type) ?? { manner, weapon };
  return manner === "shot" && baseFires(market, figure) === "lob"
    ? refuse("fires-lobs", "SK-37")
    : { manner };
}

/** What a command declares, for a figure that has the means. Its aim is not yet checked. */
export function declarationOf(
  board: Board,
  figure: Placed,
  command: Declaring,
): Declaration | BareRefusal {
  const terms = termsOf(board, figure, command);
  if (isRefusal(terms)) return terms;
  const rule = terms.spell ? "SK-30" : "SK-18";
  // A point is checked even where none is needed, since the command is kept as it was sent.
  const at = "at" in command ? command.at : undefined;
  const stray = at && pointRefusal(board, at);
  if (stray) return stray;
  if (terms.manner === "lob") {
    return at
      ? { figure: figure.id, ...terms, at: toPoint(toXY(at)) }
      : refuse("needs-point", rule);
  }
  const target = "target" in command ? command.target : undefined;
  return target === undefined
    ? refuse("needs-target", rule)
    : { figure: figure.id, ...terms, target };
}

/** SK-20, SK-30, SK-34: a healer's cure and an attack spell are the figure's one attack. */
function isTheAttack({ manner, spell }: Declaration): boolean {
  return manner !== "change" && (manner !== "cure" || spell === undefined);
}

function kindnessRefusal(
  board: Board,
  figure: Placed,
  target: Placed,
  declared: Declaration,
): BareRefusal | undefined {
  const spell = byId(board.scenario.market.spells, declared.spell ?? "");
  if (spell?.effect === "change") {
    const near = within(bodyOf(figure), bodyOf(target), mm(spell.reach));
    return near ? undefined : refuse("out-of-reach", "SK-30", { reach: spell.reach });
  }
  if (target.status !== "wounded") return refuse("not-wounded", "SK-34", { figure: target.id });
  return touching(board, figure, target) ? undefined : refuse("not-in-contact", "SK-34");
}

/** Why a declaration's target will not do. */
function aimRefusal(board: Board, figure: Placed, declared: Declaration): BareRefusal | undefined {
  const { manner, target: id } = declared;
  if (id === undefined) return undefined;
  const [target, pile] = [findFigure(board, id), findPile(board, id)];
  if (target && !isPlaced(target)) return refuse("target-off-table", "SK-11", { figure: id });
  if (target && (manner === "cure" || manner === "change"))
    return kindnessRefusal(board, figure, target, declared);
  const aim = target ?? (pile?.red && (manner === "shot" || manner === "melee") ? pile : undefined);
  if (!aim) return refuse("unknown-target", "SK-20", { id: quote(id) });
  if ((target?.side ?? NPCS) === figure.side) return refuse("own-side", "SK-20");
  if (manner === "melee")
    return touching(board, figure, aim) ? undefined : refuse("not-in-contact", "SK-20");
  const from = bodyOf(findPiece(board, declared.piece) ?? figure);
  const { blocked } = lineBetween(groundUnder(board), from, bodyOf(aim), target?.exposed);
  return blocked && refuse(`shot-${blocked}`, BLOCKS[blocked]);
}

/** The declaration that a figure could make, in whichever phase, or why it could not. */
export function soundDeclaration(
  board: Board,
  figure: Figure,
  command: Declaring,
): Declaration | BareRefusal {
  const { id } = figure;
  if (!isPlaced(figure)) return refuse("aboard", "SK-11", { figure: id });
  const declared = declarationOf(board, figure, command);
  if (isRefusal(declared)) return declared;
  for (const other of board.declarations) {
    if (other.figure !== id) continue;
    if (isTheAttack(other) && isTheAttack(declared))
      return refuse("already-attacking", "SK-20", { figure: id });
    if (other.spell !== undefined && declared.spell !== undefined)
      return refuse("already-casting", "SK-30", { figure: id });
  }
  const ranged = declared.manner === "shot" || declared.manner === "lob";
  if (ranged && figure.moved && (figure.side === NPCS || !board.settings.shootAfterMoving)) {
    return refuse("shot-after-moving", figure.side === NPCS ? "SK-44" : "SK-21");
  }
  if (ranged || declared.manner === "melee") {
    const { dice, range } = armsOf(board.scenario.market, figure, declared);
    if (sizeOf(dice) === 0 || (ranged && sizeOf(range) === 0)) return refuse("no-dice", "SK-37");
  }
  return aimRefusal(board, figure, declared) ?? declared;
}

export function declare(turn: SkirmishTurn, command: Declaring): void {
  const board = boardOf(turn);
  const figure = figureOf(board, command.figure) as Placed;
  const declared = declarationOf(board, figure, command) as Declaration;
  const hostile = declared.manner === "melee" || declared.manner === "shot";
  const [ours, theirs] = [figure.side, findPlaced(board, declared.target)?.side];
  turn.emit({ type: "declared", ...declared });
  if (hostile && theirs !== undefined) goToWar(turn, ours, theirs);
}
