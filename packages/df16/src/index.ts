// The rule set
export type { BattleCommand, Df16Command, DuelCommand } from "./commands.js";
export type { Blow, Df16Event, Df16SeenEvent, Ending, Exchange } from "./events.js";
export type { Fighter, FightStart } from "./events.js";
export type { Df16Options } from "./options.js";
export { MODIFIERS, SCORES } from "./model/sheet.js";
export type { Captain, Modifier, Modifiers, Score, Sheet } from "./model/sheet.js";
export { df16 } from "./ruleset.js";
export type { Df16Setup } from "./setup.js";
export { CAPTAIN } from "./model/state.js";
export type { Df16State, Fight, Prompt, Side, Standing, Story } from "./model/state.js";
export type { Df16 } from "./types.js";
export type { ChoiceView, Df16Bounds, Df16View, Effects, Names, Phase } from "./model/view.js";

// Adventures
export { COMPARISONS } from "./model/adventure.js";
export type { Adventure, AdventureStep, AdventureSteps, Chart } from "./model/adventure.js";
export type { Choice, Comparison, Counter, Crew, Df16Content } from "./model/adventure.js";
export type { Df16PublicContent, Duellist, End, FightStep } from "./model/adventure.js";
export type { FightTerms, Section, Wager } from "./model/adventure.js";
export { checkAdventure } from "./content/check.js";
export type { Amount } from "./model/expressions.js";
export type { Page } from "./model/flow.js";
export type { Name } from "./model/names.js";
export { adventureSchema } from "./content/schema.js";

// Odds
export { currentOdds } from "./odds/current.js";
export { fightOdds } from "./odds/fight.js";
export type { FightEnd, FightOdds, OddsTerms, Opponent } from "./odds/fight.js";
export { luckChance } from "./odds/round.js";

// The arithmetic, for a sheet with no game
export { exchangeResult, woundAfterLuck, woundOf } from "./rules/blows.js";
export { SCORE_DICE } from "./rules/captain.js";
export { passes } from "./rules/check.js";
export { isLucky } from "./rules/luck.js";
export { longestRest } from "./rules/rest.js";
export { changedScore } from "./rules/scores.js";
export { bootyOf, winsWager } from "./rules/wager.js";
