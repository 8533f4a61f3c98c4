// The rule set
export type { Df16Bounds } from "./actions.js";
export type { BattleCommand, Df16Command, DuelCommand } from "./commands.js";
export type { Blow, Df16Event, Ending, Exchange, Fighter, FightStart } from "./events.js";
export type { Df16Options } from "./options.js";
export type { Df16Setup } from "./setup.js";
export { df16 } from "./ruleset.js";
export {
  SCORES,
  type Captain,
  type Modifier,
  type Modifiers,
  type Score,
  type Sheet,
} from "./rules/sheet.js";
export { CAPTAIN } from "./state.js";
export type { Df16State, Fight, Prompt, Standing, Story } from "./state.js";
export type { Df16 } from "./types.js";
export type { Df16Content, Df16PublicContent } from "./content/adventure.js";
export type { Df16SeenEvent } from "./events.js";
export type { Names } from "./view/names.js";
export type { ChoiceView, Df16View, Phase } from "./view.js";

// Adventures
export type { Adventure, Chart, Choice, Counter, Section, Wager } from "./content/adventure.js";
export type {
  Comparison,
  Crew,
  Duellist,
  End,
  FightStep,
  FightTerms,
  AdventureStep,
  AdventureSteps,
} from "./content/adventure.js";
export { checkAdventure } from "./content/check.js";
export type { Page } from "./content/flow.js";
export type { Amount } from "./content/expressions.js";
export { adventureSchema } from "./content/schema.js";
export type { Name } from "./content/names.js";

// Odds
export { currentOdds, fightOdds } from "./odds/fight.js";
export type { FightEnd, FightOdds, OddsTerms, Opponent } from "./odds/fight.js";
export { luckChance } from "./odds/round.js";

// The arithmetic, for a sheet with no game
export { exchangeResult, woundAfterLuck, woundOf, type Side } from "./rules/blows.js";
export { SCORE_DICE } from "./rules/captain.js";
export { passes } from "./rules/check.js";
export { isLucky } from "./rules/luck.js";
export { longestRest } from "./rules/rest.js";
export { changedScore } from "./rules/scores.js";
export { bootyOf, winsWager } from "./rules/wager.js";
