// The rule set
export type { DarksideBounds } from "./actions/bounds.js";
export { movesOf, type DarksideMove } from "./actions/moves.js";
export type { DarksideCommand } from "./commands.js";
export { OUTCOMES } from "./events.js";
export type { Attempt, DarksideEvent, DarksideOutcome, DarksideSeenEvent, Who } from "./events.js";
export { LIMITS } from "./limits.js";
export type { DarksideOptions } from "./options.js";
export { darkside } from "./ruleset.js";
export type { DarksideSetup } from "./setup.js";
export type { Attack, DarksideState, Fight, Fighter } from "./state.js";
export type { Darkside } from "./types.js";
export type { Creation, DarksidePublicContent, DarksideView } from "./view.js";
export type { FighterView, FightView } from "./view.js";

// Characters
export type { Character, Entry, Gear } from "./character/character.js";
export { healthOf, type Health } from "./character/health.js";
export type { LedgerLine } from "./character/ledger-lines.js";
export { GAME_MASTER, isNpc } from "./character/npcs.js";
export { offersFor, type Offer } from "./character/offers.js";
export { sheetOf, type Sheet } from "./character/sheet.js";
export type { CharacterStep } from "./character/steps.js";
export type { Trial } from "./character/trial.js";

// Files
export { catalogueSchema, type DarksideCatalogue } from "./content/catalogue.js";
export type {
  Background,
  Flaw,
  Model,
  Power,
  Skill,
  Species,
  Weapon,
} from "./content/catalogue.js";
export { characterSchema, type CharacterFile } from "./content/character-file.js";
export { checkCatalogue } from "./content/check-catalogue.js";
export { checkCharacter, loadCharacter, type CheckedCharacter } from "./content/check-character.js";
export { checkEncounter } from "./content/check-encounter.js";
export type { DarksideContent } from "./content/content.js";
export { CAMPS, encounterSchema } from "./content/encounter.js";
export type { Camp, Encounter, Member } from "./content/encounter.js";
export { exportCharacter } from "./content/export.js";

// Odds
export { chanceToBeat, chanceToMeet } from "./odds/chances.js";
export { oddsOf, type CommandOdds } from "./odds/command.js";
export type { Working } from "./odds/working.js";
export { notationOf, type WildDie } from "./rules/wild-die.js";

// The arithmetic, for a sheet with no game: the same as `@pirate/darkside/formulas`
export { ATTRIBUTES, CHARACTER_TYPES } from "./rules/attributes.js";
export type { Attribute, CharacterType, Severity } from "./rules/attributes.js";
export { AIMS, deedFp, PARTS, SCENARIOS, scenarioXp, TERMS } from "./rules/awards.js";
export type { Aim, Deed, ScenarioAward } from "./rules/awards.js";
export { codeOf, pipsOf, poolOf, type Pool, type Rating } from "./rules/codes.js";
export { actionPenalty, DIFFICULTIES, type Difficulty } from "./rules/difficulty.js";
export { flameLevel, FORCE_ATTRIBUTES, powerCost, rankCost, SIDES } from "./rules/force.js";
export type { ForceAttribute, Side } from "./rules/force.js";
export { canAct, contactDamage, hitPoints, masteryBonus, maximumStrength } from "./rules/harm.js";
export { rangedDamage, WOUND_STATES, woundState, type WoundState } from "./rules/harm.js";
export { levelCost, levelName, levelOf, skillCost, skillDice } from "./rules/skills.js";
export type { Level, SkillPricing } from "./rules/skills.js";
