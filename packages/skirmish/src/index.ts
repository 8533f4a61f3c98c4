// The rule set
export type { Aimed, SkirmishBounds } from "./actions.js";
export type { SkirmishCommand, CommandOf, Declaring } from "./commands.js";
export type { SkirmishEvent, EventOf, NpcReason, SkirmishSeenEvent, Throw } from "./events.js";
export type { Point } from "./geometry/plane.js";
export { holdId } from "./state/ids.js";
export type { Settings, SkirmishOptions } from "./options.js";
export { skirmish } from "./ruleset.js";
export { playerRange, type SkirmishSetup } from "./setup.js";
export { NPCS } from "./state.js";
export type {
  Declaration,
  Figure,
  Goods,
  Ledger,
  Letter,
  RolledMove,
  Phase,
  Piece,
  Pile,
  Player,
  Token,
} from "./state.js";
export type { Relation, ScenarioResult, SkirmishState } from "./state.js";
export type { Skirmish } from "./types.js";
export type { Board, Briefing, SkirmishPublicContent, SkirmishView } from "./view.js";

// Content
export {
  checkCampaign,
  checkCrew,
  checkMarket,
  checkNpcs,
  checkScenario,
} from "./content/check.js";
export { crewSchema, type Crew, type Member, type MemberInput } from "./content/crew.js";
export { marketSchema, type Market, type MarketObject, type Spell } from "./content/market.js";
export { npcsSchema, type Npc, type NpcList } from "./content/npcs.js";
export { CHARACTERISTICS, type Characteristic, type Profile } from "./content/profile.js";
export { campaignSchema, scenarioSchema, scenariosOf } from "./content/scenario.js";
export type {
  Campaign,
  Colour,
  Objective,
  Scenario,
  ScenarioInput,
  SkirmishContent,
} from "./content/scenario.js";
export type { Table, Terrain } from "./content/terrain.js";

// Questions about a view
export {
  pathCost,
  pathToward,
  reachOutline,
  type PathOptions,
  type PathPlan,
} from "./queries/moves.js";
export { attackChance } from "./odds/attack.js";
export {
  blastAt,
  contactsOf,
  gapBetween,
  groupOf,
  levelAt,
  lineOfFire,
  lobLanding,
} from "./queries/table.js";
export type { InBlast, Landing, LineOfFire } from "./queries/table.js";
export { nameOf } from "./messages/names.js";
export { whoseTurn } from "./queries/turn.js";
export { viewAfter } from "./view/after.js";
export { stanceOf } from "./rules/truces.js";

// The arithmetic, for a table with no game
export { fightChance } from "./odds/fight.js";
export { importance } from "./content/profile.js";
export { diceOf, poolOf, trapDice, type Armed } from "./rules/arms.js";
export { blastMultiple } from "./rules/blast.js";
export { climbNeeds, descentOf } from "./rules/climbing.js";
export { totalOf, type Pool } from "./rules/dice.js";
export { casualtyOf } from "./rules/fights.js";
export { loadOf } from "./rules/load.js";
export { splitAttack } from "./rules/npc-turn.js";
export { recruitCost } from "./rules/recruits.js";
export { saleValue } from "./rules/sale.js";
export { reachOf } from "./rules/sight.js";
