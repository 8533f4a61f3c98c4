import { copyJson, quote, type Refusal } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { memberSchema, MOST_MEMBERS, type Crew, type Member } from "../content/crew.js";
import { byId, priceOf } from "../content/market.js";
import { profileOf } from "../content/profile.js";
import { scenarioAt } from "../content/scenario.js";
import { refuse } from "../messages/refuse.js";
import { crewId, holdId } from "../state/ids.js";
import { settingsFrom } from "../options.js";
import { seatsOf } from "../setup.js";
import type { Figure, Player } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type SkirmishView } from "../view.js";
import { crewOf, figureOf, findPlayer } from "./figures.js";
import { isRefusal, ownFigure, phaseRefusal } from "./gates.js";
import { loadRefusal } from "./goods.js";
import { budgetRefusal, flawsOf, LEAST_MEMBERS, recruitCost, wareRefusal } from "./recruits.js";
import { adoptRefusal } from "./sale.js";

type Mustering = CommandOf<
  "choose-crew" | "recruit" | "dismiss" | "buy" | "sell" | "adopt" | "ready"
>;

/** The free dice for each member that a crew in a campaign is short of four. */
export const REPLACEMENT_DICE = 10;

function tradeRefusal(
  view: SkirmishView,
  player: Player,
  command: CommandOf<"buy" | "sell">,
): Refusal | undefined {
  const { market } = view.scenario;
  const { object } = command;
  const figure = command.figure === undefined ? undefined : ownFigure(view, command.figure);
  if (figure && isRefusal(figure)) return figure;
  if (command.type === "sell") {
    return (figure ?? player.hold).objects.includes(object)
      ? undefined
      : refuse("not-there", "SK-52", { id: quote(object) });
  }
  const cost = priceOf(market, object);
  return (
    wareRefusal(market, object) ??
    (figure && loadRefusal(figure, { objects: [object], gold: 0 })) ??
    (cost > player.gold ? refuse("too-dear", "SK-4", { cost, gold: player.gold }) : undefined)
  );
}

function singleRefusal(
  view: SkirmishView,
  player: Player,
  command: Exclude<Mustering, { type: "recruit" }>,
): Refusal | undefined {
  const crew = crewOf(view, player.id);
  switch (command.type) {
    case "choose-crew": {
      const chosen = byId(view.scenario.crews, command.crew);
      if (!chosen) return refuse("unknown-crew", "SK-4", { id: quote(command.crew) });
      return crew.length > 0
        ? refuse("crew-begun", "SK-4")
        : budgetRefusal(view.scenario.market, chosen.members, player);
    }
    case "dismiss": {
      const figure = ownFigure(view, command.figure);
      return isRefusal(figure)
        ? figure
        : figure.paid
          ? undefined
          : refuse("veteran", "SK-53", { id: figure.id });
    }
    case "adopt":
      return adoptRefusal(view, player, command);
    case "ready": {
      const members = crew.filter(({ status }) => status === "standing").length;
      const short = view.phase === "mustering" && members < LEAST_MEMBERS;
      return short ? refuse("too-few-members", "SK-4", { members }) : undefined;
    }
    default:
      return tradeRefusal(view, player, command);
  }
}

export function musterRefusals(view: SkirmishView, command: Mustering): Refusal[] {
  const player = findPlayer(view, view.viewer);
  const early =
    command.type === "adopt"
      ? phaseRefusal(view, ["adopting"], "SK-53")
      : phaseRefusal(
          view,
          command.type === "ready" ? ["mustering", "adopting"] : ["mustering"],
          "SK-4",
        );
  if (early) return [early];
  if (!player) return [refuse("no-crew", "SK-50")];
  if (player.ready) return [refuse("already-ready", "SK-4")];
  if (command.type !== "recruit") return [singleRefusal(view, player, command) ?? []].flat();
  if (crewOf(view, player.id).length >= MOST_MEMBERS)
    return [refuse("crew-full", "SK-4", { most: MOST_MEMBERS })];
  const member = memberSchema.parse(command.member);
  const flaws = flawsOf(member, view.scenario).map(({ refusal }) => refusal);
  return flaws.length > 0
    ? flaws
    : [budgetRefusal(view.scenario.market, [member], player) ?? []].flat();
}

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
function fresh(): Pick<Figure, "at" | "gold" | "effects" | "done" | "moved" | "exposed" | "awake"> {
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

function enlist(turn: SkirmishTurn, player: string, crew: Crew): void {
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

/** SK-53: survivors heal and close ranks. A specialist whom the scenario forbids sits it out. */
function returning(crew: readonly Figure[], roles: readonly string[]): Figure[] {
  const barred = ({ role }: Figure): number => Number(role !== undefined && !roles.includes(role));
  return copyJson(crew)
    .toSorted((a, b) => barred(a) - barred(b))
    .map((figure, index) => {
      delete figure.paid;
      delete figure.woundedOn;
      const objects = figure.status === "wounded" ? [] : figure.objects;
      const [id, status] = [
        crewId(figure.side, index + 1),
        barred(figure) ? "out" : "standing",
      ] as const;
      return { ...figure, ...fresh(), id, number: index + 1, objects, status };
    });
}

/** Opens a scenario: the budget is handed out, and crews that are settled already are mustered. */
export function openScenario(turn: SkirmishTurn, stage: number): void {
  const { content, options } = turn;
  const scenario = scenarioAt(content, stage);
  const settings = settingsFrom(scenario.options, content.options, options);
  const seats = seatsOf(turn).map((seat) => ({
    ...seat,
    veterans: returning(crewOf(turn.state, seat.id), scenario.roles),
  }));
  turn.emit({
    type: "scenario-opened",
    stage,
    scenario: scenario.id,
    settings,
    spots: scenario.spots.length,
  });
  for (const { id: player, crew, veterans } of seats) {
    const short = Math.max(
      0,
      LEAST_MEMBERS - veterans.filter(({ status }) => status === "standing").length,
    );
    const dice = stage === 0 ? scenario.budget.dice : short * REPLACEMENT_DICE;
    turn.emit({ type: "funded", player, dice, gold: scenario.budget.gold });
    if (stage > 0) turn.emit({ type: "crew-returned", player, figures: veterans });
    else if (crew !== undefined) {
      enlist(turn, player, typeof crew === "string" ? (byId(scenario.crews, crew) as Crew) : crew);
      turn.emit({ type: "readied", player });
    }
  }
}
