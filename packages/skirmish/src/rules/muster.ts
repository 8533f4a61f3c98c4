import { copyJson } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { memberSchema, type Crew, type Member } from "../content/crew.js";
import { byId, priceOf } from "../content/market.js";
import { profileOf } from "../content/profile.js";
import type { Figure, Player } from "../state.js";
import { crewId, holdId } from "../state/ids.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf } from "../view.js";
import { crewOf, figureOf, findPlayer } from "./figures.js";
import { recruitCost } from "./recruits.js";

export type Mustering = CommandOf<
  "choose-crew" | "recruit" | "dismiss" | "buy" | "sell" | "adopt" | "ready"
>;

function trade(
  turn: SkirmishTurn,
  type: "buy" | "sell",
  player: string,
  holder: string,
  object: string,
): void {
  const price = priceOf(boardOf(turn).scenario.market, object);
  if (type === "buy") turn.emit({ type: "bought", player, holder, object, price });
  else turn.emit({ type: "sold", player, holder, objects: [object], gold: 0, price });
}

/** What every crew member begins a scenario with. */
export function fresh(): Pick<
  Figure,
  "at" | "gold" | "effects" | "done" | "moved" | "exposed" | "awake"
> {
  return { at: null, gold: 0, effects: [], done: false, moved: false, exposed: [], awake: true };
}

function recruit(turn: SkirmishTurn, side: string, member: Member): void {
  const board = boardOf(turn);
  const { name, role, fires, base, spells } = copyJson(member);
  const number = crewOf(board, side).length + 1;
  const id = crewId(side, number);
  const { dice, gold } = recruitCost(
    board.scenario.market,
    member,
    (findPlayer(board, side) as Player).dice,
  );
  const who = { id, side, number, ...(name && { name }), ...(role && { role }) };
  const arms = { dice: profileOf(member), fires, base, spells, adopted: [], objects: [] };
  turn.emit({
    type: "recruited",
    figure: { ...who, ...arms, ...fresh(), status: "standing", paid: { dice, gold } },
  });
  for (const object of member.gear) trade(turn, "buy", side, id, object);
}

export function enlist(turn: SkirmishTurn, player: string, crew: Crew): void {
  turn.emit({ type: "crew-chosen", player, crew: crew.id });
  for (const member of crew.members) recruit(turn, player, member);
}

export function muster(turn: SkirmishTurn, command: Exclude<Mustering, { type: "adopt" }>): void {
  const player = turn.actor;
  switch (command.type) {
    case "choose-crew":
      return enlist(turn, player, byId(boardOf(turn).scenario.crews, command.crew) as Crew);
    case "recruit":
      return recruit(turn, player, memberSchema.parse(command.member));
    case "dismiss": {
      const {
        id,
        objects,
        paid = { dice: 0, gold: 0 },
      } = copyJson(figureOf(turn.state, command.figure));
      for (const object of objects) trade(turn, "sell", player, id, object);
      return turn.emit({ type: "dismissed", player, figure: id, ...paid });
    }
    case "ready":
      return turn.emit({ type: "readied", player });
    default:
      trade(turn, command.type, player, command.figure ?? holdId(player), command.object);
  }
}
