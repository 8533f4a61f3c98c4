// The rule set
export type { DarksideBounds } from "./actions/bounds.js";
export type { DarksideCommand } from "./commands.js";
export type { Attempt, DarksideEvent, DarksideOutcome, DarksideSeenEvent, Who } from "./events.js";
export { movesOf, type Move } from "./actions/moves.js";
export type { DarksideOptions } from "./options.js";
export type { DarksideSetup } from "./setup.js";
export { darkside } from "./ruleset.js";
export type { Attack, DarksideState, Fight, Fighter } from "./state.js";
export type { Darkside } from "./types.js";
export type {
  Creation,
  DarksidePublicContent,
  DarksideView,
  FighterView,
  FightView,
} from "./view.js";

// Characters
export { GAME_MASTER, healthOf, isNpc } from "./character/character.js";
export type { Character, Entry, Health } from "./character/character.js";
export { offersFor, type Offer } from "./character/offers.js";
export { sheetOf, type LedgerLine, type Sheet } from "./character/sheet.js";
export type { CharacterStep } from "./character/steps.js";
export { exportCharacter } from "./content/export.js";

// Files
export { catalogueSchema } from "./content/catalogue.js";
export type { DarksideCatalogue, Weapon } from "./content/catalogue.js";
export { characterSchema, type CharacterFile } from "./content/character-file.js";
export { checkCatalogue } from "./content/check-catalogue.js";
export { checkCharacter, loadCharacter, type CheckedCharacter } from "./content/check-character.js";
export { checkEncounter } from "./content/check-encounter.js";
export { encounterSchema } from "./content/encounter.js";
export type { Camp, DarksideContent, Encounter, Member } from "./content/encounter.js";

// CommandOdds
export type { Trial, Working } from "./character/trial.js";
export { oddsOf, type CommandOdds } from "./odds/command.js";
export { chanceToBeat, chanceToMeet } from "./odds/chances.js";
export { notationOf, type WildDie } from "./rules/wild-die.js";

// The arithmetic, for a sheet with no game
export { ATTRIBUTES, CHARACTER_TYPES } from "./rules/attributes.js";
export type { Attribute, CharacterType } from "./rules/attributes.js";
export { AIMS, deedFp, scenarioXp } from "./rules/awards.js";
export type { Aim, Deed, ScenarioAward } from "./rules/awards.js";
export { codeOf, pipsOf, poolOf, type Pool, type Rating } from "./rules/codes.js";
export { actionPenalty, DIFFICULTIES, type Difficulty } from "./rules/difficulty.js";
export { flameLevel, FORCE_ATTRIBUTES, powerCost, rankCost, SIDES } from "./rules/force.js";
export type { ForceAttribute, Side } from "./rules/force.js";
export { canAct, contactDamage, hitPoints, masteryBonus, maximumStrength } from "./rules/harm.js";
export { rangedDamage, WOUND_STATES, woundState, type WoundState } from "./rules/harm.js";
export { levelCost, levelName, levelOf, skillCost, skillDice } from "./rules/skills.js";
export type { Level, SkillPricing } from "./rules/skills.js";
