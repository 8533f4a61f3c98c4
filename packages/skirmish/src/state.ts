import type { Context } from "@pirate/core";
import { textSchema } from "@pirate/core/internal";
import * as z from "zod/mini";
import { ORDERS } from "./content/npcs.js";
import { CHARACTERISTICS, firesSchema, ROLES } from "./content/profile.js";
import { scenarioAt, type Colour } from "./content/scenario.js";
import type { Terrain } from "./content/terrain.js";
import { pointSchema } from "./content/values.js";
import type { Point } from "./geometry/plane.js";
import { settingsFrom, type Settings } from "./options.js";
import { seatsOf } from "./setup.js";
import type { Skirmish } from "./types.js";

/** The side of every NPC. No player can have this name. */
export const NPCS = "(npcs)";

const id = z.string();
const ids = z.array(id);

export const effectSchema = z.strictObject({
  spell: id,
  characteristic: z.enum(CHARACTERISTICS),
  by: z.number(),
  /** It ends as the turn of `side` begins in the round `until`. */
  side: id,
  until: z.int(),
});

export const figureSchema = z.strictObject({
  /** `anne.1` for anne's captain; `troll#7` for the troll that token 7 stood for. */
  id,
  side: id,
  number: z.int(),
  name: z.optional(textSchema),
  role: z.optional(z.enum(ROLES)),
  /** The id of an NPC's card. */
  npc: z.optional(id),
  dice: z.record(z.enum(CHARACTERISTICS), z.number()),
  fires: firesSchema,
  base: z.number(),
  spells: ids,
  /** SK-53: found weapons that have become base weapons. */
  adopted: ids,
  /** `null` off the table: aboard if it is standing. */
  at: z.nullable(pointSchema),
  status: z.enum(["standing", "wounded", "out"]),
  objects: ids,
  gold: z.int(),
  effects: z.array(effectSchema),
  /** Whether it has had its move in its side's latest turn, and whether it went anywhere. */
  done: z.boolean(),
  moved: z.boolean(),
  /** SK-25: the half obstacles that it shot across on its latest turn, by place in the terrain. */
  exposed: z.array(z.int()),
  /** SK-38: the hand weapon that it attacked with on its latest turn. With no id, its base weapon. */
  wielded: z.optional(
    z.strictObject({ type: z.enum(["melee", "ranged"]), weapon: z.optional(id) }),
  ),
  /** SK-35: the turn in which it was wounded. */
  woundedOn: z.optional(z.int()),
  /** What a recruit cost, while it can still be dismissed. */
  paid: z.optional(z.strictObject({ dice: z.number(), gold: z.int() })),
  awake: z.boolean(),
  orders: z.optional(z.enum(ORDERS)),
  /** A patrol's route, the next point first. */
  route: z.optional(z.array(pointSchema)),
  /** The pile of objects that an NPC stands guard over. */
  guarding: z.optional(id),
  /** Who last attacked an NPC, and who last shot at it. */
  attacker: z.optional(id),
  shooter: z.optional(id),
});

/** A crew member, or an NPC that is face up. The dead are not kept. */
export type Figure = z.infer<typeof figureSchema>;

export const declarationSchema = z.strictObject({
  figure: id,
  manner: z.enum(["melee", "shot", "lob", "cure", "change"]),
  /** A figure, or a pile with red tokens. */
  target: z.optional(id),
  at: z.optional(pointSchema),
  /** The object whose dice are rolled instead of the base weapon's. */
  weapon: z.optional(id),
  piece: z.optional(id),
  spell: z.optional(id),
  /** The bomb, round or scroll that it uses up. */
  spends: z.optional(id),
});

/** An attack, a cure or a spell that waits for the turn's resolution. */
export type Declaration = z.infer<typeof declarationSchema>;

/** What a figure, a pile or a hold may have. */
export interface Goods {
  objects: string[];
  gold: number;
}

/** Some of the goods that are in play, told from their like by the id of whatever holds them. */
export type Ledger = Record<string, Goods>;

/** Whatever lies at one place: face-down tokens, and objects and gold that are face up. */
export interface Pile extends Goods {
  /** `pile:1`, `pile:2` and so on, beginning with the scenario's spots. */
  id: string;
  at: Point;
  /** How many face-down tokens of each colour it has. */
  red: number;
  blue: number;
  /** SK-9, SK-10: the main tokens that the scenario says are among them. */
  marked: Record<Colour, string[]>;
}

/** A cannon, ballista or catapult on the table. */
export interface Piece {
  id: string;
  object: string;
  at: Point;
  /** Whether it was found or pushed in this turn, and so cannot be pushed in it. */
  moved: boolean;
}

/** A player who has a crew. */
export interface Player {
  id: string;
  /** The ready-made crew that they began with. */
  crew: string | null;
  cove: string | null;
  /** The purse, and the dice of the budget that are still to spend. */
  gold: number;
  dice: number;
  hold: Goods;
  /** Whether they have finished mustering, or adopting weapons. */
  ready: boolean;
  /** SK-7: whether their placements are made for them. */
  autoPlace: boolean;
  out: boolean;
  /** SK-35: the number of their latest turn in this scenario. */
  lastTurn: number;
  /** SK-52: where the objects are that they began this scenario with. */
  brought: Ledger;
  /** For how many rounds in a row they have held the objective's place. */
  held: number;
  /** How many of their crew have died, over the whole campaign. */
  dead: number;
}

/** SK-19: how two players stand. Those with no entry are at peace. */
export interface Relation {
  between: [string, string];
  stance: "allied" | "war";
}

/** The move that was last rolled for. */
export interface RolledMove {
  figure: string;
  /** What is left of it, in centimetres. */
  allowance: number;
  /**
   * Whether it waits for a path. Once walked, what is left serves only to go on after a descent.
   */
  open: boolean;
  escorting?: string | undefined;
  piece?: string | undefined;
  pushers?: string[] | undefined;
}

export const ENDINGS = ["objective", "last-player", "round-limit", "all-out"] as const;

/** How a scenario ended. */
export interface ScenarioResult {
  scenario: string;
  ending: (typeof ENDINGS)[number];
  rounds: number;
  /** Until the sale, only a winner by the objective or as the last player is known. */
  winners: string[];
}

/** Where a game is. The three from `movement` on are a turn's; resolution takes no command. */
export type Phase =
  | "new"
  | "placing"
  | "landing"
  | "mustering"
  | "movement"
  | "attacks"
  | "magic"
  | "adopting"
  | "over";

/** What lies open on and around the table. Distances are in centimetres. */
export interface OpenState {
  phase: Phase;
  /** Which of a campaign's scenarios is being played, from 0. */
  stage: number;
  settings: Settings;
  /** In seating order, then in playing order once that has been rolled. */
  players: Player[];
  keeper: string | null;
  /** Whether the keeper has withdrawn, and left this scenario's NPCs to the rules. */
  keeperOut: boolean;
  /** The side that is to place, to choose a cove or to play. */
  active: string | null;
  round: number;
  /** How many turns have begun in this scenario. */
  turn: number;
  /** The token number of the last NPC to have acted in this turn. */
  activated: number;
  figures: Figure[];
  piles: Pile[];
  pieces: Piece[];
  /** The last number given to a pile or a piece. */
  serial: number;
  /** The free scenery that players have placed. */
  scenery: Terrain[];
  /** What is left to place. Scenery goes by its place in the scenario's list. */
  unplaced: { main: Record<Colour, number>; scenery: number[]; extra: Record<Colour, number> };
  move: RolledMove | null;
  /** SK-40: where the goods are that have been carried a move in this turn. */
  carried: Ledger;
  declarations: Declaration[];
  relations: Relation[];
  /** Truces that have been offered and not yet accepted. */
  offers: { from: string; to: string }[];
  /** The NPCs that have died in this scenario, and the side that killed each. */
  slain: { npc: string; by: string }[];
  results: ScenarioResult[];
  /** Who won the whole game, once it is over. */
  winners: string[] | null;
}

export const tokenSchema = z.strictObject({
  number: z.int(),
  /** `null` until it is rolled for. */
  identity: z.nullable(id),
});

/** A face-down token: its number, and the NPC's card or the object that it stands for. */
export type Token = z.infer<typeof tokenSchema>;

/** A secret message. */
export interface Letter {
  from: string;
  to: string;
  text: string;
}

/** The whole state, secrets included. */
export interface SkirmishState extends OpenState {
  /** The tokens still to be placed, top first. */
  decks: Record<Colour, Token[]>;
  /** The face-down tokens on the table, in the order in which they were placed. */
  tokens: (Token & { pile: string; colour: Colour })[];
  /** SK-8: the identities that have not been given out. */
  undrawn: Record<Colour, string[]>;
  letters: Letter[];
}

function newPlayer(id: string): Player {
  const fresh = {
    ready: false,
    autoPlace: false,
    out: false,
    held: 0,
    dead: 0,
    lastTurn: 0,
    brought: {},
  };
  return { id, crew: null, cove: null, gold: 0, dice: 0, hold: { objects: [], gold: 0 }, ...fresh };
}

/** The parts of the state that each scenario starts afresh. */
export function emptyTable(): Omit<
  SkirmishState,
  "phase" | "stage" | "settings" | "players" | "keeper" | "results" | "winners" | "letters"
> {
  return {
    keeperOut: false,
    active: null,
    round: 0,
    turn: 0,
    activated: 0,
    figures: [],
    piles: [],
    pieces: [],
    serial: 0,
    scenery: [],
    unplaced: { main: { red: 0, blue: 0 }, scenery: [], extra: { red: 0, blue: 0 } },
    move: null,
    carried: {},
    declarations: [],
    relations: [],
    offers: [],
    slain: [],
    decks: { red: [], blue: [] },
    tokens: [],
    undrawn: { red: [], blue: [] },
  };
}

export function initialState(context: Context<Skirmish>): SkirmishState {
  const { content, setup, options } = context;
  return {
    phase: "new",
    stage: 0,
    settings: settingsFrom(scenarioAt(content, 0).options, content.options, options),
    players: seatsOf(context).map(({ id }) => newPlayer(id)),
    keeper: setup.keeper ?? null,
    ...emptyTable(),
    results: [],
    winners: null,
    letters: [],
  };
}
