import { textSchema } from "@pirate/core/internal";
import * as z from "zod/mini";
import { COLOURS } from "./content/scenario.js";
import { terrainSchema } from "./content/terrain.js";
import { pointSchema as point } from "./content/values.js";
import { settingsSchema } from "./options.js";
import { declarationSchema, effectSchema, ENDINGS, figureSchema, tokenSchema } from "./state.js";

const id = z.string();
const ids = z.array(id);
const faces = z.array(z.int());
const colour = z.enum(COLOURS);
const counts = z.record(colour, z.int());
const goods = { objects: ids, gold: z.int() };

/** The half dice come last: there are `2 * (faces.length - dice)` of them. */
const roll = z.strictObject({ dice: z.number(), faces, total: z.int() });

/** Dice of a characteristic, as they fell. */
export type Throw = z.infer<typeof roll>;

/** The own names of the crew members in an event, by id: an id may later be another's. */
const names = z.optional(z.record(id, textSchema));

function event<Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type>; names: typeof names } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape, names });
}

/** Why an NPC did what it did, with the rule that says so. */
export const NPC_REASONS = {
  "in-contact": "SK-45",
  cornered: "SK-46",
  outnumbered: "SK-46",
  "attacker-in-range": "SK-47",
  "enemy-in-range": "SK-47",
  "shot-at": "SK-48",
  "nearest-enemy": "SK-49",
  "nearest-object": "SK-49",
  "nothing-to-do": "SK-49",
  "on-pile": "SK-44",
  holding: "SK-44",
  patrolling: "SK-44",
  hunting: "SK-44",
  "at-post": "SK-12",
} as const;

/** Why an NPC did what it did. */
export type NpcReason = keyof typeof NPC_REASONS;

export const eventSchema = z.discriminatedUnion("type", [
  event("scenario-opened", {
    stage: z.int(),
    scenario: id,
    settings: settingsSchema,
    spots: z.int(),
  }),
  event("funded", { player: id, dice: z.number(), gold: z.int() }),
  event("crew-returned", { player: id, figures: z.array(figureSchema) }),
  event("crew-chosen", { player: id, crew: id }),
  event("recruited", { figure: figureSchema }),
  event("dismissed", { player: id, figure: id, dice: z.number(), gold: z.int() }),
  event("bought", { player: id, holder: id, object: id, price: z.int() }),
  event("sold", { player: id, holder: id, ...goods, price: z.int() }),
  event("adopted", { figure: id, holder: id, object: id, discarded: z.optional(id) }),
  event("readied", { player: id }),

  event("tokens-dealt", {
    decks: z.record(colour, z.array(tokenSchema)),
    undrawn: z.record(colour, ids),
  }),
  event("placing-began", { main: counts, scenery: z.int(), extra: counts }),
  event("placer-called", { player: id }),
  event("placing-delegated", { player: id }),
  event("pile-made", { pile: id, at: point }),
  event("pile-cleared", { pile: id }),
  event("token-placed", {
    player: z.optional(id),
    colour,
    main: z.boolean(),
    pile: id,
    marked: z.optional(id),
  }),
  event("scenery-placed", { player: id, piece: z.int(), terrain: terrainSchema }),
  event("left-out", { colour: z.optional(colour), piece: z.optional(z.int()) }),
  event("order-rolled", { rolls: z.array(z.strictObject({ player: id, faces })) }),
  event("cove-offered", { player: id }),
  event("cove-chosen", { player: id, cove: id, stage: z.optional(z.int()) }),
  event("mustering-began", {}),

  event("token-turned", {
    pile: id,
    colour,
    number: z.int(),
    identity: id,
    figure: z.optional(id),
    /** The face of the die, when it was rolled for just now. */
    face: z.optional(z.int()),
  }),
  event("npc-appeared", { figure: figureSchema }),
  event("goods-appeared", { pile: id, ...goods }),
  event("piece-appeared", { piece: id, object: id, at: point }),
  event("woke", { figure: id }),

  event("turn-began", { side: id, round: z.int() }),
  event("phase-began", { phase: z.enum(["attacks", "magic"]) }),
  event("move-rolled", {
    figure: id,
    roll,
    allowance: z.number(),
    escorting: z.optional(id),
    piece: z.optional(id),
    pushers: z.optional(ids),
  }),
  event("moved", { figure: id, path: z.array(point), cost: z.number(), left: z.number() }),
  event("piece-pushed", { piece: id, path: z.array(point), cost: z.number() }),
  event("followed", { figure: id, to: point }),
  event("climbed", {
    figure: id,
    face: z.int(),
    needed: z.int(),
    result: z.enum(["up", "failed", "no-room"]),
    to: z.optional(point),
    escorting: z.optional(id),
  }),
  event("descended", {
    figure: id,
    face: z.int(),
    result: z.enum(["down", "stayed", "fell", "no-room"]),
    to: z.optional(point),
    escorting: z.optional(id),
  }),
  event("boarded", { figure: id }),
  event("piece-stowed", { piece: id, object: id, player: id }),
  event("piece-landed", { piece: id, object: id, player: id, at: point, pushers: ids }),
  event("stopped", { figure: id }),
  event("goods-moved", {
    from: id,
    to: id,
    ...goods,
    how: z.enum(["taken", "given", "dropped", "stowed", "looted"]),
  }),

  event("declared", declarationSchema.shape),
  event("spent", { figure: id, object: id }),
  event("cured", { figure: id, by: id }),
  event("enchanted", { figure: id, by: id, effect: effectSchema }),
  event("spell-ended", { figure: id, spell: id, index: z.int() }),
  event("shot", {
    figure: id,
    target: id,
    roll,
    halved: z.boolean(),
    reach: z.number(),
    /** Who or what it reached, if anything. */
    hit: z.nullable(id),
    across: z.array(z.int()),
  }),
  event("lobbed", {
    figure: id,
    roll,
    halved: z.boolean(),
    reach: z.number(),
    result: z.enum(["on-target", "short", "stopped"]),
    at: point,
  }),
  event("attack-lost", {
    figure: id,
    /** SK-35: whether its target was wounded too lately to be finished off. */
    spared: z.optional(z.boolean()),
  }),
  event("attack-split", { figure: id, roll, shares: z.array(z.int()) }),
  event("fought", {
    cause: z.enum(["attack", "friendly-fire", "blast", "trap"]),
    attackers: ids,
    defenders: ids,
    /** Left out for a share of a split attack. */
    roll: z.optional(roll),
    attack: z.int(),
    defence: roll,
    beaten: z.boolean(),
  }),
  event("provoked", { figure: id, attacker: id, shooter: z.optional(id) }),
  event("casualty-rolled", { figure: id, face: z.int() }),
  event("wounded", { figure: id }),
  event("evacuated", { figure: id, out: z.boolean() }),
  event("died", { figure: id, by: id }),

  event("npc-decided", {
    figure: id,
    action: z.enum(["fight", "flee", "shoot", "approach", "wait"]),
    reason: z.enum(Object.keys(NPC_REASONS) as [NpcReason]),
    rule: z.string(),
    target: z.optional(id),
  }),
  event("guard-mounted", { figure: id, pile: id }),
  event("waypoint-reached", { figure: id }),

  event("whispered", { from: id, to: id, text: z.string() }),
  event("truce-offered", { from: id, to: id }),
  event("stance-changed", { by: id, with: id, stance: z.enum(["peace", "allied", "war"]) }),

  event("place-held", { player: id, rounds: z.int() }),
  event("player-out", { player: id, withdrew: z.boolean() }),
  event("fighting-ended", {
    scenario: id,
    ending: z.enum(ENDINGS),
    winners: ids,
    /** SK-51: whether the round limit came early, as no one could still meet the objective. */
    early: z.optional(z.boolean()),
  }),
  event("scenario-won", { winners: ids }),
  event("game-ended", { winners: ids }),
]);

/** Something that happened. Points and distances are in centimetres. */
export type SkirmishEvent = z.infer<typeof eventSchema>;

/** The events of some types. */
export type EventOf<Type extends SkirmishEvent["type"]> = Extract<SkirmishEvent, { type: Type }>;

/** An event that some viewer may see: any but the dealing of the face-down tokens. */
export type SkirmishSeenEvent = Exclude<SkirmishEvent, { type: "tokens-dealt" }>;
