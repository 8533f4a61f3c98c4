import { copyJson } from "@pirate/core";
import type { Crew } from "../../content/crew.js";
import { byId } from "../../content/market.js";
import { scenarioAt, settingsAt } from "../../content/scenario.js";
import { fresh, type Figure } from "../../model/figures.js";
import { crewId } from "../../model/ids.js";
import { crewOf, findPlayer, standingOf } from "../../model/lookups.js";
import { recorded } from "../../options.js";
import { seatsOf } from "../../setup.js";
import { action } from "../shared/action.js";
import { during } from "../shared/gates.js";
import type { SkirmishTurn } from "../shared/turn.js";
import { deal } from "./dealing.js";
import { enlist } from "./mustering.js";
import { goOnPlacing } from "./placing.js";

/** SK-53: survivors heal and close ranks. A specialist whom the scenario forbids sits it out. */
function returning(crew: readonly Figure[], roles: readonly string[]): Figure[] {
  const barred = ({ role }: Figure): number => Number(role !== undefined && !roles.includes(role));
  return copyJson(crew)
    .toSorted((a, b) => barred(a) - barred(b))
    .map((figure, index) => {
      delete figure.paid;
      delete figure.woundedOn;
      delete figure.wielded;
      const [number, status] = [index + 1, barred(figure) ? "out" : "standing"] as const;
      return { ...figure, ...fresh(), id: crewId(figure.side, number), number, status };
    });
}

/** Opens a scenario: the budget is handed out, and crews that are settled already are mustered. */
function openScenario(turn: SkirmishTurn, stage: number): void {
  const { content, options } = turn;
  const scenario = scenarioAt(content, stage);
  const settings = settingsAt(content, stage, options);
  const seats = seatsOf(turn).map((seat) => ({
    ...seat,
    veterans: returning(crewOf(turn.state, seat.id), scenario.roles),
  }));
  const spots = scenario.spots.length;
  turn.emit({
    type: "scenario-opened",
    stage,
    scenario: scenario.id,
    settings: recorded(settings),
    spots,
  });
  for (const { id: player, crew, veterans } of seats) {
    const short = Math.max(
      0,
      settings.leastMembers - standingOf({ figures: veterans }, player).length,
    );
    // A scenario may end by withdrawals before a player has mustered anyone.
    const first = veterans.length === 0 && findPlayer(turn.state, player)?.dead === 0;
    const dice = first ? scenario.budget.dice : short * settings.replacementDice;
    turn.emit({ type: "funded", player, dice, gold: scenario.budget.gold });
    if (stage > 0) turn.emit({ type: "crew-returned", player, figures: veterans });
    else if (crew !== undefined) {
      enlist(turn, player, typeof crew === "string" ? (byId(scenario.crews, crew) as Crew) : crew);
      turn.emit({ type: "readied", player });
    }
  }
}

export function beginScenario(turn: SkirmishTurn, stage: number): void {
  openScenario(turn, stage);
  deal(turn);
  goOnPlacing(turn);
}

export const start = action("start", {
  gate: during("SK-13", "new"),
  resolve: (turn) => beginScenario(turn, 0),
});
