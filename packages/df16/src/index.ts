// The rule set
export type { BattleCommand, Df16Command, DuelCommand } from "./commands.js";
export type { Blow, Df16Event, Df16SeenEvent, Ending, Exchange } from "./events.js";
export type { Fighter, FightStart, Shift } from "./events.js";
export { RULEBOOK } from "./model/settings.js";
export type { Df16Options, Df16Settings } from "./model/settings.js";
export { optionsSchema } from "./options.js";
export { MODIFIERS, SCORES } from "./model/sheet.js";
export type { Captain, Modifier, Modifiers, Score, Sheet } from "./model/sheet.js";
export { df16 } from "./ruleset.js";
export type { Df16Setup } from "./setup.js";
export { CAPTAIN } from "./model/state.js";
export type { Df16State, Fight, Prompt, Side, Standing, Story } from "./model/state.js";
export type { Df16, Df16Moment } from "./types.js";
export type { ChoiceView, Df16Bounds, Df16View, Effects, Names, Phase } from "./model/view.js";
export type { Metas, UseView } from "./model/view.js";

// Adventures
export { COMPARISONS } from "./model/adventure.js";
export type { Adventure, AdventureStep, AdventureSteps, Chart } from "./model/adventure.js";
export type { Choice, Comparison, Counter, Crew, Df16Content } from "./model/adventure.js";
export type { Df16PublicContent, Duellist, End, FightStep } from "./model/adventure.js";
export type { FightTerms, Item, Section, Wager } from "./model/adventure.js";
export { checkAdventure } from "./content/check.js";
export type { Amount } from "./model/expressions.js";
export type { Page } from "./model/flow.js";
export type { Name } from "./model/names.js";
export { adventureSchema } from "./content/schema.js";

// Odds
export { currentOdds } from "./odds/current.js";
export { fightOdds } from "./odds/fight.js";
export type { FightEnd, FightOdds, OddsTerms, Opponent } from "./odds/fight.js";

// The arithmetic, for a sheet with no game
export { longestRest, luckChance, SCORE_DICE, woundAfterLuck, woundOf } from "./formulas.js";
export { exchangeResult } from "./rules/blows.js";
export { passes } from "./rules/check.js";
export { isLucky } from "./rules/luck.js";
export { changedScore } from "./rules/scores.js";
export { bootyOf, winsWager } from "./rules/wager.js";

// For house rules written as code
export { changeSheet, endGame, gainItem, loseItem, testLuck, woundFighter } from "./verbs.js";
