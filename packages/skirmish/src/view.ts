import type { Context } from "@pirate/core";
import { scenarioAt, scenariosOf } from "./content/scenario.js";
import type { Scenario, SkirmishContent } from "./content/scenario.js";
import type { SkirmishEvent, SkirmishSeenEvent } from "./events.js";
import type { Letter, OpenState, Pile, SkirmishState } from "./state.js";
import type { Skirmish } from "./types.js";

/** What every player knows of a scenario: all but what its tokens stand for. */
export type Briefing = Omit<
  Scenario,
  "kind" | "format" | "options" | "mainTokens" | "extraTokens" | "figures" | "objects"
>;

/** All that anyone at the table can see. The rules and the queries read nothing else. */
export interface Board extends Readonly<OpenState> {
  readonly scenario: Briefing;
  /** How many scenarios the game has. */
  readonly stages: number;
}

/** What one viewer can see. */
export interface SkirmishView extends Board {
  readonly viewer: string;
  /** The secret messages that they sent or were sent. */
  readonly letters: readonly Letter[];
}

/** The part of a scenario or a campaign that every player may read. */
export interface SkirmishPublicContent {
  readonly id: string;
  readonly title: Scenario["title"];
  readonly scenarios: readonly Briefing[];
}

const briefings = new WeakMap<Scenario, Briefing>();

export function briefingOf(scenario: Scenario): Briefing {
  let found = briefings.get(scenario);
  if (!found) {
    const { id, title, briefing, players, rounds, objective, budget, roles, plunder } = scenario;
    const { table, spots, scenery, market, npcs, crews } = scenario;
    const terms = { id, title, briefing, players, rounds, objective, budget, roles, plunder };
    found = Object.freeze({ ...terms, table, spots, scenery, market, npcs, crews });
    if (Object.isFrozen(scenario)) briefings.set(scenario, found);
  }
  return found;
}

export function publicContent(content: SkirmishContent): SkirmishPublicContent {
  return { id: content.id, title: content.title, scenarios: scenariosOf(content).map(briefingOf) };
}

const NO_LETTERS: readonly Letter[] = Object.freeze([]);

function seen(
  state: SkirmishState,
  content: SkirmishContent,
  viewer: string,
  letters: readonly Letter[],
): SkirmishView {
  return {
    viewer,
    letters,
    scenario: briefingOf(scenarioAt(content, state.stage)),
    stages: content.kind === "campaign" ? content.scenarios.length : 1,
    phase: state.phase,
    stage: state.stage,
    settings: state.settings,
    players: state.players,
    keeper: state.keeper,
    keeperOut: state.keeperOut,
    active: state.active,
    round: state.round,
    turn: state.turn,
    activated: state.activated,
    figures: state.figures,
    piles: state.piles,
    pieces: state.pieces,
    serial: state.serial,
    scenery: state.scenery,
    unplaced: state.unplaced,
    move: state.move,
    carried: state.carried,
    declarations: state.declarations,
    relations: state.relations,
    offers: state.offers,
    slain: state.slain,
    results: state.results,
    winners: state.winners,
  };
}

function unmarked(pile: Pile): Pile {
  return { ...pile, marked: { red: pile.marked.red, blue: [] } };
}

export function view(
  state: SkirmishState,
  viewer: string,
  { content }: Context<Skirmish>,
): SkirmishView {
  const letters = state.letters.filter(({ from, to }) => from === viewer || to === viewer);
  const all = seen(state, content, viewer, letters);
  // SK-50: the keeper is not told where the objects are, whatever the scenario tells the crews.
  return viewer === state.keeper ? { ...all, piles: all.piles.map(unmarked) } : all;
}

/** The board as a rule sees it. Like the state, it is stale after an `emit`. */
export function boardOf({
  state,
  content,
}: {
  state: SkirmishState;
  content: SkirmishContent;
}): Board {
  return seen(state, content, "", NO_LETTERS);
}

export function viewEvent(
  event: SkirmishEvent,
  viewer: string,
  { setup }: Context<Skirmish>,
): SkirmishSeenEvent | undefined {
  if (event.type === "token-placed" && event.colour === "blue" && viewer === setup.keeper) {
    const { type, player, colour, main, pile } = event;
    return { type, ...(player !== undefined && { player }), colour, main, pile };
  }
  if (event.type === "tokens-dealt") return undefined;
  if (event.type === "whispered" && viewer !== event.from && viewer !== event.to) return undefined;
  return event;
}

export function reveals({ type }: SkirmishEvent): boolean {
  return type === "token-turned" || type === "whispered";
}
